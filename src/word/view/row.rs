use leptos::prelude::*;
use rules::word::{Draft, LENGTH, Row, is_solved};

use super::place::TilePosition;
use super::tile::{Tile, TileFace};
use crate::word::state::{Feedback, WordState, use_word_state};

type Tiles = [TileFace; LENGTH];

#[component]
pub fn BoardRow(board: usize, row: usize, rows_in_use: Memo<usize>) -> impl IntoView {
    let state = use_word_state();
    // Only the current row reads the draft, so a key press wakes no other.
    let face = Memo::new(move |_| {
        let boards = state.rows.read();
        let played = boards.get(board).map_or(&[][..], Vec::as_slice);
        match (played.get(row), state.waiting.read().get(row)) {
            (Some(&marks), _) => played_row(state, marks, row),
            (_, Some(sent)) => ("waiting", typed_tiles(sent)),
            _ if row >= rows_in_use.get() => ("unused", Tiles::default()),
            _ if is_solved(played) || state.finished.read().is_some() => ("", Tiles::default()),
            _ => current_row(state, board),
        }
    });
    let tile = |column| {
        let face = Memo::new(move |_| face.read().1[column]);
        view! { <Tile place=TilePosition { board, row, column } face /> }
    };
    view! { <tr class=move || face.read().0>{(0..LENGTH).map(tile).collect_view()}</tr> }
}

fn played_row(state: WordState, row: Row, index: usize) -> (&'static str, Tiles) {
    let class = match row.is_solved() {
        _ if index < state.tries_when_shown.get() => "played",
        true => "played flip bounce",
        false => "played flip",
    };
    let spelling = state.speller().map(|speller| speller.spell(row.guess));
    let tile = |position| TileFace {
        letter: spelling.map(|letters: [char; LENGTH]| letters[position]),
        mark: Some(row.marks[position]),
        ..TileFace::default()
    };
    (class, std::array::from_fn(tile))
}

fn current_row(state: WordState, board: usize) -> (&'static str, Tiles) {
    let class = match state.feedback.get() {
        // Two names for one animation: changing the name is what restarts it.
        Feedback::Refused { times, .. } => ["current shake", "current shake-again"][times % 2],
        _ if state.is_unknown_word() => "current unknown",
        _ => "current",
    };
    let draft = state.draft.read();
    let session = state
        .marks_contradictions
        .get()
        .then(|| state.session())
        .flatten();
    let mut tiles = typed_tiles(&draft);
    for (position, tile) in tiles.iter_mut().enumerate() {
        tile.has_cursor = position == draft.cursor();
        tile.contradicts = session
            .as_ref()
            .is_some_and(|it| it.contradicts(board, &draft, position));
    }
    (class, tiles)
}

fn typed_tiles(draft: &Draft) -> Tiles {
    std::array::from_fn(|position| TileFace {
        letter: draft.tile(position),
        ..TileFace::default()
    })
}
