//! The files of words, which a program fetches once it is running.

use futures::FutureExt;
use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::word::lexicon::Lexicon;

use crate::platform::{Platform, Remote};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fetched<T> {
    Missing,
    Coming,
    /// Needed until the page closes, so it is never freed.
    Here(T),
}

#[derive(Clone, Copy)]
pub struct WordLists {
    platform: &'static Platform,
    pub words: RwSignal<Fetched<&'static Lexicon>>,
    pub meanings: RwSignal<Fetched<&'static str>>,
}

impl WordLists {
    pub fn new(platform: &'static Platform) -> Self {
        Self {
            platform,
            words: RwSignal::new(Fetched::Missing),
            meanings: RwSignal::new(Fetched::Missing),
        }
    }

    pub fn lexicon(self) -> Option<&'static Lexicon> {
        match self.words.get() {
            Fetched::Here(lexicon) => Some(lexicon),
            _ => None,
        }
    }

    pub fn fetch_words(self, is_retry: bool) {
        self.words.set(Fetched::Coming);
        let text = self.text(Remote::WordLists { is_retry });
        spawn_local(async move {
            self.words.set(match text.await.and_then(|text| Lexicon::parse(&text)) {
                Some(lexicon) => Fetched::Here(Box::leak(Box::new(lexicon))),
                None => Fetched::Missing,
            });
        });
    }

    /// Play goes on without them, and the next call tries again.
    pub fn fetch_meanings(self) {
        if self.meanings.get_untracked() == Fetched::Missing {
            self.meanings.set(Fetched::Coming);
            spawn_local(async move {
                let text = self.text(Remote::Meanings).await;
                self.meanings.set(text.map_or(Fetched::Missing, |text| Fetched::Here(text.leak())));
            });
        }
    }

    fn text(self, remote: Remote) -> impl Future<Output = Option<String>> {
        self.platform.get(remote).map(|reply| reply.ok()?.into_success())
    }
}
