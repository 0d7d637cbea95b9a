use leptos::prelude::*;
use rules::mode::Mode;

#[component]
pub fn ModeSelect(mode: RwSignal<Mode>, among: Vec<Mode>) -> impl IntoView {
    let option = |(place, &option): (usize, &Mode)| {
        let is_chosen = move || mode.get() == option;
        view! {
            <option value=place.to_string() selected=is_chosen prop:selected=is_chosen>
                {format!("{} · {}", option.game_name(), option.name())}
            </option>
        }
    };
    let options = among.iter().enumerate().map(option).collect_view();
    let choose = move |event| {
        let place = event_target_value(&event).parse::<usize>().ok();
        if let Some(&chosen) = place.and_then(|place| among.get(place)) {
            mode.set(chosen);
        }
    };
    view! { <select aria-label="Modo" on:change=choose>{options}</select> }
}
