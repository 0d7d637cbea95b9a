use leptos::prelude::*;
use rules::number::Rules;
use rules::{Day, Mode};

use crate::records::use_records;
use crate::services::use_services;

const DETECTIVE: Mode = Mode::NumberDaily(Rules::Detective);

#[component]
pub fn Offer() -> impl IntoView {
    let today = use_services().today;
    let records = use_records();
    view! {
        <Show when=move || {
            today.get() >= Day::FIRST && !records.dailies.read().is_done(DETECTIVE, today.get())
        }>
            <a class="in-text" href=DETECTIVE.hash()>
                "Que tal o Detetive de hoje?"
            </a>
        </Show>
    }
}
