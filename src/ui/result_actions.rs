//! A result's buttons. Play needs only NOVA PARTIDA, so the history program brings the others.

use leptos::html::Div;
use leptos::prelude::*;
use rules::mode::Kind;
use rules::page::message::{Message, Scene};

use crate::services::use_services;
use crate::watch::on_load;

#[component]
pub fn ResultActions(scene: Scene, children: Children) -> impl IntoView {
    let (platform, actions) = (use_services().platform, NodeRef::<Div>::new());
    let is_free = scene.mode.kind() == Kind::Free;
    on_load(actions, move |_| {
        platform.announce(&Message::ResultShown(scene.clone()));
        let scene = scene.clone();
        on_cleanup(move || platform.announce(&Message::ResultLeft(scene)));
    });
    view! {
        <div class="result-actions" node_ref=actions data-free=is_free>
            <Slot name="others" />
            <Slot name="lead" />
            {children()}
            <Slot name="more" />
        </div>
    }
}

/// A place that `history/view/afterword.rs` fills.
#[component]
pub fn Slot(name: &'static str) -> impl IntoView {
    view! { <div data-slot=name /> }
}
