//! The page frame: which game is on screen, and the window's events.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use crate::number::{NumberGame, NumberState};
use crate::platform::Browser;
use crate::route::Route;
use crate::services::Services;
use crate::ui::{Notices, open_dialog};
use crate::word::{WordGame, WordState};

/// Starts the app in the document's body.
pub fn mount() {
    mount_to_body(App);
}

/// Each game starts, and makes its request, at its first visit, and then outlives its view.
#[derive(Clone, Copy, Default)]
struct Games {
    number: Option<NumberState>,
    word: Option<WordState>,
    shows_word: bool,
}

impl Games {
    fn visiting(mut self, services: Services) -> Self {
        let route = Route::parse(&window().location().hash().unwrap_or_default());
        self.shows_word = route != Route::Number;
        match (route, self.word) {
            (Route::Number, _) => _ = self.number.get_or_insert_with(|| NumberState::new(services)),
            (Route::Word(route), Some(word)) => word.open(route),
            (Route::Word(route), None) => self.word = Some(WordState::new(services, route)),
        }
        let title = if self.shows_word { "Qual é a palavra?" } else { "Qual é o número?" };
        document().set_title(&format!("{title} · Palpite"));
        self
    }
}

#[component]
fn App() -> impl IntoView {
    let services = Services::new(&Browser);
    let games = RwSignal::new(untrack(|| Games::default().visiting(services)));
    let with_word = move |action: fn(WordState)| _ = untrack(|| games.get().word.map(action));

    let owner = Owner::new();
    window_event_listener(ev::hashchange, move |_| {
        open_dialog().inspect(|dialog| dialog.close());
        games.set(owner.with(|| games.get().visiting(services)));
    });
    window_event_listener(ev::storage, move |_| services.store.announce_change());
    // A sleeping tab gets neither timers nor storage events.
    window_event_listener(ev::visibilitychange, move |_| {
        services.store.announce_change();
        with_word(WordState::tick);
    });
    set_interval(move || with_word(WordState::tick), Duration::from_secs(1));
    Effect::new(move || {
        services.store.track_changes();
        with_word(WordState::refresh);
    });

    let shows_word = Memo::new(move |_| games.get().shows_word);
    let game = move || match (shows_word.get(), games.get_untracked()) {
        (true, Games { word: Some(state), .. }) => view! { <WordGame state /> }.into_any(),
        (_, Games { number: Some(state), .. }) => view! { <NumberGame state /> }.into_any(),
        _ => ().into_any(),
    };

    view! {
        {game}
        <Notices store=services.store />
    }
}
