//! What the tests share.
// The native and the browser suites each use a part of it.
#![cfg_attr(target_arch = "wasm32", allow(dead_code))]

#[cfg(target_arch = "wasm32")]
pub mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;

/// Seeded strings made of `parts`, with a random character now and then.
pub fn arbitrary_texts<'a>(parts: &'a [&str]) -> impl Iterator<Item = String> + 'a {
    let mut rng = fastrand::Rng::with_seed(2026);
    (0..3000).map(move |_| {
        let mut text = String::new();
        for _ in 0..rng.usize(..10) {
            match rng.u8(..16) {
                0 => text.push(rng.char(..)),
                _ => text.push_str(parts[rng.usize(..parts.len())]),
            }
        }
        text
    })
}
