//! The app under plain `cargo test`. Each look renders it again, and a move goes straight to
//! storage.

use leptos::prelude::*;
use rules::AnyGame;
use rules::number::Guess;
use rules::testing::hash_of;
use rules::testing::{round, word};
use scraper::{ElementRef, Html, Selector};

use super::{Tab, device, settle};
use crate::app::{Pages, provide_app};
use crate::dialogs::Dialogs;
use crate::platform::Fake;
use crate::services::Services;
use crate::ui::{Overlays, Panel};

/// A component's HTML at one moment.
pub struct Screen(Html);

impl Screen {
    /// On a new device.
    pub fn of<V: IntoView>(component: impl FnOnce() -> V) -> Self {
        Tab::start(device()).render(component)
    }

    pub fn all(&self, selector: &str) -> Vec<ElementRef<'_>> {
        self.0.select(&Selector::parse(selector).unwrap()).collect()
    }

    pub fn texts(&self, selector: &str) -> Vec<String> {
        let text = |element: &ElementRef| String::from_iter(element.text()).trim().into();
        self.all(selector).iter().map(text).collect()
    }

    pub fn attrs(&self, selector: &str, name: &str) -> Vec<String> {
        self.all(selector)
            .iter()
            .filter_map(|element| element.attr(name))
            .map(Into::into)
            .collect()
    }
}

pub struct Root;

pub fn mount(platform: &'static Fake) -> (Root, Owner, Services) {
    let owner = Owner::new();
    let services = owner.with(|| provide_app(platform));
    (Root, owner, services)
}

impl Tab {
    pub fn html<V: IntoView>(&self, component: impl FnOnce() -> V) -> String {
        settle();
        let owner = self.owner.child();
        let html = owner.with(|| component().to_html());
        // Its effects run before it goes.
        settle();
        html
    }

    /// A friend's plain number, since no page stays open here to wait for the API.
    pub fn with_secret(secret: u16) -> Self {
        Self::open(&hash_of(rules::AnyGame::Number(round(secret, None, &[]))))
    }

    pub fn screen_while_loading(&self) -> Screen {
        self.render(Pages)
    }

    /// That dialog alone, over the page's game.
    pub fn panel(&self, panel: Panel) -> Screen {
        self.serve_files();
        let mode = match self.services.route.get().place {
            rules::links::Place::Game(mode) => Some(Signal::stored(mode)),
            _ => None,
        };
        self.render(|| {
            provide_context(Overlays::default());
            crate::ui::use_overlays().open(panel);
            let game = Signal::stored(self.game());
            Dialogs(crate::dialogs::DialogsProps { mode, game })
        })
    }

    pub fn send(&self, guess: &str) {
        let now = self.platform.now();
        match self.game().unwrap() {
            AnyGame::Number(mut round) => {
                round.play(Guess::parse(guess), now);
                self.store().saves().save(&round);
            }
            AnyGame::Word(mut game) => {
                _ = game.play(word(guess), now);
                self.store().saves().save(&game);
            }
        }
    }

    pub(super) fn load_page(&self) {
        self.services.lexicon();
        self.services.meanings();
        settle();
    }

    fn render<V: IntoView>(&self, component: impl FnOnce() -> V) -> Screen {
        Screen(Html::parse_fragment(&self.html(component)))
    }
}
