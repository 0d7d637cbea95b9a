use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Text, ToggledDialog};
use crate::platform::{Platform, Shared, dom};
use crate::services::use_services;

/// The latest attempt to share, for a button in one place to report in another.
#[derive(Clone, Copy)]
pub struct ShareState {
    platform: &'static Platform,
    /// Empty until there has been one.
    text: RwSignal<String>,
    pub is_copied: RwSignal<bool>,
    /// It could be neither shared nor copied.
    has_failed: RwSignal<bool>,
}

impl ShareState {
    pub fn new() -> Self {
        Self {
            platform: use_services().platform,
            text: RwSignal::default(),
            is_copied: RwSignal::default(),
            has_failed: RwSignal::default(),
        }
    }

    /// Opens the share sheet on a phone. A desktop's has few apps in it, so there it copies the
    /// text.
    pub fn share(self, text: String) {
        self.text.set(text);
        self.hand_out(
            self.platform.device().is_touch_screen() && self.platform.sharing().can_share(),
        );
    }

    pub fn forget(self) {
        self.text.set(String::new());
        self.is_copied.set(false);
    }

    fn hand_out(self, by_sheet: bool) {
        let platform = self.platform;
        let text = self.text.get_untracked();
        let attempt = if by_sheet {
            platform.sharing().share(&text)
        } else {
            platform.sharing().copy(&text)
        };
        self.is_copied.set(false);
        spawn_local(async move {
            let mut outcome = attempt.await;
            if by_sheet && outcome == Shared::Failed {
                outcome = platform.sharing().copy(&text).await;
            }
            self.is_copied.try_set(outcome == Shared::Copied);
            self.has_failed.try_set(outcome == Shared::Failed);
        });
    }
}

/// Confirms a copy. It also offers the share sheet after a copy, and a copy after the share sheet.
#[component]
pub fn ShareOutcome(sharing: ShareState) -> impl IntoView {
    let ShareState {
        platform,
        text,
        is_copied,
        has_failed,
    } = sharing;
    let has_shared = move || !text.read().is_empty();
    // In a page or a dialog that scrolls, it may be below the edge.
    let line = NodeRef::<Div>::new();
    Effect::new(move || {
        if let Some(line) = line.get().filter(|_| is_copied.get()) {
            dom::bring_into_view(platform, line.into());
        }
    });

    view! {
        <div node_ref=line class="share-outcome" data-shared=has_shared>
            <span role="status">
                <Text text=move || if is_copied.get() { "Copiado! É só colar." } else { "" } />
            </span>
            <Show when=move || has_shared() && platform.sharing().can_share()>
                <button
                    type="button"
                    class="quiet"
                    on:click=move |_| sharing.hand_out(is_copied.get())
                >
                    <Text text=move || if is_copied.get() { "OUTRAS FORMAS" } else { "COPIAR" } />
                </button>
            </Show>
        </div>
        <ToggledDialog title="Copie o texto" is_open=has_failed>
            <label>
                "Não deu para compartilhar. Selecione e copie:"
                <textarea readonly rows="10" translate="no">
                    {text.get_untracked()}
                </textarea>
            </label>
        </ToggledDialog>
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::platform::Fake;
    use crate::services::Services;
    use crate::testing::{Screen, start_runtime};
    use crate::ui::Overlays;

    #[test]
    fn a_desktop_copies_first_and_a_phone_is_always_offered_it() {
        start_runtime();
        for (is_touch_screen, said, offered) in [
            (false, "Copiado! É só colar.", "OUTRAS FORMAS"),
            (true, "", "COPIAR"),
        ] {
            let platform = Fake::new("");
            platform.machine().is_touch_screen = is_touch_screen;
            provide_context(Services::new(platform));
            provide_context(Overlays::default());
            let sharing = ShareState::new();
            sharing.share("Oi".into());
            let screen = Screen::of(|| view! { <ShareOutcome sharing /> });
            assert_eq!(
                [screen.text("[role=status]"), screen.text("button")],
                [said, offered]
            );
            assert_eq!(platform.handed_out(), "Oi");
        }
    }
}
