use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::mode::Mode;
use rules::panel::{Panel, Scene};

use super::live;
use crate::platform::Shared;
use crate::services::Services;

/// The latest attempt to share, for a button in one place to report in another.
#[derive(Clone, Copy)]
pub struct Sharing {
    services: Services,
    is_copied: RwSignal<bool>,
}

impl Sharing {
    pub fn new(services: Services) -> Self {
        Self { services, is_copied: RwSignal::new(false) }
    }

    pub fn share(self, text: String) {
        self.forget();
        let attempt = self.services.host.share(text.clone());
        spawn_local(async move {
            match attempt.await {
                Shared::Offered => {}
                Shared::Copied => _ = self.is_copied.try_set(true),
                Shared::Failed => {
                    let scene = Scene { mode: Mode::NumberDaily, record: text };
                    self.services.open_panel(Panel::TextToCopy, &scene);
                }
            }
        });
    }

    pub fn forget(self) {
        self.is_copied.set(false);
    }
}

#[component]
pub fn ShareOutcome(sharing: Sharing) -> impl IntoView {
    let outcome = move || if sharing.is_copied.get() { "Copiado! É só colar." } else { "" };
    view! { <div class="share-outcome" role="status">{live(outcome)}</div> }
}
