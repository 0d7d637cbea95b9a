use leptos::prelude::*;
use rules::number::{NumbersLeft, Round, Try, good_play, lesson, list_tries, review_summary};

use crate::ui::NumberBar;

/// A finished round beside what good play would have done.
#[component]
pub fn NumberReview(round: Round) -> impl IntoView {
    let strategy = if round.rules().has_true_hints() {
        "Pelo meio"
    } else {
        "O treinador"
    };
    view! {
        <div class="stack" data-testid="review">
            <p>{review_summary(&round)}</p>
            <p class="advice">{lesson(&round)}</p>
            <div class="side-by-side">
                {column("Você", &round)} {column(strategy, &good_play(&round))}
            </div>
        </div>
    }
}

fn column(title: &'static str, round: &Round) -> impl IntoView + use<> {
    let item = |it: Try| {
        view! {
            <li data-ruled-out=it.was_ruled_out>
                <b>{it.guess}</b>
                {format!(" {} ", it.hint.word())}
                <span class="badge">{it.is_lie.then_some("mentira")}</span>
                <NumberBar left=NumbersLeft::after(round, it.index + 1) />
            </li>
        }
    };
    view! {
        <section>
            <h3>{title}</h3>
            <ol class="mini-round">{list_tries(round).into_iter().map(item).collect_view()}</ol>
        </section>
    }
}
