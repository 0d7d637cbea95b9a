//! The files of words. Each is fetched when a page first asks for it, and is `None` until it comes.

use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::SavedGame;
use rules::word::{Game, Lexicon, Speller};

use crate::services::Services;

impl Services {
    pub fn lexicon(self) -> Option<&'static Lexicon> {
        self.lexicon_file().get()
    }

    pub fn lexicon_file(self) -> RwSignal<Option<&'static Lexicon>> {
        self.file("words", |text| Lexicon::parse(&text))
    }

    pub fn meanings(self) -> Option<&'static String> {
        self.file("meanings", Some).get()
    }

    pub fn speller(self, game: &Game) -> Option<Speller<'static>> {
        Some(Speller {
            lexicon: self.lexicon()?,
            chosen: self.store.spellings(&game.id()),
        })
    }

    /// What a file holds is needed until the page closes, so it is never freed.
    fn file<T: Sync + 'static>(
        self,
        name: &'static str,
        parse: fn(String) -> Option<T>,
    ) -> RwSignal<Option<&'static T>> {
        self.lasting(|| {
            let content = RwSignal::new(None::<&'static T>);
            spawn_local(async move {
                let parsed = parse(self.platform.site().site_file(name).await);
                content.set(parsed.map(|parsed| &*Box::leak(Box::new(parsed))));
            });
            content
        })
    }
}
