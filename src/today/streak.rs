//! The day's streak: its count, its celebration, and what became of one that broke.

use leptos::prelude::*;
use rules::stats::{Streak, streak_unit};
use rules::text::{capitalised, counted};
use rules::{Day, greeting};

use crate::records::{DAY_DONE, use_records};
use crate::services::use_services;
use crate::ui::{Icon, Keyed, Led, Text, icon};

const STREAK_ENDED: &str = "ended";
const CONFETTI: usize = 10;

/// Whether the `occasion` had not been shown before this visit to Hoje.
fn is_news(name: &'static str, occasion: Memo<Option<Day>>) -> Memo<bool> {
    let store = use_services().store;
    let is_new = Memo::new(move |_| {
        occasion.get().is_some_and(|day| untrack(|| !store.has_seen(name, day)))
    });
    Effect::new(move || {
        if let Some(day) = occasion.get().filter(|_| is_new.get()) {
            untrack(|| store.note_seen(name, day));
        }
    });
    is_new
}

#[component]
pub fn Heading(day: Day, is_done: Memo<bool>) -> impl IntoView {
    let (services, records) = (use_services(), use_records());
    let is_safe = move || records.run.read().waits_on.is_none() && records.is_kept(day);
    let celebrates =
        is_news(DAY_DONE, Memo::new(move |_| (is_done.get() && is_safe()).then_some(day)));
    let streak = move || Some(records.run.read().streak).filter(|streak| streak.current > 0);
    let title = move || {
        services.minute.track();
        if is_done.get() && is_safe() {
            "Dia completo!"
        } else {
            greeting(services.platform.local_hour())
        }
    };
    let date = format!("{}, {}", capitalised(day.weekday_name()), day.day_and_month());

    view! {
        <header class="greeting" class:party=move || celebrates.get()>
            <div>
                <h1>
                    <Text text=title />
                </h1>
                <p class="aside">{date}</p>
            </div>
            <Keyed value=streak let:streak>
                <DayStreak streak />
            </Keyed>
            <Show when=move || celebrates.get()>
                <div class="confetti">{(0..CONFETTI).map(|_| view! { <i /> }).collect_view()}</div>
            </Show>
        </header>
    }
}

#[component]
fn DayStreak(streak: Streak) -> impl IntoView {
    let current = streak.current;
    view! {
        <p class="streak">
            <Led text=current.to_string() />
            " "
            <b>{streak_unit(current)}</b>
        </p>
    }
}

/// What would save a streak at risk or, when it is too late for that, word of the one that ended.
#[component]
pub fn StreakNews() -> impl IntoView {
    let (records, today) = (use_records(), use_services().today);
    let offer = move || {
        let (daily, day) = records.rescue()?;
        let verb =
            if records.game_of(daily, day).is_some() { "Termine e vença" } else { "Vença" };
        let when = if day == today.get() { "hoje" } else { "ontem" };
        let days = counted(records.run.read().streak.current, "dia");
        Some((
            daily.hash_of_day(day),
            days,
            format!(" {verb} {} de {when} para mantê-la.", daily.game_name()),
        ))
    };
    let ended = move || {
        let run = records.run.get();
        run.ended.filter(|&(_, length)| length > 1 && run.streak.current <= 1)
    };
    let is_new = is_news(STREAK_ENDED, Memo::new(move |_| Some(ended()?.0)));

    view! {
        <Keyed value=offer let((hash, days, way))>
            <a class="strip mend" href=hash>
                <span>
                    <b>{format!("Sua sequência de {days} está em risco.")}</b>
                    {way}
                </span>
                <Icon path=icon::NEXT />
            </a>
        </Keyed>
        <Keyed value=move || ended().filter(|_| is_new.get()) let((_, length))>
            <p class="strip">
                {match records.run.read().streak.best {
                    best if best > length => {
                        format!("Sua sequência era de {length} dias. Seu recorde: {best} dias.")
                    }
                    _ => format!("Sua sequência era de {length} dias, o seu recorde."),
                }}
            </p>
        </Keyed>
    }
}
