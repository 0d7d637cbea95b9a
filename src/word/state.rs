//! The word game's signals, and the one path by which a move changes them.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::day::Day;
use super::dealer::{Dealer, Obstacle};
use super::draft::{Draft, Edit, Flaw, PASTE_LIMIT};
use super::game::{Game, Refusal};
use super::lexicon::Lexicon;
use super::puzzle::Boards;
use super::route::WordRoute;
use super::saves::Saves;
use crate::platform::Remote;
use crate::services::Services;
use crate::settings::Setting;

#[derive(Clone, Debug, PartialEq)]
enum Table {
    Loading,
    Blocked(Obstacle),
    Set(Game),
}

/// What came of the latest ENVIAR.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Feedback {
    #[default]
    None,
    /// It will be played when the word lists arrive.
    Waiting,
    Played,
    /// `times` counts refusals in a row, so that each one can be noticed.
    Refused {
        reason: String,
        times: usize,
    },
}

#[derive(Clone, Copy)]
pub struct WordState {
    pub services: Services,
    route: RwSignal<WordRoute>,
    lexicon: RwSignal<Option<&'static Lexicon>>,
    table: RwSignal<Table>,
    draft: RwSignal<Draft>,
    feedback: RwSignal<Feedback>,
    today: RwSignal<Day>,
    second: Trigger,
}

impl WordState {
    pub fn new(services: Services, route: WordRoute) -> Self {
        let state = Self {
            services,
            route: RwSignal::new(route),
            lexicon: RwSignal::new(None),
            table: RwSignal::new(Table::Loading),
            draft: RwSignal::default(),
            feedback: RwSignal::default(),
            today: RwSignal::new(Day::at(services.host.now())),
            second: Trigger::new(),
        };
        state.saves().record_finished();
        state.load_word_lists();
        state
    }

    pub fn route(self) -> WordRoute {
        self.route.get()
    }

    pub fn lexicon(self) -> Option<&'static Lexicon> {
        self.lexicon.get()
    }

    pub fn game(self) -> Option<Game> {
        match self.table.get() {
            Table::Set(game) => Some(game),
            _ => None,
        }
    }

    pub fn obstacle(self) -> Option<Obstacle> {
        match self.table.get() {
            Table::Blocked(obstacle) => Some(obstacle),
            _ => None,
        }
    }

    pub fn draft(self) -> Draft {
        self.draft.get()
    }

    pub fn feedback(self) -> Feedback {
        self.feedback.get()
    }

    pub fn today(self) -> Day {
        self.today.get()
    }

    pub fn now(self) -> i64 {
        self.second.track();
        self.services.host.now()
    }

    pub fn results(self) -> Vec<Game> {
        self.services.store.track_changes();
        self.saves().results()
    }

    pub fn open_games(self) -> Vec<Game> {
        self.saves().open_games()
    }

    pub fn message(self) -> String {
        match (self.feedback(), self.draft().flaw()) {
            (Feedback::Refused { reason, .. }, _) => reason,
            (_, Some(flaw)) => describe(flaw).into(),
            (Feedback::Waiting, _) => "Carregando as palavras…".into(),
            _ => String::new(),
        }
    }

    /// A game under way has its own mode; otherwise it is the preference for the next one.
    pub fn is_hard(self) -> bool {
        self.hard_mode_game()
            .map_or_else(|| self.services.settings.is_on(Setting::Hard), |game| game.is_hard())
    }

    pub fn can_change_hard_mode(self) -> bool {
        self.hard_mode_game().is_none_or(|game| game.is_hard())
    }

    pub fn load_word_lists(self) {
        self.table.set(Table::Loading);
        let request = self.services.host.get(Remote::WordLists);
        spawn_local(async move {
            let reply = request.await.ok().filter(|reply| reply.is_success());
            let Some(lexicon) = reply.and_then(|reply| Lexicon::parse(&reply.body)) else {
                self.feedback.set(Feedback::None);
                return self.table.set(Table::Blocked(Obstacle::NoWordLists));
            };
            // Loaded once and needed until the page closes.
            self.lexicon.set(Some(Box::leak(Box::new(lexicon))));
            untrack(|| {
                self.reopen();
                if self.feedback() == Feedback::Waiting {
                    self.submit();
                }
            });
        });
    }

    pub fn open(self, route: WordRoute) {
        self.today.set(Day::at(self.services.host.now()));
        self.feedback.set(Feedback::None);
        self.route.set(route);
        self.reopen();
    }

    /// Catches up with another tab, or with an import.
    pub fn refresh(self) {
        let saved = self.game().and_then(|game| match game.puzzle() {
            puzzle if puzzle.is_random() => self.saves().seated(puzzle),
            puzzle => self.saves().find(puzzle),
        });
        if let Some(saved) = saved {
            self.lay(Table::Set(saved));
        }
    }

    /// Follows the clock. A new day takes the place only of a game that was not touched.
    pub fn tick(self) {
        self.second.notify();
        let today = Day::at(self.services.host.now());
        if today != self.today() {
            self.today.set(today);
            if self.game().is_none_or(|game| game.guesses().is_empty()) && self.draft().is_empty() {
                self.reopen();
            }
        }
    }

    /// Goes on to a random game with as many boards, or back to the one under way.
    pub fn new_game(self) {
        let Some(dealer) = self.dealer() else { return };
        let boards = self.route().boards();
        if self.saves().random_game(boards).is_some_and(|game| game.is_over()) {
            dealer.deal(boards);
        }
        self.go_to(WordRoute::Random(boards));
    }

    pub fn go_to(self, route: WordRoute) {
        self.services.host.go_to(&route.hash());
        self.open(route);
    }

    pub fn set_hard(self, on: bool) {
        self.services.settings.set(Setting::Hard, on.into());
        self.feedback.set(Feedback::None);
        self.refresh();
        if let Some(game) = self.hard_mode_game() {
            self.commit(game.with_hard_mode(on));
        }
    }

    pub fn change_draft(self, change: &dyn Fn(&mut Draft)) {
        if self.game().is_none_or(|game| !game.is_over()) {
            self.draft.update(change);
            // The tiles of a played row go on turning while the next one is typed.
            if self.feedback() != Feedback::Played {
                self.feedback.set(Feedback::None);
            }
        }
    }

    /// Applies a change of the field to `base`, the draft from before the change began.
    pub fn edit_draft(self, base: &Draft, edit: &Edit) {
        if edit.is_over_limit() {
            self.draft.notify();
            return self
                .refuse(format!("Texto longo demais: o limite é de {PASTE_LIMIT} caracteres"));
        }
        self.change_draft(&|draft| *draft = base.edited(edit));
    }

    /// Reads storage again, plays the draft and writes, all at once.
    pub fn submit(self) {
        let draft = self.draft();
        let Some(guess) = draft.word() else {
            return self.refuse(draft.flaw().map_or("A palavra tem 5 letras", describe).into());
        };
        let (Some(shown), Some(lexicon)) = (self.game(), self.lexicon()) else {
            return self.feedback.set(Feedback::Waiting);
        };
        let mut game = self.saves().seated(shown.puzzle()).unwrap_or_else(|| shown.clone());
        if game.is_over() || game.puzzle() != shown.puzzle() {
            return self.lay(Table::Set(game));
        }
        if game.guesses().is_empty() {
            game = game.with_hard_mode(self.services.settings.is_on(Setting::Hard));
        }

        if !lexicon.accepts(guess) && !game.puzzle().answers().contains(&guess) {
            return self.refuse("Palavra não encontrada".into());
        }
        match game.play(guess, self.services.host.now()) {
            Ok(()) => {
                self.commit(game);
                self.draft.set(Draft::default());
                self.feedback.set(Feedback::Played);
            }
            Err(refusal) => self.refuse(match refusal {
                Refusal::Over => "A partida já acabou".into(),
                Refusal::Repeated => "Você já tentou essa palavra".into(),
                Refusal::Ignores(clue) => format!("Modo difícil: {clue}"),
            }),
        }
    }

    fn saves(self) -> Saves {
        Saves(self.services.store)
    }

    fn dealer(self) -> Option<Dealer> {
        let (host, saves, today) = (self.services.host, self.saves(), self.today());
        Some(Dealer { host, saves, lexicon: self.lexicon()?, today })
    }

    fn hard_mode_game(self) -> Option<Game> {
        self.game().filter(|game| game.is_under_way() && game.boards() == Boards::One)
    }

    fn reopen(self) {
        if let Some(dealer) = self.dealer() {
            self.lay(dealer.open(&self.route()).map_or_else(Table::Blocked, Table::Set));
        }
    }

    fn commit(self, game: Game) {
        self.saves().keep(&game);
        self.table.set(Table::Set(game));
    }

    /// Shows a game that was not just played here. A draft belongs to its puzzle.
    fn lay(self, table: Table) {
        if table == self.table.get() {
            return;
        }
        if let Some(old) = self.game() {
            self.feedback.set(Feedback::None);
            if !matches!(&table, Table::Set(new) if new.puzzle() == old.puzzle() && !new.is_over())
            {
                self.draft.set(Draft::default());
            }
        }
        self.table.set(table);
    }

    fn refuse(self, reason: String) {
        let times = match self.feedback() {
            Feedback::Refused { times, .. } => times + 1,
            _ => 1,
        };
        self.feedback.set(Feedback::Refused { reason, times });
    }
}

fn describe(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::TooLong => "O texto tem mais de 5 letras",
        Flaw::NotLetters => "Use apenas letras",
    }
}
