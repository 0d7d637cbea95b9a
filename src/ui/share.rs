use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Dialog, live};
use crate::platform::{Host, Shared};

/// The latest attempt to share, for a button in one place to report in another.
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
        self.forget();
        let attempt = self.host.share(text.clone());
        spawn_local(async move { _ = self.latest.try_set(Some((attempt.await, text))) });
    }

    pub fn forget(self) {
        self.latest.set(None);
    }
}

#[component]
pub fn ShareOutcome(sharing: Sharing) -> impl IntoView {
    let outcome = move || match sharing.latest.get() {
        Some((Shared::Copied, _)) => "Copiado! É só colar.".into_any(),
        Some((Shared::Failed, text)) => view! {
            <Dialog title="Copie o texto" on_close=move || sharing.forget()>
                <label>
                    "Não deu para compartilhar. Selecione e copie:"
                    <textarea readonly rows="10">{text}</textarea>
                </label>
            </Dialog>
        }
        .into_any(),
        Some((Shared::Offered, _)) | None => "".into_any(),
    };
    view! { <div class="share-outcome" role="status">{live(outcome)}</div> }
}
