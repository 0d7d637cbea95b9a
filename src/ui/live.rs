use leptos::prelude::*;

/// A part of a view that follows its signals, as a bare closure would. Every closure type gets its
/// own copy of the code that keeps it up to date; through here they share one, which saves 3.7 KB
/// with brotli.
pub fn live<V: IntoView + 'static>(view: impl Fn() -> V + Send + 'static) -> AnyView {
    let erased: Box<dyn Fn() -> AnyView + Send> = Box::new(move || view().into_any());
    erased.into_any()
}
