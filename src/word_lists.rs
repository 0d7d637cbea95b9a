//! The files of words, which are fetched when a page first needs them.

use leptos::prelude::*;
use rules::word::{Game, Lexicon, Speller};

use crate::platform::{Platform, Remote};
use crate::services::Services;

/// What a file holds is needed until the page closes, so it is never freed.
#[derive(Clone, Copy)]
pub struct Download<T>(LocalResource<Option<T>>);

impl<T: Copy + 'static> Download<T> {
    fn new(platform: &'static Platform, remote: Remote, parse: fn(String) -> Option<T>) -> Self {
        Self(LocalResource::new(move || {
            let request = platform.get(remote);
            async move { parse(request.await.ok()?.into_success()?) }
        }))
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
        self.lasting(|| Download::new(self.platform, Remote::WordLists, parse))
    }

    pub fn meanings(self) -> Download<&'static str> {
        self.lasting(|| Download::new(self.platform, Remote::Meanings, |text| Some(&*text.leak())))
    }

    /// `None` until the words come.
    pub fn speller(self, game: &Game) -> Option<Speller<'static>> {
        Some(Speller { lexicon: self.words().get()?, chosen: self.store.spellings(game.puzzle()) })
    }
}
