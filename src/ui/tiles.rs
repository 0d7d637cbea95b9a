//! Small drawings of games.

use leptos::either::Either;
use leptos::prelude::*;
use rules::AnyGame;
use rules::number::{Try, list_tries};
use rules::word::{Mark, Row, Speller, mark_name, upper};

use super::mark_hook;
use crate::services::use_services;

/// A share from 0 to 1, drawn. It only illustrates a number that stands beside it.
#[component]
pub fn Bar(share: f32) -> impl IntoView {
    // Anything more than nothing stays visible.
    let percent = if share > 0.0 {
        ((100.0 * share) as u32).max(3)
    } else {
        0
    };
    view! {
        <svg class="bar" aria-hidden="true">
            <rect width=format!("{percent}%") height="100%" />
        </svg>
    }
}

pub fn mini_row(row: Row, letters: [char; 5]) -> impl IntoView {
    let named = row
        .tiles()
        .map(|(letter, mark)| format!("{letter} {}", mark_name(mark)));
    let tile =
        |(letter, mark): (char, Mark)| view! { <i class=mark_hook(mark)>{upper(letter)}</i> };
    view! {
        <span
            class="mini-row"
            translate="no"
            role="img"
            aria-label=Vec::from_iter(named).join(", ")
        >
            {letters.into_iter().zip(row.marks).map(tile).collect_view()}
        </span>
    }
}

/// Without a speller, the words have no accents.
pub fn mini_board(rows: Vec<Row>, speller: Option<&Speller>) -> impl IntoView + use<> {
    let row = |row: Row| {
        let plain = row.guess.letters().map(|letter| letter.to_char());
        mini_row(
            row,
            speller.map_or(plain, |speller| speller.spell(row.guess)),
        )
    };
    view! { <div class="mini-board">{rows.into_iter().map(row).collect_view()}</div> }
}

/// A finished game of either kind, as one element for each board.
#[component]
pub fn GameBoards(game: AnyGame) -> impl IntoView {
    let services = use_services();
    match game {
        AnyGame::Word(game) => Either::Left(move || {
            let speller = services.speller(&game);
            let boards = game.rows_by_board().into_iter();
            boards
                .map(|rows| mini_board(rows, speller.as_ref()))
                .collect_view()
        }),
        AnyGame::Number(round) => {
            let item = |Try {
                            guess,
                            hint,
                            is_lie,
                            ..
                        }| {
                view! {
                    <li data-false=is_lie>
                        <b>{guess.to_string()}</b>
                        " "
                        <span>{hint.word()}</span>
                    </li>
                }
            };
            Either::Right(
                view! { <ol class="mini-round">{list_tries(&round).into_iter().map(item).collect_view()}</ol> },
            )
        }
    }
}
