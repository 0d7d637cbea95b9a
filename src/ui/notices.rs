use leptos::prelude::*;

use super::Keyed;
use crate::services::use_services;

/// Trouble with storage, in a strip below the page.
#[component]
pub fn Notices() -> impl IntoView {
    let store = use_services().store;
    view! {
        <div class="notices" role="status">
            <Keyed value=move || store.notice() let:text>
                <p class="notice">
                    {text} <button on:click=move |_| store.dismiss_notice()>"ENTENDI"</button>
                </p>
            </Keyed>
        </div>
    }
}
