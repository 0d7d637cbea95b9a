//! A case of Detetive, worked out.

use leptos::prelude::*;
use rules::number::{Candidate, Case, DeductionStep};

use crate::ui::aria;

#[component]
pub fn Deduction(case: Case) -> impl IntoView {
    view! {
        <ol class="deduction panel" data-game="detective">
            {case.deduction().map(|step| view! { <StepItem case step /> })}
        </ol>
    }
}

#[component]
fn StepItem(case: Case, step: DeductionStep) -> impl IntoView {
    let statement = |place: usize| {
        view! {
            <p class="said">
                <Face place />
                {case.statements()[place].to_string()}
            </p>
        }
    };
    let chip = |it: &Candidate| {
        view! {
            <li data-answer=it.is_answer.map(aria)>
                <b>{it.number}</b>
                <small>{it.sum.map(|sum| format!(" soma {sum}"))}</small>
            </li>
        }
    };
    view! {
        <li>
            <h3>{step.title}</h3>
            {step.witnesses.into_iter().map(statement).collect_view()}
            <ul class="chips" aria-label="Sobram" hidden=step.candidates.is_empty()>
                {step.candidates.iter().map(chip).collect_view()}
            </ul>
            <p class="reason">{step.reason}</p>
        </li>
    }
}

/// A face belongs to a witness's place, whatever is said there.
#[component]
pub fn Face(place: usize) -> impl IntoView {
    view! {
        <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
            <use_ href=format!("icons/witnesses.svg#w{}", place + 1) />
            <use_ class="nose" href="icons/witnesses.svg#nose" />
        </svg>
    }
}
