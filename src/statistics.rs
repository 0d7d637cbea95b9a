//! The history of each mode that was played, and what can be done with all of it.

mod calendar;
mod figures;
mod histogram;
mod past_games;
mod safekeeping;
mod starting_balance;
mod tabs;
mod transfer;

use leptos::prelude::*;
use rules::links::Place;
use rules::stats::Stats;
use rules::{AnyGame, Mode};

use crate::records::use_records;
use crate::services::{on_change, use_services};
use crate::ui::{ActionMessage, Keyed, game_slug};
use calendar::Calendar;
use figures::{BalanceNote, DayFigures, ModeFigures};
use histogram::Histogram;
use past_games::PastGames;
use safekeeping::Safekeeping;
pub use safekeeping::{MakeCopy, keep_history_safe};
pub use starting_balance::BalanceButton;
use tabs::ModeTabs;
use transfer::Transfer;

#[component]
pub fn HistoryPage() -> impl IntoView {
    view! {
        <div class="column">
            <h1>"Estatísticas"</h1>
            <Statistics mode=None />
        </div>
    }
}

/// Opens on the `mode` on screen, played or not. With none, a mode that was played comes first.
#[component]
pub fn Statistics(mode: Option<Mode>) -> impl IntoView {
    let services = use_services();
    let store = services.store;
    let dailies = use_records().dailies;
    let message = ActionMessage::default();

    // This reads the whole history.
    let results = Memo::new(move |_| {
        let mut games = store.results("");
        games.retain(|game| game.score().counts());
        games
    });
    let is_played = move |mode| {
        results.read().iter().any(|game| game.mode() == mode)
            || store.balances(mode).latest().is_some()
    };
    // It outlives the page, so that Back from a day's game finds the same calendar.
    let last_shown = services.lasting(StoredValue::<Option<Mode>>::default);
    let first = mode.or(last_shown.get_value()).unwrap_or_else(|| {
        let mut choices = Mode::DAILIES.into_iter().chain(Mode::all());
        choices
            .find(|&mode| is_played(mode))
            .unwrap_or(Mode::USUAL_DAILY)
    });
    let mode = RwSignal::new(first);
    on_change(mode, move || last_shown.set_value(Some(mode.get())));
    let modes = Memo::new(move |_| {
        let is_shown = |&other: &Mode| is_played(other) || [first, mode.get()].contains(&other);
        Vec::from_iter(Mode::all().into_iter().filter(is_shown))
    });
    let stats = move || {
        let mode = mode.get();
        let scores = |games: &[AnyGame]| {
            Vec::from_iter(
                games
                    .iter()
                    .filter(|game| game.mode() == mode)
                    .map(AnyGame::score),
            )
        };
        // `results` omits a daily given up with no tries, but that loss can end a streak, so use
        // `dailies`.
        let scores = if mode.is_daily() {
            scores(&dailies.read().games)
        } else {
            scores(&results.read())
        };
        let balances = store.balances(mode);
        let stats = Stats::of(mode, &scores, &balances, services.today.get());
        Some((mode, stats, balances.latest()))
    };
    let show_change = move |changed: Vec<Mode>| {
        let first = Mode::all().into_iter().find(|mode| changed.contains(mode));
        if let Some(first) = first.filter(|_| !changed.contains(&mode.get_untracked())) {
            mode.set(first);
        }
    };

    view! {
        <div class="statistics stack" data-game=move || game_slug(mode.get())>
            <DayFigures />
            <ModeTabs mode modes />
            <Keyed value=stats let((mode, stats, balance))>
                <ModeFigures mode stats=stats.clone() />
                <Histogram mode stats />
                <BalanceNote balance />
            </Keyed>
            <Show
                when=move || mode.get().is_daily()
                fallback=move || view! { <PastGames results mode /> }
            >
                <Calendar mode />
            </Show>
        </div>
        <Transfer
            message
            is_open=services.route.read().place == Place::History
            on_import=show_change
        />
        <div class="actions">
            <BalanceButton mode />
            <Safekeeping message />
        </div>
    }
}
