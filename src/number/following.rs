//! Keeping up with what happens around the game: links, the day, settings and other tabs.

use leptos::prelude::*;
use rules::number;
use rules::number::{Deal, LOSSES, OPEN, RESULTS};
use rules::settings::{DRAW_ON_DEVICE, SETTINGS};

use super::state::NumberState;
use crate::services::Services;

impl NumberState {
    pub(super) fn follow_the_page(self) {
        let services @ Services { store, .. } = self.dealer.services;
        self.catch_up();
        self.follow_device_setting();
        self.take_early_typing(&services.take_early_typing());

        services.on_revisit(move || self.deal_puzzle_again());
        services.on_new_day(move || self.follow_day());
        store.on_change(&[&SETTINGS], move || self.follow_device_setting());
        store.on_change(&[&OPEN], move || self.catch_up());
        store.on_change(&[&RESULTS, &LOSSES], move || self.take_result());
    }

    /// Each line but the last was sent.
    fn take_early_typing(self, keys: &str) {
        let (sent, typed) = keys.rsplit_once('\n').unwrap_or(("", keys));
        for text in sent.lines() {
            self.guess(text);
        }
        self.typed.write().push_str(typed);
    }

    /// A new day takes the place only of a round that was not touched.
    fn follow_day(self) {
        if self.round().is_none_or(|round| round.tries().is_empty()) {
            self.deal_puzzle_again();
        }
    }

    fn deal_puzzle_again(self) {
        if self.dealer.route.read_value().drawn().is_none() {
            self.lay(self.dealer.deal());
        }
    }

    fn follow_device_setting(self) {
        let lacks_secret = self.secret.get().is_none() && self.deal.read().dead_end().is_none();
        if lacks_secret && self.dealer.services.store.setting(DRAW_ON_DEVICE) {
            self.lay(self.dealer.draw());
        }
    }

    /// Another tab may have played on, begun a round in this seat, or erased everything.
    pub(super) fn catch_up(self) {
        let Some(shown) = self.round() else { return };
        match self.dealer.saves().in_seat(&number::seat(&shown)) {
            Some(saved) if saved.supersedes(&shown) => self.lay(Deal::Round(saved)),
            None if !shown.tries().is_empty() => self.take_result(),
            _ => {}
        }
    }

    fn take_result(self) {
        if let Some(shown) = self.round().filter(|round| round.source().is_none()) {
            self.lay(self.dealer.resume(&shown));
        }
    }
}
