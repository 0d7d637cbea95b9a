//! What forms and their fields share.

use leptos::attr::custom::{CustomAttr, custom_attribute};
use leptos::ev::SubmitEvent;
use leptos::html::Textarea;
use leptos::prelude::*;

use super::Text;

/// For `on:submit`.
pub fn without_reload(act: impl Fn()) -> impl Fn(SubmitEvent) {
    move |event| {
        event.prevent_default();
        act();
    }
}

/// Turns off autocorrect, which on iOS would replace a rare word with a common one. Leptos has no
/// built-in `autocorrect` attribute.
pub fn no_autocorrect() -> CustomAttr<&'static str, &'static str> {
    custom_attribute("autocorrect", "off")
}

/// A form that says why it was refused.
#[component]
pub fn Form<Cause: ToString>(
    on_submit: impl Fn() -> Result<(), Cause> + 'static,
    children: Children,
) -> impl IntoView {
    let problem = RwSignal::new(String::new());
    let submit = move || {
        let cause = on_submit().err().map(|cause| cause.to_string());
        problem.try_set(cause.unwrap_or_default());
    };
    view! {
        <form
            class="stack"
            on:submit=without_reload(submit)
            on:input=move |_| problem.set(String::new())
        >
            {children()}
            <p class="problem" role="alert">
                <Text text=problem />
            </p>
        </form>
    }
}

/// Hands over whatever is pasted in it, and stays empty.
#[component]
pub fn PasteArea(
    placeholder: &'static str,
    on_paste: impl Fn(&str) + 'static,
    #[prop(optional)] node_ref: NodeRef<Textarea>,
) -> impl IntoView {
    view! {
        <textarea
            node_ref=node_ref
            rows="1"
            placeholder=placeholder
            spellcheck="false"
            {..no_autocorrect()}
            on:input=move |event| {
                let area: web_sys::HtmlTextAreaElement = event_target(&event);
                let text = area.value();
                if !text.trim().is_empty() {
                    area.set_value("");
                    on_paste(&text);
                }
            }
        />
    }
}
