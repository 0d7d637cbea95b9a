//! Finding tiles in the document, so that one listener can serve them all.

use leptos::ev::{Event, KeyboardEvent};

use crate::platform::dom::{by_id, target_within};

#[derive(Clone, Copy)]
pub struct TilePosition {
    pub board: usize,
    pub row: usize,
    pub column: usize,
}

impl TilePosition {
    /// The tile that an event happened on, if it matches `selector`.
    pub fn of(event: &Event, selector: &str) -> Option<Self> {
        let number: usize = target_within(event, selector)?
            .id()
            .strip_prefix("tile")?
            .parse()
            .ok()?;
        Some(Self {
            board: number / 100,
            row: number / 10 % 10,
            column: number % 10,
        })
    }

    pub fn id(self) -> String {
        format!("tile{}", self.board * 100 + self.row * 10 + self.column)
    }
}

/// Moves the focus among played tiles. At an edge there is no tile that takes it, and it stays.
pub fn follow_arrows(event: KeyboardEvent) {
    let Some(mut place) = TilePosition::of(&event, "td") else {
        return;
    };
    match event.key().as_str() {
        "ArrowLeft" => place.column = place.column.saturating_sub(1),
        "ArrowRight" => place.column += 1,
        "ArrowUp" => place.row = place.row.saturating_sub(1),
        "ArrowDown" => place.row += 1,
        _ => return,
    }
    event.prevent_default();
    if let Some(tile) = by_id(&place.id()) {
        _ = tile.focus();
    }
}
