//! What every page is given: the platform, the store, the route and the clock.

use leptos::prelude::*;
use rules::Day;
use rules::collection::OUR_KEYS;
use rules::links::{GameRoute, Route};

use crate::platform::{Event, Platform, dom};
use crate::storage::Store;

#[derive(Clone, Copy)]
pub struct Services {
    pub platform: &'static Platform,
    pub store: Store,
    pub route: Memo<Route>,
    /// The clock, as Unix seconds at the start of this minute. Nothing on screen counts seconds.
    pub minute: RwSignal<i64>,
    pub today: Memo<Day>,
    /// A link was followed to the hash that was open already.
    pub revisited: Trigger,
    /// The page was hidden, and may now be closed with no further event.
    pub hidden: Trigger,
    app: StoredValue<Owner>,
}

pub fn use_services() -> Services {
    expect_context()
}

impl Services {
    pub fn new(platform: &'static Platform) -> Self {
        let this_minute = move || platform.clock().now() / 60 * 60;
        let hash = RwSignal::new(platform.page().hash());
        let minute = RwSignal::new(this_minute());
        let services = Self {
            platform,
            store: Store::new(platform),
            route: Memo::new(move |_| Route::parse(&hash.read())),
            minute,
            today: Memo::new(move |_| Day::at(minute.get())),
            revisited: Trigger::new(),
            hidden: Trigger::new(),
            app: StoredValue::new(Owner::new()),
        };
        platform.page().listen(Box::new(move |event| {
            set_if_changed(minute, this_minute());
            match event {
                Event::Stored(key) => {
                    services.store.follow_change(key);
                    services.store.changed.notify();
                }
                // Only erasing removes a key of ours.
                Event::Removed(key) if key.is_empty() || key.starts_with(OUR_KEYS) => {
                    services.store.follow_erasure();
                    dom::close_dialogs();
                }
                Event::Navigated if *hash.read_untracked() == platform.page().hash() => {
                    services.revisited.notify()
                }
                Event::Navigated => hash.set(platform.page().hash()),
                Event::Hidden => services.hidden.notify(),
                Event::Removed(_) | Event::TimePassed => {}
            }
        }));
        services
    }

    /// State that outlives a page. There is one value of each type, made when it is first asked
    /// for.
    pub fn lasting<T: Clone + Send + Sync + 'static>(self, make: impl FnOnce() -> T) -> T {
        self.app.get_value().with(|| {
            use_context().unwrap_or_else(|| {
                let value = untrack(make);
                provide_context(value.clone());
                value
            })
        })
    }

    /// The route, as a game's page reads it.
    pub fn game_route(self) -> GameRoute {
        GameRoute::of(self.route.get_untracked())
    }

    pub fn go_to(self, hash: &str) {
        self.platform.page().go_to(hash);
    }

    /// The full address of one of our routes.
    pub fn link_to(self, hash: &str) -> String {
        let address = self.platform.page().address();
        [address.split(['?', '#']).next().unwrap_or_default(), hash].concat()
    }

    pub fn random_below(self, bound: u32) -> u32 {
        self.platform.device().random_below(bound)
    }

    /// Removes the page's static frame. Gives the keys pressed on it, with a line break for each
    /// Enter, unless the day has turned since.
    pub fn take_early_typing(self) -> String {
        let typed = self.platform.page().remove_frame();
        typed
            .filter(|&(at, _)| Day::at(at) == self.today.get())
            .unwrap_or_default()
            .1
    }
}

/// Calls `act` soon after each change of `source`. A memo has no changes until it is first read.
pub fn on_change(source: impl Track + 'static, act: impl Fn() + 'static) {
    // Boxed, so that the effect is compiled once.
    let track: Box<dyn Fn()> = Box::new(move || source.track());
    let act: Box<dyn Fn()> = Box::new(act);
    Effect::watch(track, move |(), _, _| untrack(&act), false);
}

/// Setting a signal to the value that it has would still run everything that reads it.
pub fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
