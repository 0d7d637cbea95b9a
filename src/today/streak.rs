//! What became of a streak that is at risk, or that broke.

use leptos::prelude::*;
use rules::Day;
use rules::stats::Rescue;
use rules::text::counted;

use crate::records::use_records;
use crate::services::use_services;
use crate::ui::{Icon, Keyed, icon};

/// What would save a streak at risk or, when it is too late for that, word of the one that ended.
#[component]
pub fn StreakNews(today: Day) -> impl IntoView {
    let store = use_services().store;
    let dailies = use_records().dailies;

    // Read once, so that news of an ended streak stays for this visit and is not shown on the next.
    let last_told = store.streak_end_told();
    let ended = move || {
        let dailies = dailies.read();
        let run = dailies.overall;
        // At midnight this page is about to be replaced, and must not mark the news as told.
        let (day, length) = run
            .ended
            .filter(|_| dailies.today == today && dailies.rescue().is_none())?;
        (length > 1 && run.streak.current <= 1 && last_told != Some(day))
            .then_some((day, run.streak.best))
    };
    Effect::new(move || {
        if let Some((day, _)) = ended() {
            untrack(|| store.set_streak_end_told(day));
        }
    });

    view! {
        <Keyed value=move || dailies.read().rescue() let:rescue>
            <RescueLink rescue today />
        </Keyed>
        <Keyed value=ended let((_, best))>
            <p class="strip">{format!("Seu recorde: {best} dias. Bora recomeçar?")}</p>
        </Keyed>
    }
}

#[component]
fn RescueLink(rescue: Rescue, today: Day) -> impl IntoView {
    let Rescue {
        daily,
        day,
        streak,
        is_of_one_game,
    } = rescue;
    let game = if is_of_one_game {
        format!(" em {}", daily.game_name())
    } else {
        String::new()
    };
    let when = if day == today { "hoje" } else { "ontem" };
    view! {
        <a class="strip mend" href=daily.hash_of_day(day)>
            <span>
                <b>
                    {format!("Sua sequência de {}{game} está em risco.", counted(streak, "dia"))}
                </b>
                {format!(" Acerte {} de {when}.", daily.in_sentence())}
            </span>
            <Icon path=icon::NEXT />
        </a>
    }
}
