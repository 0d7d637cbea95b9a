//! Runs signals, resources and components under plain `cargo test`.

use std::cell::RefCell;

use any_spawner::{CustomExecutor, Executor, PinnedFuture, PinnedLocalFuture};
use futures::executor::{LocalPool, LocalSpawner};
use futures::task::LocalSpawnExt;
use leptos::prelude::*;
use leptos::reactive::diagnostics::SpecialNonReactiveZone;
use scraper::{ElementRef, Html, Selector};

thread_local! {
    static POOL: RefCell<LocalPool> = RefCell::default();
    static SPAWNER: LocalSpawner = POOL.with_borrow(LocalPool::spawner);
}

/// Keeps each test's tasks on its own thread, to run when it calls [`settle`].
struct PerThread;

impl CustomExecutor for PerThread {
    fn spawn(&self, task: PinnedFuture<()>) {
        self.spawn_local(task);
    }

    fn spawn_local(&self, task: PinnedLocalFuture<()>) {
        SPAWNER.with(|spawner| spawner.spawn_local(task)).unwrap();
    }

    fn poll_local(&self) {
        settle();
    }
}

/// Gives this thread an executor and an owner, which last until the test ends.
pub fn start_runtime() {
    _ = Executor::init_custom_executor(PerThread);
    SPAWNER.with(|_| ());
    let owner = Owner::new();
    owner.set();
    // Tests read signals as event handlers do, where Leptos does not warn of it.
    std::mem::forget((owner, SpecialNonReactiveZone::enter()));
}

pub fn settle() {
    POOL.with_borrow_mut(LocalPool::run_until_stalled);
}

/// A component's HTML at one moment.
pub struct Screen(Html);

impl Screen {
    pub fn of<V: IntoView>(component: impl FnOnce() -> V) -> Self {
        settle();
        let owner = Owner::new();
        let html = owner.with(|| component().to_html());
        // Its effects run before it goes.
        settle();
        Self(Html::parse_fragment(&html))
    }

    pub fn part(&self, selector: &str) -> Self {
        Self(Html::parse_fragment(&self.all(selector)[0].html()))
    }

    pub fn all(&self, selector: &str) -> Vec<ElementRef<'_>> {
        self.0.select(&Selector::parse(selector).unwrap()).collect()
    }

    pub fn has(&self, selector: &str) -> bool {
        !self.all(selector).is_empty()
    }

    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector).iter().map(text_of).collect()
    }

    pub fn text(&self, selector: &str) -> String {
        let [text] = self.texts(selector).try_into().expect("exactly one match");
        text
    }

    pub fn attrs(&self, selector: &str, name: &str) -> Vec<&str> {
        self.all(selector).iter().filter_map(|element| element.attr(name)).collect()
    }

    /// Whether the button of that name is enabled, if there is one.
    pub fn button(&self, name: &str) -> Option<bool> {
        let button = self.all("button").into_iter().find(|button| text_of(button) == name)?;
        Some(button.attr("disabled").is_none())
    }
}

fn text_of(element: &ElementRef) -> String {
    element.text().collect::<String>().trim().into()
}
