//! What every program is given: the platform, the store, the URL and the calendar.

use leptos::prelude::*;
use rules::day::Day;
use rules::mode::Mode;
use rules::page::Page;
use rules::panel::{Panel, Scene};
use rules::score::Score;
use rules::streak::Streak;
use rules::today::{next_daily, result_place};

use crate::platform::{Host, Topic};
use crate::storage::Store;

#[derive(Clone, Copy)]
pub struct Services {
    pub host: Host,
    pub store: Store,
    page: RwSignal<Page>,
    /// Nothing on screen counts seconds.
    minute: RwSignal<i64>,
    today: RwSignal<Day>,
}

impl Services {
    pub fn new(host: Host) -> Self {
        let services = Self {
            host,
            store: Store::new(host),
            page: RwSignal::new(Page::Number),
            minute: RwSignal::new(0),
            today: RwSignal::new(Day::FIRST),
        };
        services.catch_up();
        services.on(Topic::Navigated, move |_| services.catch_up());
        services.on(Topic::TimePassed, move |_| services.read_clock());
        services
    }

    pub fn page(self) -> Page {
        self.page.get()
    }

    /// Unix time in seconds, at the start of this minute.
    pub fn minute(self) -> i64 {
        self.minute.get()
    }

    pub fn today(self) -> Day {
        self.today.get()
    }

    pub fn on(self, topic: Topic, listener: impl Fn(&str) + Send + Sync + 'static) {
        self.host.listen(topic, Box::new(move |detail| untrack(|| listener(detail))));
    }

    /// Has the history program open a dialog over what is on screen.
    pub fn open_panel(self, panel: Panel, scene: &Scene) {
        self.host.announce(Topic::PanelWanted, &scene.request(panel));
    }

    /// The first of today's dailies, from `after` on, that has no result.
    pub fn next_daily(self, after: Option<Mode>) -> Option<Mode> {
        next_daily(after, &|mode| {
            let (key, id) = result_place(mode, self.today());
            self.store.holds(key, &id)
        })
    }

    /// `scores` has a daily mode's games, finished or not.
    pub fn streak(self, mode: Mode, scores: &[Score]) -> usize {
        let head_start = self.store.brought(mode).map(|brought| brought.head_start);
        Streak::of_days(scores, head_start, self.today()).current
    }

    fn catch_up(self) {
        let page = Page::of(&self.host.hash());
        set_if_changed(self.page, page);
        self.read_clock();
        self.host.announce(Topic::PageWanted, page.name());
    }

    fn read_clock(self) {
        let now = self.host.now();
        set_if_changed(self.minute, now - now.rem_euclid(60));
        set_if_changed(self.today, Day::at(now));
    }
}

/// Spares whatever reads the signal from running again for nothing.
pub fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
