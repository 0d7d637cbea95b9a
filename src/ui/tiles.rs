//! Small drawings of games.

use leptos::prelude::*;
use rules::AnyGame;
use rules::number::{Try, list_tries};
use rules::word::{Mark, Row, Speller, upper};

use crate::services::use_services;

/// What each mark means, shown on one of `letters`.
#[component]
pub fn MarkKey(letters: &'static str) -> impl IntoView {
    let meanings = [
        (Mark::Correct, "está no lugar certo"),
        (Mark::Present, "está em outro lugar"),
        (Mark::Absent, "não está na palavra"),
    ];
    let line = |(letter, (mark, meaning)): (_, (Mark, _))| {
        view! {
            <p>
                <i class=mark.to_string() translate="no">
                    {String::from(letter)}
                </i>
                {meaning}
            </p>
        }
    };
    letters.chars().zip(meanings).map(line).collect_view()
}

/// Without a speller, the word has no accents.
pub fn mini_row(row: Row, speller: Option<&Speller>) -> impl IntoView + use<> {
    let plain = row.guess.letters().map(|letter| letter.to_char());
    let letters = speller.map_or(plain, |speller| speller.spell(row.guess));
    let tile = |(letter, mark): (_, Mark)| view! { <i class=mark.to_string()>{upper(letter)}</i> };
    view! {
        <span class="mini-row" translate="no" role="img" aria-label=row.description()>
            {letters.into_iter().zip(row.marks).map(tile).collect_view()}
        </span>
    }
}

pub fn mini_board(rows: Vec<Row>, speller: Option<&Speller>) -> impl IntoView + use<> {
    let rows = rows.into_iter().map(|row| mini_row(row, speller));
    view! { <div class="mini-board">{rows.collect_view()}</div> }
}

/// A finished game of either kind.
#[component]
pub fn GameBoards(game: AnyGame) -> impl IntoView {
    let services = use_services();
    let item = |it: Try| {
        view! {
            <li data-false=it.is_lie>
                <b>{it.guess}</b>
                " "
                <span>{it.hint.word()}</span>
            </li>
        }
    };
    let boards = move || match &game {
        AnyGame::Word(game) => {
            let speller = services.speller(game);
            let board = |rows| mini_board(rows, speller.as_ref());
            game.rows_by_board()
                .into_iter()
                .map(board)
                .collect_view()
                .into_any()
        }
        AnyGame::Number(round) => {
            let items = list_tries(round).into_iter().map(item);
            view! { <ol class="mini-round">{items.collect_view()}</ol> }.into_any()
        }
    };
    view! { <div class="boards-played">{boards}</div> }
}
