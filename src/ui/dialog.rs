use leptos::ev::MouseEvent;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Icon, Text, icon};
use crate::platform::dom::target_within;
use crate::services::use_services;

/// A modal dialog, open for as long as it is in the view. Back closes it, and so does
/// following one of its links.
#[component]
pub fn Dialog(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let platform = use_services().platform;
    let dialog = NodeRef::<html::Dialog>::new();
    // When one dialog leads to another, the element stays open and its focused button is gone.
    Effect::new(move || {
        title.track();
        if let Some(dialog) = dialog.get() {
            _ = if dialog.open() {
                dialog.focus()
            } else {
                dialog.show_modal()
            };
            platform.page().follow_dialogs();
            // A dialog can be unmounted without a `close` event, so update the history then too.
            on_cleanup(move || spawn_local(async move { platform.page().follow_dialogs() }));
        }
    });

    // Dragging a text selection out of the dialog also clicks the backdrop. So a click closes the
    // dialog only if the press began on the backdrop too.
    let is_pressed_outside = StoredValue::new(false);
    let note_press = move |event: MouseEvent| {
        // The page's own handlers, such as the one that keeps the focus in a field, must not see
        // it.
        event.stop_propagation();
        is_pressed_outside.set_value(event.target() == event.current_target());
    };
    // Closing it, rather than removing it, gives the focus back.
    let close_on_way_out = move |event: MouseEvent| {
        event.stop_propagation();
        let is_for_this_tab = !(event.ctrl_key() || event.meta_key() || event.shift_key());
        let hash =
            target_within(&event, "a[href^='#']").and_then(|link| link.get_attribute("href"));
        if let Some(hash) = hash.filter(|_| is_for_this_tab) {
            event.prevent_default();
            platform.page().go_to(&hash);
        }
        let is_outside = event.target() == event.current_target()
            && is_pressed_outside.try_get_value() == Some(true);
        let is_way_out = is_outside || target_within(&event, "[data-closes]").is_some();
        if let Some(dialog) = dialog.try_get().flatten().filter(|_| is_way_out) {
            dialog.close();
        }
    };

    view! {
        <dialog
            node_ref=dialog
            aria-label=move || title.get()
            tabindex="-1"
            on:mousedown=note_press
            on:click=close_on_way_out
            on:close=move |_| {
                platform.page().follow_dialogs();
                on_close.try_run(());
            }
        >
            <div class="stack">
                <div class="dialog-head">
                    <h2>
                        <Text text=title />
                    </h2>
                    <button type="button" class="tool" aria-label="Fechar" data-closes>
                        <Icon path=icon::CLOSE />
                    </button>
                </div>
                {children()}
            </div>
        </dialog>
    }
}

/// A dialog that is there while `is_open` is true.
#[component]
pub fn ToggledDialog(
    title: &'static str,
    is_open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let children = StoredValue::new(children);
    view! {
        <Show when=move || is_open.get()>
            <Dialog title on_close=move || is_open.set(false)>
                {children.read_value()()}
            </Dialog>
        </Show>
    }
}

/// A button that opens a dialog with its children.
#[component]
pub fn DialogButton(
    label: &'static str,
    title: &'static str,
    #[prop(default = "quiet")] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <button class=class aria-haspopup="dialog" on:click=move |_| is_open.set(true)>
            {label}
        </button>
        <ToggledDialog title is_open children />
    }
}

/// The two ways out of a dialog that asks about something that cannot be undone.
#[component]
pub fn Confirmation(
    #[prop(default = "CANCELAR")] no: &'static str,
    yes: &'static str,
    on_yes: impl Fn() + 'static,
) -> impl IntoView {
    view! {
        <div class="actions even">
            <button data-closes>{no}</button>
            <button class="danger" data-closes on:click=move |_| on_yes()>
                {yes}
            </button>
        </div>
    }
}
