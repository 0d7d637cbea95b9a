use leptos::prelude::*;
use rules::Mode;
use rules::stats::streak_unit;

use crate::records::use_records;
use crate::services::use_services;
use crate::ui::Keyed;

#[component]
pub fn ModeStreak(mode: Mode) -> impl IntoView {
    let (records, today) = (use_records(), use_services().today);
    let standing = move || {
        let run = records.run_of(mode);
        let words = match run.streak.current {
            _ if run.waits_on == Some(today.get().plus(-1)) => {
                format!(" {}, em risco: falta o de ontem", streak_unit(run.streak.current))
            }
            1 => "º dia da sequência".into(),
            _ => " dias seguidos neste jogo".into(),
        };
        Some((run.streak.current, words))
    };
    view! {
        <Keyed value=standing let((days, words))>
            <span class:spoken=days
                == 0>" · " <b data-testid="streak">{days.to_string()}</b> {words}</span>
        </Keyed>
    }
}
