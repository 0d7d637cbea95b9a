use leptos::prelude::*;
use rules::Mode;
use rules::stats::streak_unit;

use crate::records::use_records;
use crate::ui::Keyed;

/// That game's days in a row. After a loss, or at 0, it is hidden, and only the stable hook stays.
#[component]
pub fn ModeStreak(mode: Mode, is_won: bool) -> impl IntoView {
    let dailies = use_records().dailies;
    let streak = move || {
        Some((
            dailies.read().run_of(mode).streak.current,
            dailies.read().is_at_risk(mode),
        ))
    };
    view! {
        <Keyed value=streak let((days, is_at_risk))>
            {
                let is_told = is_won && days > 0;
                let words = match days {
                    _ if is_at_risk => format!(" {}, em risco: falta o de ontem", streak_unit(days)),
                    1 => "º dia da sequência".into(),
                    _ => " dias seguidos".into(),
                };
                view! {
                    <span hidden=!is_told>
                        " · " <b data-testid="streak">{days.to_string()}</b>
                        {is_told.then_some(words)}
                    </span>
                }
            }
        </Keyed>
    }
}
