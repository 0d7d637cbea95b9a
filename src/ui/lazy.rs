//! Views whose code is downloaded when they are first shown.

use futures::FutureExt;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::SplitLoaderError;

use crate::platform::Task;
use crate::services::use_services;
use crate::storage::migrate_games;

pub type Loaded = Result<ViewFn, SplitLoaderError>;

/// `fn name(props) in chunk { view }` declares an async function for [`Lazy`] to load. A release
/// moves the code that only it uses to that chunk. Leptos's `#[lazy]` would panic on a failed
/// download.
macro_rules! lazy {
    ($(fn $name:ident($($prop:ident: $type:ty),*) in $chunk:ident $view:block)+) => {$(
        #[cfg(all(split, not(test)))]
        #[leptos::wasm_split::wasm_split($chunk, fallible, wasm_split_path = ::leptos::wasm_split)]
        fn $name($($prop: $type),*) -> $crate::ui::Loaded {
            $crate::ui::loaded(move || $view)
        }

        #[cfg(not(all(split, not(test))))]
        async fn $name($($prop: $type),*) -> $crate::ui::Loaded {
            $crate::ui::loaded(move || $view)
        }
    )+};
}
pub(crate) use lazy;

/// Only lazy views read what earlier releases stored in other forms, so the first of them migrates
/// it. At the app's start, that would add 8 KB to the main file.
pub fn loaded<V: IntoView>(view: impl FnOnce() -> V + Clone + Send + Sync + 'static) -> Loaded {
    Ok(ViewFn::from(move || {
        let services = use_services();
        services.lasting(|| migrate_games(services.store));
        view.clone()().into_any()
    }))
}

/// `assets/loader.js` tries until the code has come, and tells the player of any trouble.
#[component]
pub fn Lazy<Code: Future<Output = Loaded> + 'static>(
    load: impl FnOnce() -> Code,
    #[prop(optional, into)] fallback: ViewFn,
) -> impl IntoView {
    once_loaded(Box::pin(load()), fallback)
}

fn once_loaded(mut code: Task<Loaded>, fallback: ViewFn) -> AnyView {
    // A resource would be empty for a moment even if the code is here already, and the page would
    // flash.
    if let Some(view) = code.as_mut().now_or_never() {
        return untrack(|| view.unwrap_or(fallback).run());
    }
    let loaded = RwSignal::new(None);
    spawn_local(async move { _ = loaded.try_set(code.await.ok()) });
    let current = move || {
        let view = loaded.get().unwrap_or(fallback.clone());
        untrack(|| view.run())
    };
    current.into_any()
}

#[component]
pub fn Loading() -> impl IntoView {
    view! { <p class="loading">"Carregando…"</p> }
}
