//! Leptos's `<Show>` and `<For>`, with the same props. Leptos compiles each use of them apart, and
//! through here all share one copy: with `Keyed`, 7 KB less with brotli in the number game.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;

use leptos::control_flow;
use leptos::prelude::*;

type Closure<T> = Box<dyn Fn() -> T + Send + Sync>;
/// A key, and how to draw its item.
type Item = (u64, Box<dyn FnOnce() -> AnyView + Send>);

#[component]
pub fn Show(
    when: impl Fn() -> bool + Send + Sync + 'static,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    fn show(when: Closure<bool>, fallback: ViewFn, children: ChildrenFn) -> AnyView {
        view! { <control_flow::Show when fallback>{children()}</control_flow::Show> }.into_any()
    }
    show(Box::new(when), fallback, children)
}

#[component]
pub fn For<T, Items, Key, V>(
    each: impl Fn() -> Items + Send + Sync + 'static,
    key: fn(&T) -> Key,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Send + 'static,
    Items: IntoIterator<Item = T>,
    Key: Hash + 'static,
    V: IntoView + 'static,
{
    fn list(each: Closure<Vec<Item>>) -> AnyView {
        let (key, children) = (|item: &Item| item.0, |item: Item| untrack(item.1));
        view! { <control_flow::For each key children /> }.into_any()
    }
    let children = Arc::new(children);
    let erase = move |item: T| -> Item {
        let (key, children) =
            (BuildHasherDefault::<DefaultHasher>::new().hash_one(key(&item)), children.clone());
        (key, Box::new(move || children(item).into_any()))
    };
    list(Box::new(move || each().into_iter().map(&erase).collect()))
}
