//! What the tests share. Under plain `cargo test` a view is rendered to HTML, and in the wasm suite
//! to a real DOM.

// Each of the two suites uses a part of this.
#![allow(dead_code)]

#[cfg_attr(target_arch = "wasm32", path = "testing/dom.rs")]
mod html;
mod runtime;
mod screen;
mod tab;

#[allow(unused_imports)]
pub use {
    html::Screen,
    runtime::{settle, start_runtime},
    tab::{Tab, challenge_hash, device},
};
