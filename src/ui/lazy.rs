//! Views whose code is downloaded when they are first shown.

use futures::FutureExt;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::SplitLoaderError;

use crate::platform::Task;
use crate::services::{Services, use_services};

const PATIENCE_MILLIS: u32 = 15_000;

/// `fn name(props) in chunk { view }` declares an async function for [`Lazy`] to load. A release
/// moves the code that only it uses to that chunk. Leptos's `#[lazy]` would panic on a failed download.
macro_rules! lazy {
    ($($visibility:vis fn $name:ident($($prop:ident: $type:ty),*) in $chunk:ident $view:block)+) => {$(
        #[cfg(all(split, not(test)))]
        #[leptos::wasm_split::wasm_split($chunk, fallible, wasm_split_path = ::leptos::wasm_split)]
        $visibility fn $name($($prop: $type),*) -> Result<ViewFn, leptos::wasm_split::SplitLoaderError> {
            Ok(ViewFn::from(move || $view))
        }

        #[cfg(not(all(split, not(test))))]
        $visibility async fn $name($($prop: $type),*) -> Result<ViewFn, leptos::wasm_split::SplitLoaderError> {
            Ok(ViewFn::from(move || $view))
        }
    )+};
}
pub(crate) use lazy;

#[component]
pub fn Lazy<Code>(
    load: impl Fn() -> Code + 'static,
    #[prop(optional, into)] fallback: ViewFn,
    /// Another part of the page will say so if the download fails.
    #[prop(optional)]
    is_quiet: bool,
) -> impl IntoView
where
    Code: Future<Output = Result<ViewFn, SplitLoaderError>> + 'static,
{
    loaded_view(Box::new(move || Box::pin(load())), fallback, is_quiet)
}

type Load = Box<dyn Fn() -> Task<Result<ViewFn, SplitLoaderError>>>;

fn loaded_view(load: Load, fallback: ViewFn, is_quiet: bool) -> impl IntoView {
    let Services { platform, retry, .. } = use_services();
    // A resource would be empty for a moment even if the code is here already, and the page would flash.
    let code = RwSignal::new(load().now_or_never().and_then(Result::ok));
    let (is_missing, is_stalled) =
        (move || matches!(code.try_get_untracked(), Some(None)), RwSignal::new(false));
    Effect::new(move || {
        if !is_missing() {
            return;
        }
        retry.track();
        let attempt = load();
        spawn_local(async move {
            match attempt.await {
                Ok(view) if is_missing() => code.set(Some(view)),
                _ => _ = is_stalled.try_set(true),
            }
        });
    });
    spawn_local(async move {
        while is_missing() {
            platform.sleep(PATIENCE_MILLIS).await;
            is_stalled.try_set(true);
            retry.notify();
        }
    });

    let waiting = move || {
        view! {
            {fallback.run()}
            <Show when=move || is_stalled.get() && !is_quiet>
                <p class="notice stalled" role="alert">
                    "Esta parte não carregou. Confira a conexão."
                    <button on:click=move |_| retry.notify()>"TENTAR DE NOVO"</button>
                </p>
            </Show>
        }
    };
    view! {
        <Show when=move || code.read().is_some() fallback=waiting>
            {untrack(|| code.get().map(|view| view.run()))}
        </Show>
    }
}

#[component]
pub fn Loading() -> impl IntoView {
    view! { <h1 class="loading">"Carregando…"</h1> }
}
