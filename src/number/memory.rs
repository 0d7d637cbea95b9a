//! What storage does not keep of the number game, for when the player comes back to it.

use leptos::prelude::*;
use rules::links::NumberRoute;
use rules::number;
use rules::number::{Deal, Round, Sent, Session};

/// The table as it was left.
pub struct Table {
    pub route: NumberRoute,
    pub deal: Deal,
    pub sent: Vec<Sent>,
    pub typed: String,
}

#[derive(Clone, Copy, Default)]
pub struct NumberMemory {
    left: StoredValue<Option<Table>>,
    /// Drawn rounds that were set aside untouched or finished. Any other is in storage.
    parked: StoredValue<Vec<Round>>,
}

impl NumberMemory {
    pub(super) fn leave(self, table: Table) {
        self.left.try_set_value(Some(table));
    }

    /// The table that was left, if it was that route's. Any other's round is parked.
    pub(super) fn come_back(self, route: &NumberRoute) -> Option<Table> {
        let table = self.left.write_value().take()?;
        if table.route == *route && route.drawn().is_some() {
            return Some(table);
        }
        self.park(Session::replay(&table.deal, None, &table.sent).map(|session| session.round));
        None
    }

    pub(super) fn park(self, round: Option<Round>) {
        let unsaved = round.filter(|round| round.source().is_some() && !round.is_under_way());
        self.parked.write_value().extend(unsaved);
    }

    pub(super) fn unpark(self, seat: &str) -> Option<Round> {
        self.parked.write_value().extract_if(.., |round| number::seat(round) == seat).last()
    }

    pub(super) fn forget_finished(self) {
        self.parked.write_value().retain(|round| !round.is_over());
    }
}
