use leptos::prelude::*;
use rules::{DeadEnd, Mode};

use super::Keyed;
use crate::services::use_services;

/// Why there is no game, while there is none. Its button leads to today's puzzle of `mode`, if the
/// link was after a daily, and otherwise to `on_other`.
#[component]
pub fn DeadEndNotice(
    dead_end: RwSignal<Option<DeadEnd>>,
    mode: Mode,
    other: &'static str,
    #[prop(into)] on_other: Callback<()>,
) -> impl IntoView {
    let services = use_services();
    let go_on = move |dead_end: DeadEnd| {
        if dead_end.leads_to_today() {
            services.go_to(&mode.daily().hash())
        } else {
            on_other.run(())
        }
    };
    view! {
        <Keyed value=move || dead_end.get() let:dead_end>
            <div class="obstacle" role="alert">
                <h2>{dead_end.title()}</h2>
                <p>{dead_end.cause()}</p>
                <button class="primary" on:click=move |_| go_on(dead_end)>
                    {if dead_end.leads_to_today() { "JOGAR O DE HOJE" } else { other }}
                </button>
            </div>
        </Keyed>
    }
}
