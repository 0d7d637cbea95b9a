#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod extras;
#[cfg(not(target_arch = "wasm32"))]
mod screens;
