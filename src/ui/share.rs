use leptos::prelude::*;
use leptos::task::spawn_local;

use super::live;
use crate::platform::{Host, Shared};

/// The latest attempt to share, for several buttons to report in one place.
#[derive(Clone, Copy)]
pub struct Sharing {
    host: Host,
    latest: RwSignal<Option<(Shared, String)>>,
}

impl Sharing {
    pub fn new(host: Host) -> Self {
        Self { host, latest: RwSignal::new(None) }
    }

    pub fn share(self, text: String) {
        self.latest.set(None);
        let attempt = self.host.share(text.clone());
        spawn_local(async move { _ = self.latest.try_set(Some((attempt.await, text))) });
    }
}

#[component]
pub fn ShareButton(
    sharing: Sharing,
    label: &'static str,
    class: &'static str,
    text: String,
) -> impl IntoView {
    view! { <button class=class on:click=move |_| sharing.share(text.clone())>{label}</button> }
}

#[component]
pub fn ShareOutcome(sharing: Sharing) -> impl IntoView {
    let outcome = move || match sharing.latest.get() {
        Some((Shared::Copied, _)) => "Copiado! É só colar.".into_any(),
        Some((Shared::Failed, text)) => view! {
            <label>
                "Não deu para compartilhar. Selecione e copie o texto:"
                <textarea readonly>{text}</textarea>
            </label>
        }
        .into_any(),
        Some((Shared::Offered, _)) | None => "".into_any(),
    };

    view! { <div class="share-outcome" role="status">{live(outcome)}</div> }
}
