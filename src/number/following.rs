//! Keeping up with what happens around the game: the hash, the day, settings and other tabs.

use leptos::prelude::*;
use rules::links::number_route::NumberRoute;
use rules::links::routes::Page;
use rules::number::deal::Deal;
use rules::number::record::{self, LOSSES, OPEN, RESULTS};
use rules::records::settings::{DRAW_ON_DEVICE, SETTINGS};

use super::state::NumberState;
use crate::platform::Event;

impl NumberState {
    pub(super) fn follow_the_page(self) {
        let services = self.dealer.services;
        services.on(move |event| {
            if *event == Event::Navigated && services.page.get() == Page::Number {
                self.follow_hash();
            }
        });
        services.on_early_typing(Page::Number, move |keys| self.take_early_typing(keys));
        services.on_new_day(Box::new(move || self.follow_day()));
        services.store.watch(&SETTINGS, Box::new(move || self.follow_device_setting()));
        services.store.watch(&OPEN, Box::new(move || self.catch_up()));
        for results in [&RESULTS, &LOSSES] {
            services.store.watch(results, Box::new(move || self.take_result()));
        }
    }

    fn follow_hash(self) {
        let route = NumberRoute::parse(&self.dealer.services.platform.hash());
        if route != self.dealer.route.get() {
            self.dealer.route.set(route);
            self.typed.set(String::new());
            self.deal_again();
        } else if route.drawn().is_none() {
            self.deal_again();
        }
    }

    /// Each line but the last was sent.
    fn take_early_typing(self, keys: &str) {
        let (sent, typed) = keys.rsplit_once('\n').unwrap_or(("", keys));
        for text in sent.lines() {
            self.guess(text);
        }
        self.typed.set(typed.into());
    }

    /// A new day takes the place only of a round that was not touched.
    fn follow_day(self) {
        let is_untouched = self.round().is_none_or(|round| round.tries().is_empty());
        if is_untouched && self.dealer.route.read().drawn().is_none() {
            self.deal_again();
        }
    }

    fn follow_device_setting(self) {
        let lacks_secret = self.deal.read().draw().is_some() && self.secret.get().is_none();
        if lacks_secret && self.dealer.services.store.setting(DRAW_ON_DEVICE) {
            self.lay(self.dealer.draw());
        }
    }

    /// Another tab may have played on, begun a round in this seat, or erased everything.
    pub(super) fn catch_up(self) {
        let Some(shown) = self.round() else { return };
        match self.dealer.saves().in_seat(&record::seat(&shown)) {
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
