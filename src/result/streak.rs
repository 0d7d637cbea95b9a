use leptos::prelude::*;
use rules::Mode;
use rules::stats::streak_unit;

use crate::records::use_records;
use crate::ui::Text;

#[component]
pub fn ModeStreak(mode: Mode) -> impl IntoView {
    let records = use_records();
    let days = Memo::new(move |_| records.streak(mode));
    view! {
        <span class="mode-streak" class:spoken=move || days.get() == 0>
            " · "
            <b data-testid="streak"><Text text=move || days.get().to_string() /></b>
            <Text text=move || format!(" {} neste jogo", streak_unit(days.get())) />
        </span>
    }
}
