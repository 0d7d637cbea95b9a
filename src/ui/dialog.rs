use leptos::ev::MouseEvent;
use leptos::html::{Button, Dialog};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::{Icon, live, target_within};

#[derive(Clone, Copy)]
pub enum Look {
    Icon(Icon),
    Quiet,
}

/// A button and the modal dialog that it opens. The content exists only while it is open.
#[component]
pub fn DialogButton(
    look: Look,
    label: &'static str,
    #[prop(optional)] title: Option<&'static str>,
    children: ChildrenFn,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let (opener, dialog) = (NodeRef::<Button>::new(), NodeRef::<Dialog>::new());
    let title = title.unwrap_or(label);

    // Opening after the content is there lets the browser put the focus in it.
    let content = move || {
        is_open.get().then(|| {
            Effect::new(move || _ = dialog.get().map(|dialog| dialog.show_modal()));
            view! {
                <div class="sheet">
                    <div class="sheet-head">
                        <h2>{title}</h2>
                        <button class="tool" aria-label="Fechar" data-closes>
                            {Icon::CLOSE.view()}
                        </button>
                    </div>
                    {children()}
                </div>
            }
        })
    };
    // Selecting text may end outside, which is a click on the backdrop too: the press decides.
    let is_pressed_outside = StoredValue::new(false);
    let note_press = move |event: MouseEvent| {
        is_pressed_outside.set_value(event.target() == event.current_target());
    };
    let close_on_way_out = move |event: MouseEvent| {
        let is_outside = event.target() == event.current_target() && is_pressed_outside.get_value();
        if is_outside || target_within(&event, "[data-closes], a[href^='#']").is_some() {
            dialog.get().inspect(|dialog| dialog.close());
        }
    };
    // Safari does not focus a clicked button, and would have nowhere to return the focus to.
    let open = move |_| {
        opener.get().inspect(|opener| _ = opener.focus());
        is_open.set(true);
    };
    let (class, face, name) = match look {
        Look::Icon(icon) => ("tool", icon.view().into_any(), Some(label)),
        Look::Quiet => ("quiet", label.into_any(), None),
    };

    view! {
        <button node_ref=opener class=class aria-label=name title=name aria-haspopup="dialog" on:click=open>
            {face}
        </button>
        <dialog
            node_ref=dialog
            aria-label=title
            on:mousedown=note_press
            on:click=close_on_way_out
            on:close=move |_| is_open.set(false)
        >
            {live(content)}
        </dialog>
    }
}

pub fn open_dialog() -> Option<HtmlDialogElement> {
    document().query_selector("dialog[open]").ok()?.map(JsCast::unchecked_into)
}
