//! What became of a streak that is at risk, or that broke.

use leptos::prelude::*;
use rules::Day;
use rules::text::counted;

use crate::records::use_records;
use crate::services::use_services;
use crate::ui::{Icon, Keyed, icon};

const STREAK_ENDED: &str = "ended";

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
