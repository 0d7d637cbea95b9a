use leptos::prelude::*;
use rules::links::duel::Duel;
use rules::{number, word};

use super::{Keyed, keep_focus};
use crate::services::use_services;

/// Tells someone who came by a friend's link where they are, until their first guess.
#[component]
pub fn Invitation() -> impl IntoView {
    let services = use_services();
    let text = RwSignal::new(Duel::invitation(&services.platform.hash()).unwrap_or_default());
    let has_played = move || {
        [number::record::OPEN.key, word::record::OPEN.key]
            .into_iter()
            .any(|key| services.store.has(key))
    };

    view! {
        <Keyed value=move || Some(text.get()).filter(|text| !text.is_empty() && !has_played()) let:said>
            <p class="notice invitation">
                <b>"Palpite"</b>
                {said}
                <button class="primary" on:mousedown=keep_focus on:click=move |_| text.set(String::new())>"JOGAR"</button>
            </p>
        </Keyed>
    }
}
