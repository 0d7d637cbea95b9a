//! The history of each mode that was played, and what can be done with all of it.

mod calendar;
mod figures;
mod histogram;
mod past_games;
mod safekeeping;
mod starting_balance;
mod tabs;
mod transfer;

use std::sync::Arc;

use leptos::prelude::*;
use rules::Mode;
use rules::links::Place;

use crate::records::use_records;
use crate::services::use_services;
use crate::ui::{Keyed, Report, hue};
use calendar::Calendar;
use figures::DayFigures;
use figures::{BalanceNote, Figures};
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
        <div class="sheet">
            <h1>"Estatísticas"</h1>
            <Statistics mode=None />
        </div>
    }
}

/// Opens on the `mode` on screen, played or not. With none, a mode that was played comes first.
#[component]
pub fn Statistics(mode: Option<Mode>) -> impl IntoView {
    let (services, records) = (use_services(), use_records());
    let (store, report) = (services.store, Report::default());
    let results = Memo::new(move |_| records.results_by_mode());
    let is_played =
        move |mode| results.read().contains_key(&mode) || store.balances(mode).latest().is_some();
    let first = mode.unwrap_or_else(|| {
        let mut choices =
            [Mode::USUAL_DAILY].into_iter().chain(records.mine.get()).chain(Mode::all());
        choices.find(|&mode| is_played(mode)).unwrap_or(Mode::USUAL_DAILY)
    });

    let mode = RwSignal::new(first);
    let modes = Memo::new(move |_| {
        let is_shown = |&other: &Mode| is_played(other) || [first, mode.get()].contains(&other);
        Vec::from_iter(Mode::all().into_iter().filter(is_shown))
    });
    let games = Memo::new(move |_| match mode.get() {
        daily if daily.is_daily() => Arc::new(records.games_of(daily)),
        other => results.read().get(&other).cloned().unwrap_or_default(),
    });
    let stats = move || Some((mode.get(), records.stats(mode.get(), &games.read())));
    let balance = move || store.balances(mode.get()).latest().filter(|balance| balance.games > 0);
    let show_change = move |changed: Vec<Mode>| {
        if let Some(&first) = changed.first().filter(|_| !changed.contains(&mode.get_untracked())) {
            mode.set(first);
        }
    };

    view! {
        <div class="statistics" data-game=move || hue(mode.get())>
            <Keyed value=move || Some(records.run.read().streak) let:streak>
                <DayFigures streak />
            </Keyed>
            <ModeTabs mode modes />
            <Keyed value=stats let((mode, stats))>
                <Figures mode stats=stats.clone() />
                <Histogram mode stats />
            </Keyed>
            <Keyed value=balance let:balance>
                <BalanceNote balance />
            </Keyed>
            <Show when=move || mode.get().is_daily() fallback=move || view! { <PastGames games /> }>
                <Calendar mode />
            </Show>
        </div>
        <Transfer
            report
            is_open=services.route.read().place == Place::History
            on_import=Callback::new(show_change)
        />
        <div class="actions">
            <BalanceButton mode />
            <Safekeeping report />
        </div>
    }
}
