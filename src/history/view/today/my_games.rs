use leptos::prelude::*;
use rules::mode::Mode;
use rules::records::settings::SKIPS;

use crate::history::state::use_history;
use crate::history::view::reminder::Reminder;
use crate::history::view::switch::Switch;

/// Which dailies are the player's. The last one left cannot be turned off.
#[component]
pub fn MyGames() -> impl IntoView {
    let state = use_history();
    let mine = state.records.mine;
    let switch = move |(mode, skip): (Mode, _)| {
        view! {
            <Switch
                label=mode.game_name()
                is_on=Signal::derive(move || mine.read().contains(&mode))
                is_locked=Signal::derive(move || *mine.read() == [mode])
                on_toggle=Callback::new(move |on: bool| state.services.store.choose(skip, !on))
            />
        }
    };
    view! {
        <p>"Escolha os jogos que completam o seu dia. Os outros continuam em Hoje, mais abaixo."</p>
        <div>{Mode::DAILIES.into_iter().zip(SKIPS).map(switch).collect_view()}</div>
        <h3>"Lembrete"</h3>
        <Reminder />
    }
}
