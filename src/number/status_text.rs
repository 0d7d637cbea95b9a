use leptos::prelude::*;
use rules::number::{Hint, Status};

use crate::ui::Text;

/// The live region above the display.
#[component]
pub fn StatusText(status: RwSignal<Status>) -> impl IntoView {
    // This attribute alternates with each guess, which restarts the animation even if the hint
    // repeats.
    let beat = move || {
        if status.read().sent.is_multiple_of(2) {
            "even"
        } else {
            "odd"
        }
    };

    view! {
        <div
            class="status"
            role="status"
            data-beat=beat
            data-hint=move || status.read().hint.map(Hint::word)
        >
            <p class="spoken">
                <Text text=move || status.read().spoken.clone() />
            </p>
            <p class="message" data-testid="message">
                <Text text=move || status.read().text.clone() />
            </p>
            <p class="cause">
                <Text text=move || status.read().detail.clone() />
            </p>
        </div>
    }
}
