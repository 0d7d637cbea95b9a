//! The history of each mode that was played, and what can be done with all of it.

mod calendar;
mod figures;
mod histogram;
mod past_games;
mod tabs;

use std::sync::Arc;

use leptos::prelude::*;
use rules::links::routes::Page;
use rules::mode::Mode;

use super::emblem::hue;
use super::safekeeping::Safekeeping;
use super::starting_balance::BalanceButton;
use super::transfer::{Report, Transfer};
use crate::history::state::use_history;
use crate::ui::{Keyed, Show};
use calendar::Calendar;
use figures::{BalanceNote, Figures};
use histogram::Histogram;
use past_games::PastGames;
use tabs::Tabs;

/// Opens on `mode`, played or not. With no game on screen, a mode that was played comes first.
#[component]
pub fn Statistics(mode: Mode) -> impl IntoView {
    let state = use_history();
    let (store, records, report) = (state.services.store, state.records, Report::default());
    let is_over_game = state.services.page.get_untracked().is_game();
    let results = Memo::new(move |_| records.results_by_mode());
    let is_played =
        move |mode| results.read().contains_key(&mode) || store.starting_balance(mode).is_some();
    let first = untrack(|| {
        let mut choices = [mode].into_iter().chain(records.mine.get()).chain(Mode::all());
        choices.find(|&mode| is_over_game || is_played(mode)).unwrap_or(mode)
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
    let balance = move || store.starting_balance(mode.get()).filter(|balance| balance.games > 0);
    let show_change = move |changed: Vec<Mode>| {
        if let Some(&first) = changed.first().filter(|_| !changed.contains(&mode.get_untracked())) {
            mode.set(first);
        }
    };

    view! {
        <div class="statistics" data-game=move || hue(mode.get())>
            <Tabs mode modes />
            <Keyed value=stats let((mode, stats))>
                <Figures mode stats=stats.clone() />
                <Histogram mode stats />
            </Keyed>
            <Keyed value=balance let:balance><BalanceNote balance /></Keyed>
            <Show when=move || mode.get().is_daily() fallback=move || view! { <PastGames games /> }>
                <Calendar mode />
            </Show>
        </div>
        <Transfer report is_open=state.services.page.get_untracked() == Page::History on_import=Callback::new(show_change) />
        <div class="actions">
            <BalanceButton mode />
            <Safekeeping report />
        </div>
    }
}
