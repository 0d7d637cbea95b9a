use leptos::prelude::*;

use super::live;
use crate::storage::Store;

/// Trouble with storage, in a strip below the page.
#[component]
pub fn Notices(store: Store) -> impl IntoView {
    let notice = move || {
        store.notice().map(|text| {
            view! {
                <p class="notice">
                    {text} <button on:click=move |_| store.dismiss_notice()>"ENTENDI"</button>
                </p>
            }
        })
    };
    view! { <div class="notices" role="status">{live(notice)}</div> }
}
