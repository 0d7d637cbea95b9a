//! The page frame.

use leptos::prelude::*;

use crate::number::{NumberGame, NumberState};
use crate::platform::Browser;

/// Starts the app in the document's body.
pub fn mount() {
    mount_to_body(|| view! { <NumberGame state=NumberState::new(&Browser) /> });
}
