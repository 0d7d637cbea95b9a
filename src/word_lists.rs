//! The files of words, which are fetched when a page first needs them.

use leptos::prelude::*;
use rules::word::{Game, Lexicon, Speller};

use crate::platform::Platform;
use crate::services::Services;

/// What a file holds is needed until the page closes, so it is never freed.
#[derive(Clone, Copy)]
pub struct Download<T>(LocalResource<Option<T>>);

impl<T: Copy + 'static> Download<T> {
    fn new(
        platform: &'static Platform,
        name: &'static str,
        parse: fn(String) -> Option<T>,
    ) -> Self {
        Self(LocalResource::new(move || async move { parse(platform.site_file(name).await?) }))
    }

    pub fn get(self) -> Option<T> {
        self.0.get()?
    }

    pub fn has_failed(self) -> bool {
        matches!(self.0.get(), Some(None))
    }

    /// Does nothing unless it has failed.
    pub fn retry(self) {
        if untrack(|| self.has_failed()) {
            self.0.set(None);
            self.0.refetch();
        }
    }
}

impl Services {
    pub fn words(self) -> Download<&'static Lexicon> {
        let parse = |text: String| Some(&*Box::leak(Box::new(Lexicon::parse(&text)?)));
        self.lasting(|| Download::new(self.platform, "words", parse))
    }

    pub fn meanings(self) -> Download<&'static str> {
        self.lasting(|| Download::new(self.platform, "meanings", |text| Some(&*text.leak())))
    }

    /// `None` until the words come.
    pub fn speller(self, game: &Game) -> Option<Speller<'static>> {
        Some(Speller { lexicon: self.words().get()?, chosen: self.store.spellings(game) })
    }
}
