use leptos::either::Either;
use leptos::prelude::*;
use rules::word::Row;
use rules::{AnyGame, Day, Mode, Score};

use crate::records::use_records;
use crate::ui::{Icon, Keyed, Led, Text, hue, icon, mark_hook};

/// A daily. It shows no letter and no guess, so a screenshot spoils nothing.
#[component]
pub fn Card(mode: Mode, day: Day, next: Memo<Option<Mode>>) -> impl IntoView {
    let records = use_records();
    let result = Memo::new(move |_| records.result_of(mode, day));
    let is_next = move || next.get() == Some(mode);
    let is_won = move || result.get().is_some_and(|game| game.score().is_won());
    let score = move |day| records.game_of(mode, day).map(|game| game.score());
    let status = move || match score(day) {
        Some(score) if score.is_over() => score.text(),
        Some(score) => format!("Na {}ª tentativa", score.tries + 1),
        None if score(day.plus(-1)).is_some_and(|it| it.is_interrupted(day)) => {
            "Falta terminar o de ontem".into()
        }
        None if mode.rules().is_some() => "Uma testemunha mente".into(),
        None => format!("{} tentativas", mode.limit().unwrap_or_default()),
    };

    view! {
        <li data-testid="today" data-done=move || result.read().is_some() data-game=hue(mode)>
            <a href=mode.hash() class:hero=is_next>
                <span class="art" aria-hidden="true">
                    <Keyed value=move || Some(result.get()) let:result><Art mode result /></Keyed>
                </span>
                <h2>{mode.game_name()}</h2>
                " "
                <small><Text text=status /></small>
                <Show when=is_won><Icon path=icon::CHECK /></Show>
                " "
                <Show when=is_next><span class="button primary">"JOGAR"</span></Show>
            </a>
        </li>
    }
}

#[component]
fn Art(mode: Mode, result: Option<AnyGame>) -> impl IntoView {
    match (result, mode) {
        (Some(AnyGame::Word(game)), _) if !game.guesses().is_empty() => {
            view! { <span class="grids">{game.rows_by_board().into_iter().map(grid).collect_view()}</span> }.into_any()
        }
        (_, Mode::Word(boards, _)) => {
            view! { <span class="face">{(0..boards.count()).map(|_| view! { <i /> }).collect_view()}</span> }.into_any()
        }
        (result, _) => view! { <LiarArt score=result.map(|game| game.score()) /> }.into_any(),
    }
}

fn grid(rows: Vec<Row>) -> impl IntoView {
    let marks = rows.into_iter().flat_map(|row| row.marks);
    view! { <span class="grid">{marks.map(|mark| view! { <s class=mark_hook(mark) /> }).collect_view()}</span> }
}

/// The display: dashes before play, and then the tries that it took, over a place for each.
#[component]
fn LiarArt(score: Option<Score>) -> impl IntoView {
    let Some(score) = score else { return Either::Left(view! { <Led text="---".into() /> }) };
    let place = move |number: usize| match number {
        _ if number == score.tries && score.is_won() => "correct",
        _ if number <= score.tries => "spent",
        _ => "absent",
    };
    let places = (1..=score.limit.unwrap_or(0)).map(|number| view! { <s class=place(number) /> });
    Either::Right(view! {
        {score.is_won().then(|| view! { <Led text=score.tries.to_string() /> })}
        <span class="grid">{places.collect_view()}</span>
    })
}
