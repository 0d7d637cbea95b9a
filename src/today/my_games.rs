use leptos::prelude::*;
use rules::Mode;
use rules::settings::SKIPS;

use crate::records::use_records;
use crate::services::use_services;
use crate::ui::{DailySwitches, Reminder};

/// Which dailies are the player's.
#[component]
pub fn MyGames() -> impl IntoView {
    let (services, records) = (use_services(), use_records());
    let choose = Callback::new(move |(daily, on): (Mode, bool)| {
        if let Some(index) = daily.daily_index() {
            services.store.choose(SKIPS[index], !on);
        }
    });
    view! {
        <p>"Escolha os jogos que completam o seu dia. Os outros continuam em Hoje, mais abaixo."</p>
        <DailySwitches chosen=records.mine on_toggle=choose />
        <h3>"Lembrete"</h3>
        <Reminder />
    }
}
