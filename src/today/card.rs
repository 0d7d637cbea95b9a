use leptos::prelude::*;
use rules::{Day, Mode};

use crate::records::use_records;
use crate::services::use_services;
use crate::ui::{Emblem, Keyed, Led, Text, hue};

/// A daily. It shows the tries and never a guess, so a screenshot spoils nothing.
#[component]
pub fn Card(mode: Mode, day: Day, next: Memo<Option<Mode>>) -> impl IntoView {
    let records = use_records();
    let score = move |day| records.game_of(mode, day).map(|game| game.score());
    let is_elsewhere = move || records.was_played_elsewhere(mode, day);
    let store = use_services().store;
    let has_peeked =
        move || records.result_of(mode, day).is_some_and(|it| store.knew_answer(&it.id()));
    let status = move || match score(day) {
        _ if is_elsewhere() => "jogado no outro aparelho".into(),
        _ if has_peeked() => "jogado depois de olhar".into(),
        Some(score) if score.is_over() => score.text(),
        Some(score) => format!("Na {}ª tentativa", score.tries + 1),
        None if score(day.plus(-1)).is_some_and(|it| it.is_interrupted(day)) => {
            "Falta terminar o de ontem".into()
        }
        None if mode.rules().is_some() => "Uma testemunha mente".into(),
        None => format!("{} tentativas", mode.limit().unwrap_or_default()),
    };

    view! {
        <li
            data-testid="today"
            data-done=move || records.is_done(mode, day)
            data-explained=move || is_elsewhere() || has_peeked()
            data-game=hue(mode)
        >
            <a
                href=move || (!is_elsewhere()).then(|| mode.hash())
                class:hero=move || next.get() == Some(mode)
            >
                <span class="art" aria-hidden="true">
                    <Keyed
                        value=move || {
                            score(day).filter(|it| it.is_over() && !is_elsewhere() && !has_peeked())
                        }
                        let:score
                    >
                        <Led text=if score.is_won() {
                            score.tries.to_string()
                        } else {
                            "-".into()
                        } />
                    </Keyed>
                    <Emblem mode />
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
