//! Views whose code is downloaded when they are first shown.

use futures::FutureExt;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::SplitLoaderError;

use crate::platform::Task;

/// `fn name(props) in chunk { view }` declares an async function for [`Lazy`] to load. A release
/// moves the code that only it uses to that chunk. Leptos's `#[lazy]` would panic on a failed
/// download.
macro_rules! lazy {
    ($(fn $name:ident($($prop:ident: $type:ty),*) in $chunk:ident $view:block)+) => {$(
        #[cfg(all(split, not(test)))]
        #[leptos::wasm_split::wasm_split($chunk, fallible, wasm_split_path = ::leptos::wasm_split)]
         fn $name($($prop: $type),*) -> Result<ViewFn, leptos::wasm_split::SplitLoaderError> {
            Ok(ViewFn::from(move || {
                $(let $prop = Clone::clone(&$prop);)*
                $view
            }))
        }

        #[cfg(not(all(split, not(test))))]
         async fn $name($($prop: $type),*) -> Result<ViewFn, leptos::wasm_split::SplitLoaderError> {
            Ok(ViewFn::from(move || {
                $(let $prop = Clone::clone(&$prop);)*
                $view
            }))
        }
    )+};
}
pub(crate) use lazy;

/// `assets/loader.js` tries until the code has come, and tells the player of any trouble.
#[component]
pub fn Lazy<Code>(
    load: impl FnOnce() -> Code,
    #[prop(optional, into)] fallback: ViewFn,
) -> impl IntoView
where
    Code: Future<Output = Result<ViewFn, SplitLoaderError>> + 'static,
{
    once_loaded(Box::pin(load()), fallback)
}

fn once_loaded(mut code: Task<Result<ViewFn, SplitLoaderError>>, fallback: ViewFn) -> AnyView {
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
