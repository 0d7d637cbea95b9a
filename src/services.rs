//! What every program is given: the platform, the store, the page and the calendar.

use leptos::prelude::*;
use rules::calendar::day::Day;
use rules::links::routes::Page;
use rules::page::message::{Message, Panel, Scene};

use crate::platform::{Event, Platform};
use crate::storage::Store;
use crate::watch::watch;

#[derive(Clone, Copy)]
pub struct Services {
    pub platform: &'static Platform,
    pub store: Store,
    pub page: RwSignal<Page>,
    pub today: RwSignal<Day>,
}

pub fn use_services() -> Services {
    expect_context()
}

impl Services {
    pub fn new(platform: &'static Platform) -> Self {
        let services = Self {
            platform,
            store: Store::new(platform),
            page: RwSignal::new(Page::Number),
            today: RwSignal::new(Day::FIRST),
        };
        services.read_hash();
        services.on(move |event| match event {
            Event::Navigated => services.read_hash(),
            Event::TimePassed => services.read_clock(),
            _ => {}
        });
        services
    }

    /// Like an event handler, the listener subscribes to nothing that it reads.
    pub fn on(self, listener: impl Fn(&Event) + Send + Sync + 'static) {
        self.platform.listen(Box::new(move |event| untrack(|| listener(event))));
    }

    /// Hands over what was typed on that page's static frame, unless the day has turned since.
    pub fn on_early_typing(self, page: Page, take: impl Fn(&str) + Send + Sync + 'static) {
        self.on(move |event| {
            if let Event::Message(Message::TypedEarly { at, keys }) = event
                && (self.page.get(), self.today.get()) == (page, Day::at(*at))
            {
                take(keys);
            }
        });
    }

    /// Calls `refresh` when the day turns.
    pub fn on_new_day(self, refresh: Box<dyn Fn()>) {
        watch(Box::new(move || self.today.track()), refresh);
    }

    /// Has the history program open a dialog over what is on screen.
    pub fn open_panel(self, panel: Panel, scene: Scene) {
        self.platform.announce(&Message::PanelWanted(panel, scene));
    }

    fn read_hash(self) {
        let page = Page::of(&self.platform.hash());
        set_if_changed(self.page, page);
        self.read_clock();
        self.platform.announce(&Message::PageWanted(page));
    }

    fn read_clock(self) {
        set_if_changed(self.today, Day::at(self.platform.now()));
    }
}

/// Spares whatever reads the signal from running again for nothing.
pub fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
