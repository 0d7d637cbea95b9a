use leptos::prelude::*;
use rules::Mode;
use rules::stats::streak_unit;

use crate::records::use_records;
use crate::ui::Text;

/// The streak of that daily. After a loss, or at 0, it is hidden but stays in the document, where
/// tests read `data-testid="streak"`.
#[component]
pub fn ModeStreak(mode: Mode, is_won: bool) -> impl IntoView {
    let dailies = use_records().dailies;
    let days = move || dailies.read().streak_of(mode).streak.current;
    let is_hidden = move || !is_won || days() == 0;
    let words = move || match days() {
        _ if is_hidden() => String::new(),
        days if dailies.read().is_at_risk(mode) => {
            format!(" {}, em risco: falta o de ontem", streak_unit(days))
        }
        1 => "º dia da sequência".into(),
        _ => " dias seguidos".into(),
    };
    view! {
        <span hidden=is_hidden>
            " · " <b data-testid="streak" translate="no">
                {days}
            </b> <Text text=words />
        </span>
    }
}
