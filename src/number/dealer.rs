//! What a route puts on the table: a saved round, a new one, or none.

use leptos::prelude::*;
use rules::links::NumberRoute;
use rules::number::{Deal, Draw, Origin, Range, Round, Rules, Secret, Source, daily_round};
use rules::settings::{DRAW_ON_DEVICE, RANGE};
use rules::{DeadEnd, day_to_resume, number};

use super::memory::NumberMemory;
use super::saves::Saves;
use crate::services::Services;
use crate::storage::Deed;

#[derive(Clone, Copy)]
pub struct Dealer {
    pub services: Services,
    pub route: StoredValue<NumberRoute>,
    pub chosen_range: RwSignal<Range>,
    pub memory: NumberMemory,
}

impl Dealer {
    pub fn new(services: Services, memory: NumberMemory) -> Self {
        Saves(services.store).record_finished();
        Self {
            services,
            route: StoredValue::new(NumberRoute::of(services.route.get())),
            chosen_range: RwSignal::new(services.store.setting(RANGE)),
            memory,
        }
    }

    pub fn saves(self) -> Saves {
        Saves(self.services.store)
    }

    pub fn range(self) -> Range {
        self.route.read_value().range(self.chosen_range.get())
    }

    pub fn deal(self) -> Deal {
        let today = self.services.today.get();
        let daily =
            |rules, day| DeadEnd::check_day(day, today).map(|day| daily_round(rules, day, today));
        let puzzle = match self.route.get_value() {
            NumberRoute::Drawn(rules) => {
                return self.left_in_seat(rules).map_or_else(|| self.draw(), Deal::Round);
            }
            NumberRoute::Broken(_, dead_end) => Err(dead_end),
            NumberRoute::Today(rules) => {
                let saved = |day| Some(self.saves().find(&number::daily_id(rules, day))?.score());
                daily(rules, day_to_resume(today, &saved))
            }
            NumberRoute::Daily(rules, day, _) => daily(rules, day),
            NumberRoute::Challenge(challenge, _) => {
                Ok(Round::new(Origin::Challenge { salt: challenge.salt }, challenge.secret, today))
            }
        };
        puzzle.and_then(|puzzle| self.open(&puzzle)).unwrap_or_else(Deal::DeadEnd)
    }

    /// A daily or a challenge, as far as this device has played it.
    pub fn resume(self, puzzle: &Round) -> Deal {
        let untouched = puzzle.untouched(self.services.today.get());
        let own_original = || self.saves().original_of(&untouched, self.route.read_value().duel());
        match self.saves().find(&number::id(puzzle)).or_else(own_original) {
            Some(saved) => Deal::Round(saved),
            None if self.services.store.has(Deed::Picked, &number::id(puzzle)) => {
                Deal::OwnPick(untouched)
            }
            None => Deal::Round(untouched),
        }
    }

    /// A new round: the API's, unless the site or the player does without it.
    pub fn draw(self) -> Deal {
        if !self.services.platform.has_rand_api() {
            self.draw_on_device(Source::Site)
        } else if self.services.store.setting(DRAW_ON_DEVICE) {
            self.draw_on_device(Source::Device)
        } else {
            Deal::Draw(self.new_draw())
        }
    }

    pub fn draw_on_device(self, source: Source) -> Deal {
        let secret =
            Secret::draw(self.range(), &|bound| self.services.platform.random_below(bound));
        Deal::Round(self.new_draw().round(secret, source))
    }

    fn open(self, puzzle: &Round) -> Result<Deal, DeadEnd> {
        let deal = self.resume(puzzle);
        if let Some(duel) = self.route.read_value().duel() {
            if duel.0.iter().any(|entry| puzzle.as_played(&entry.moves, entry.is_hard).is_none()) {
                return Err(DeadEnd::BadChallenge);
            }
            let own_moves = deal.round(None).filter(Round::is_over).map(|round| round.moves());
            self.services.store.meet_rivals(&number::id(puzzle), duel, own_moves);
        }
        Ok(deal)
    }

    fn left_in_seat(self, rules: Rules) -> Option<Round> {
        let seat = number::drawn_seat(rules, self.range());
        let parked = self.memory.unpark(&seat);
        self.saves().in_seat(&seat).filter(|round| !round.is_over()).or(parked)
    }

    fn new_draw(self) -> Draw {
        let (platform, rules) =
            (self.services.platform, self.route.read_value().drawn().unwrap_or(Rules::Plain));
        Draw::new(rules, self.range(), platform.now(), &|bound| platform.random_below(bound))
    }
}
