use leptos::html::P;
use leptos::prelude::*;

use super::Text;
use crate::platform::dom;
use crate::services::use_services;

/// What came of the latest action.
#[derive(Clone, Copy, Default)]
pub struct ActionMessage(RwSignal<String>);

impl ActionMessage {
    pub fn say(self, text: impl Into<String>) {
        self.0.try_set(text.into());
    }
}

/// Stands below the buttons that it is about.
#[component]
pub fn MessageLine(message: ActionMessage) -> impl IntoView {
    let platform = use_services().platform;
    let line = NodeRef::<P>::new();
    Effect::new(move || {
        if let Some(line) = line.get().filter(|_| !message.0.read().is_empty()) {
            dom::bring_into_view(platform, line.into());
        }
    });
    view! {
        <p node_ref=line class="outcome" role="status">
            <Text text=message.0 />
        </p>
    }
}
