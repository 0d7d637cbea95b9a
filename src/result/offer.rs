use leptos::prelude::*;
use rules::number::Rules;
use rules::{Day, Mode};

use crate::records::use_records;
use crate::services::use_services;
use crate::ui::{Icon, icon};

const DETECTIVE: Mode = Mode::NumberDaily(Rules::Detective);

#[component]
pub fn Offer() -> impl IntoView {
    let today = use_services().today;
    let records = use_records();
    view! {
        <Show when=move || {
            today.get() >= Day::FIRST && !records.dailies.read().is_done(DETECTIVE, today.get())
        }>
            <a class="to-this-day" href=DETECTIVE.hash()>
                "Que tal o Detetive de hoje?"
                <Icon path=icon::NEXT />
            </a>
        </Show>
    }
}
