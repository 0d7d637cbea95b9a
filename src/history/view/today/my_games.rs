use leptos::prelude::*;
use rules::mode::Mode;
use rules::records::settings::SKIPS;

use crate::history::state::use_history;
use crate::history::view::reminder::Reminder;
use crate::history::view::switch::DailySwitches;

/// Which dailies are the player's.
#[component]
pub fn MyGames() -> impl IntoView {
    let state = use_history();
    let choose = Callback::new(move |(daily, on): (Mode, bool)| {
        if let Some(index) = daily.daily_index() {
            state.services.store.choose(SKIPS[index], !on);
        }
    });
    view! {
        <p>"Escolha os jogos que completam o seu dia. Os outros continuam em Hoje, mais abaixo."</p>
        <DailySwitches chosen=state.records.mine on_toggle=choose />
        <h3>"Lembrete"</h3>
        <Reminder />
    }
}
