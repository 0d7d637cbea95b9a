use leptos::prelude::*;
use leptos::task::spawn_local;

use super::keyed::Text;
use crate::services::use_services;

/// What came of the latest action.
#[derive(Clone, Copy, Default)]
pub struct Report(RwSignal<String>);

impl Report {
    pub fn say(self, text: impl Into<String>) {
        self.0.try_set(text.into());
    }
}

/// Stands below the buttons that it is about.
#[component]
pub fn ReportLine(report: Report) -> impl IntoView {
    let platform = use_services().platform;
    Effect::new(move || {
        if !report.0.read().is_empty() {
            spawn_local(platform.reveal(".outcome:not(:empty)"));
        }
    });
    view! {
        <p class="outcome" role="status">
            <Text text=move || report.0.get() />
        </p>
    }
}
