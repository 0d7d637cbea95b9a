//! The number game's signals, and the one path by which a guess changes them.

use leptos::prelude::*;
use rules::duel::Duel;
use rules::link::DeadEnd;
use rules::mode::Mode;
use rules::number::guess::Guess;
use rules::number::readout::Readout;
use rules::number::record::{self, OPEN, RESULTS};
use rules::number::reply::FetchError;
use rules::number::round::{Round, Source};
use rules::number::route::NumberRoute;
use rules::number::secret::{Range, Secret};
use rules::page::Page;
use rules::panel::Scene;
use rules::settings::{DRAW_ON_DEVICE, RANGE, SETTINGS};

use super::api::RandApi;
use super::dealer::Dealer;
use super::saves::Saves;
use crate::platform::Topic;
use crate::services::{Services, set_if_changed};

#[derive(Clone, Debug, PartialEq)]
pub enum Table {
    Drawing,
    Failed(FetchError),
    Blocked(DeadEnd),
    Set(Round),
}

#[derive(Clone, Copy)]
pub struct NumberState {
    pub services: Services,
    /// The field's text.
    pub typed: RwSignal<String>,
    api: RandApi,
    route: RwSignal<NumberRoute>,
    /// Of the ordinary game.
    free_range: RwSignal<Range>,
    table: RwSignal<Table>,
    readout: RwSignal<Readout>,
    /// Sent while the secret was on its way.
    early: StoredValue<Vec<String>>,
    /// Drawn rounds that were left untouched or won. Any other is in storage.
    parked: StoredValue<Vec<Round>>,
}

impl NumberState {
    pub fn new(services: Services) -> Self {
        let Services { host, store, .. } = services;
        let state = Self {
            services,
            typed: RwSignal::default(),
            api: RandApi::new(host),
            route: RwSignal::new(NumberRoute::Broken(DeadEnd::TooLong)),
            free_range: RwSignal::new(store.setting(RANGE)),
            table: RwSignal::new(Table::Drawing),
            readout: RwSignal::default(),
            early: StoredValue::default(),
            parked: StoredValue::default(),
        };
        state.saves().record_won();
        state.follow_hash();

        services.on(Topic::Navigated, move |_| state.follow_hash());
        services.on(Topic::TypedEarly, move |text| state.take_early_typing(text));
        store.watch(&OPEN, Box::new(move || state.catch_up()));
        store.watch(&RESULTS, Box::new(move || state.take_result()));
        store.watch(&SETTINGS, Box::new(move || state.follow_device_setting()));
        Effect::new(move || _ = state.api.reply().map(|drawn| untrack(|| state.take_reply(drawn))));
        Effect::new(move || {
            services.today();
            untrack(|| state.follow_day());
        });
        state
    }

    pub fn table(self) -> Table {
        self.table.get()
    }

    pub fn round(self) -> Option<Round> {
        match self.table() {
            Table::Set(round) => Some(round),
            _ => None,
        }
    }

    pub fn readout(self) -> Readout {
        self.readout.get()
    }

    pub fn is_slow(self) -> bool {
        self.api.is_slow()
    }

    pub fn is_over(self) -> bool {
        self.round().map_or(self.table() != Table::Drawing, |round| round.is_won())
    }

    pub fn can_choose_range(self) -> bool {
        *self.route.read() == NumberRoute::Free
    }

    pub fn range(self) -> Range {
        self.route.read().range(self.free_range.get())
    }

    pub fn duel(self) -> Option<Duel> {
        self.route.read().duel().cloned()
    }

    pub fn scene(self) -> Scene {
        match self.round() {
            Some(round) => Scene { mode: Mode::of_round(&round), record: record::encode(&round) },
            None => Scene::empty(Mode::of_number_route(&self.route.read(), self.range())),
        }
    }

    pub fn streak(self) -> usize {
        self.services.streak(Mode::NumberDaily, &self.saves().daily_scores())
    }

    /// Plays the field's text, now or when the secret comes. What is not a number stays there, for
    /// the player to mend.
    pub fn send(self) {
        let text = self.typed.get();
        if self.table() == Table::Drawing {
            self.early.write_value().push(text);
        } else if !self.play(&text) {
            return;
        }
        self.typed.set(String::new());
    }

    pub fn new_game(self) {
        if !self.is_over() {
            return;
        }
        if self.route.read().is_drawn() {
            return self.draw();
        }
        self.parked.write_value().retain(|round| !round.is_won());
        self.services.host.go_to(&NumberRoute::Free.puzzle_hash());
    }

    pub fn change_range(self, range: Range) {
        if range != self.free_range.get() {
            self.services.store.choose(RANGE, range);
            self.free_range.set(range);
            self.open();
        }
    }

    pub fn start_practice(self) {
        if self.is_over() {
            self.draw_on_device(Source::Practice);
        }
    }

    fn follow_hash(self) {
        let route = NumberRoute::parse(&self.services.host.hash());
        let is_open = route.is_drawn() && route == self.route.get();
        if self.services.page() == Page::Number && !is_open {
            set_if_changed(self.route, route);
            self.open();
        }
    }

    /// A new day takes the place only of a round that was not touched.
    fn follow_day(self) {
        let is_untouched = self.round().is_none_or(|round| round.tries().is_empty());
        if is_untouched && !self.route.read().is_drawn() {
            self.open();
        }
    }

    fn follow_device_setting(self) {
        let lacks_secret = matches!(self.table(), Table::Drawing | Table::Failed(_));
        if lacks_secret && self.services.store.setting(DRAW_ON_DEVICE) {
            self.draw();
        }
    }

    /// Each line but the last was sent.
    fn take_early_typing(self, text: &str) {
        if self.services.page() == Page::Number {
            let (sent, typed) = text.rsplit_once('\n').unwrap_or(("", text));
            self.early.write_value().extend(sent.lines().map(String::from));
            self.typed.set(typed.into());
            self.play_early();
        }
    }

    /// Parks what is on the table, and lays what the route and the range ask for.
    fn open(self) {
        self.early.write_value().clear();
        let is_under_way = |round: &Round| !round.tries().is_empty() && !round.is_won();
        let left = self.round().filter(|round| round.source().is_some() && !is_under_way(round));
        self.parked.write_value().extend(left);

        let resumed = || {
            let seat = record::drawn_seat(self.range(), self.is_liar());
            let mut parked = self.parked.write_value();
            let own = parked.extract_if(.., |round| record::seat(round) == seat).last();
            drop(parked);
            self.saves().in_seat(&seat).filter(is_under_way).or(own)
        };
        match self.dealer().open(&self.route.get()).map(|round| round.or_else(resumed)) {
            Ok(Some(round)) => self.lay(Table::Set(round)),
            Ok(None) => self.draw(),
            Err(dead_end) => self.lay(Table::Blocked(dead_end)),
        }
    }

    fn draw(self) {
        if !self.services.host.has_rand_api() {
            self.draw_on_device(Source::Site);
        } else if self.services.store.setting(DRAW_ON_DEVICE) {
            self.draw_on_device(Source::Device);
        } else {
            self.lay(Table::Drawing);
            self.api.ask(Some(self.range()));
        }
    }

    fn draw_on_device(self, source: Source) {
        let secret = Secret::draw(self.range(), &|bound| self.services.host.random_below(bound));
        self.start(secret, source);
    }

    fn take_reply(self, drawn: Result<Secret, FetchError>) {
        match drawn {
            Ok(secret) => self.start(secret, Source::Site),
            Err(error) => self.lay(Table::Failed(error)),
        }
    }

    fn start(self, secret: Secret, source: Source) {
        self.lay(Table::Set(self.dealer().deal(secret, source, self.is_liar())));
        self.play_early();
    }

    fn play_early(self) {
        if self.round().is_some() {
            let early = std::mem::take(&mut *self.early.write_value());
            early.iter().for_each(|text| _ = self.play(text));
        }
    }

    /// Reads storage again, plays and writes, all at once. Returns whether the text was used up.
    fn play(self, text: &str) -> bool {
        self.catch_up();
        // The second half of a double tap sends nothing, and must not wipe the hint.
        let is_stray = text.trim().is_empty() && self.readout().verdict.is_some();
        let Some(mut round) = self.round().filter(|_| !is_stray) else { return false };
        let (guess, tries) = (Guess::parse(text), round.tries().len());
        let Some(verdict) = round.play(guess, self.services.host.now()) else { return false };
        if round.tries().len() > tries {
            self.saves().keep(&round);
        }
        self.readout.update(|readout| *readout = readout.after(guess, verdict));
        self.table.set(Table::Set(round));
        guess != Guess::NotWhole
    }

    /// Another tab may have played on, begun a round in this seat, or erased everything.
    fn catch_up(self) {
        let Some(shown) = self.round() else { return };
        match self.saves().in_seat(&record::seat(&shown)) {
            Some(saved) if saved.supersedes(&shown) => self.lay(Table::Set(saved)),
            None if shown.source().is_none() && !shown.tries().is_empty() => self.take_result(),
            _ => {}
        }
    }

    fn take_result(self) {
        if let Some(shown) = self.round().filter(|round| round.source().is_none()) {
            let untouched = Round::new(shown.origin(), shown.secret(), self.services.today());
            self.lay(Table::Set(self.dealer().resume(untouched, &self.route.get())));
        }
    }

    /// Shows what was not just played here, and gives up on any request for something else.
    fn lay(self, table: Table) {
        if table != self.table() {
            self.api.ask(None);
            self.table.set(table);
            self.readout.set(self.round().as_ref().map(Readout::of).unwrap_or_default());
        }
    }

    fn is_liar(self) -> bool {
        *self.route.read() == NumberRoute::Liar
    }

    fn saves(self) -> Saves {
        Saves(self.services.store)
    }

    fn dealer(self) -> Dealer {
        Dealer { host: self.services.host, saves: self.saves(), today: self.services.today() }
    }
}
