use leptos::prelude::*;
use rules::{Day, Mode};

use crate::records::use_records;
use crate::ui::{Emblem, Text, game_slug};

/// A daily. It shows the tries and never a guess, so a screenshot spoils nothing.
#[component]
pub fn Card(mode: Mode, day: Day, next: Memo<Option<Mode>>) -> impl IntoView {
    let records = use_records();
    let limit = mode.limit().unwrap_or_default();
    let score = move |day| records.dailies.read().score(mode, day);
    let status = move || match score(day) {
        Some(score) if score.is_over() => score.text(),
        Some(score) => format!("Na {}ª tentativa", score.tries + 1),
        None if score(day.plus(-1)).is_some_and(|it| it.is_interrupted(day)) => {
            "Falta terminar o de ontem".into()
        }
        None => format!("{limit} tentativas"),
    };
    let tries = move || {
        let score = score(day).filter(|score| score.is_over())?;
        Some(if score.is_won() {
            score.tries.to_string()
        } else {
            "×".into()
        })
    };
    view! {
        <li data-testid="today" data-done=move || records.dailies.read().is_done(mode, day)>
            <a
                href=mode.hash()
                data-game=game_slug(mode)
                class:hero=move || next.get() == Some(mode)
            >
                <span class="art" aria-hidden="true" translate="no">
                    <Emblem mode />
                    <strong>{tries} <span>{format!("/{limit}")}</span></strong>
                </span>
                <h2>{mode.game_name()}</h2>
                " "
                <small>
                    <Text text=status />
                </small>
            </a>
        </li>
    }
}
