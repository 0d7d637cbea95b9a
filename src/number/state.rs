//! The number game's signals. Everything on screen derives from the deal, the API's reply and
//! the guesses, so the text, the LED and the buttons cannot disagree.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::api::{FetchError, read_secret};
use super::guess::Guess;
use super::history::{RESULTS, Win};
use super::round::{Hint, Range, Round, Secret};
use crate::platform::Remote;
use crate::services::Services;

/// A quicker reply than this shows no "Sorteando…", which would only flicker.
const PATIENCE: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Loading,
    Playing,
    Won,
    Failed,
}

/// One request to the API. The serial tells its reply from that of an earlier round, which a
/// resource keeps showing while it reloads.
#[derive(Clone, Copy, PartialEq)]
struct Deal {
    serial: u32,
    range: Range,
}

#[derive(Clone, Copy)]
pub struct NumberState {
    pub services: Services,
    deal: RwSignal<Deal>,
    slow_deal: RwSignal<Option<Deal>>,
    practice: RwSignal<Option<Secret>>,
    guesses: RwSignal<Vec<Guess>>,
    drawn: Memo<Option<Result<Secret, FetchError>>>,
}

impl NumberState {
    pub fn new(services: Services) -> Self {
        let host = services.host;
        let deal = RwSignal::new(Deal { serial: 0, range: Range::CLASSIC });
        let slow_deal = RwSignal::new(None);
        let practice = RwSignal::new(None);

        let reply = LocalResource::new(move || {
            let deal = deal.get();
            async move {
                spawn_local(async move {
                    host.sleep(PATIENCE).await;
                    slow_deal.set(Some(deal));
                });
                let reply = host.get(Remote::Rand { min: Range::MIN, max: deal.range.max() }).await;
                (deal, read_secret(reply, deal.range))
            }
        });
        let drawn = Memo::new(move |_| {
            let (answered, result) = reply.get()?;
            (answered == deal.get()).then(|| practice.get().map_or(result, Ok))
        });

        Self { services, deal, slow_deal, practice, guesses: RwSignal::default(), drawn }
    }

    pub fn secret(self) -> Option<Secret> {
        self.drawn.get()?.ok()
    }

    pub fn fetch_error(self) -> Option<FetchError> {
        self.drawn.get()?.err()
    }

    pub fn last_guess(self) -> Option<Guess> {
        self.guesses.read().last().copied()
    }

    /// Counts refused and repeated guesses too, so that each one can be noticed.
    pub fn guesses_sent(self) -> usize {
        self.guesses.read().len()
    }

    pub fn range(self) -> Range {
        self.deal.get().range
    }

    pub fn is_practice(self) -> bool {
        self.practice.get().is_some()
    }

    pub fn round(self) -> Option<Round> {
        Some(Round::replay(self.secret()?, self.guesses.get()))
    }

    pub fn wins(self) -> Vec<Win> {
        self.services.store.track_changes();
        self.services.store.all(&RESULTS, Win::decode)
    }

    pub fn phase(self) -> Phase {
        match self.round() {
            Some(round) if round.is_won() => Phase::Won,
            Some(_) => Phase::Playing,
            None if self.fetch_error().is_some() => Phase::Failed,
            None => Phase::Loading,
        }
    }

    pub fn is_over(self) -> bool {
        matches!(self.phase(), Phase::Won | Phase::Failed)
    }

    pub fn status_text(self) -> String {
        let hint = self.secret().zip(self.last_guess()).map(|(secret, guess)| secret.judge(guess));
        let is_slow = self.slow_deal.get() == Some(self.deal.get());
        match (self.phase(), hint) {
            (Phase::Failed, _) => "Erro".into(),
            (Phase::Loading, _) if is_slow => "Sorteando…".into(),
            (_, None) => String::new(),
            (_, Some(Hint::Lower)) => "É menor".into(),
            (_, Some(Hint::Higher)) => "É maior".into(),
            (_, Some(Hint::Right)) => "Você acertou!!!".into(),
            (_, Some(Hint::AboveMax)) => format!("Máximo {}!", self.range().max()),
            (_, Some(Hint::BelowMin)) => format!("Mínimo {}!", Range::MIN),
            (_, Some(Hint::NotWhole)) => "Digite um número inteiro".into(),
        }
    }

    /// The error's code, else the latest guess that three digits can show.
    pub fn led(self) -> u16 {
        let latest_guess = || self.guesses.read().iter().rev().find_map(|guess| guess.number());
        self.fetch_error().map(FetchError::code).or_else(latest_guess).unwrap_or(0)
    }

    /// Returns whether the text was used up; if not, it should stay for the player to mend.
    pub fn submit(self, text: &str) -> bool {
        if self.phase() != Phase::Playing {
            return false;
        }
        let guess = Guess::parse(text);
        self.guesses.write().push(guess);
        if let Some(round) = self.round().filter(Round::is_won) {
            let Services { host, store, .. } = self.services;
            let win = Win { round, is_practice: self.is_practice() };
            store.put(&RESULTS, &[&win.encode(host.now(), host.random_below(1 << 24))]);
        }
        guess != Guess::NotWhole
    }

    pub fn new_game(self) {
        if self.is_over() {
            self.deal_again(self.range());
        }
    }

    pub fn change_range(self, range: Range) {
        if range != self.range() {
            self.deal_again(range);
        }
    }

    pub fn start_practice(self) {
        if self.phase() == Phase::Failed {
            let range = self.range();
            let offset = self.services.host.random_below(range.max().into()) as u16;
            self.practice.set(Secret::new(Range::MIN + offset, range));
        }
    }

    fn deal_again(self, range: Range) {
        self.guesses.write().clear();
        self.practice.set(None);
        self.deal.update(|deal| *deal = Deal { serial: deal.serial + 1, range });
    }
}
