//! An executor that runs only when a test says so, which keeps every test synchronous.

use std::cell::RefCell;

use any_spawner::{CustomExecutor, Executor, PinnedFuture, PinnedLocalFuture};
use futures::executor::{LocalPool, LocalSpawner};
use futures::task::LocalSpawnExt;
use leptos::prelude::*;
use leptos::reactive::diagnostics::SpecialNonReactiveZone;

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
    let owner = Owner::new_root(None);
    // Tests read signals as event handlers do, where Leptos does not warn of it.
    std::mem::forget((owner, SpecialNonReactiveZone::enter()));
}

pub fn settle() {
    POOL.with_borrow_mut(LocalPool::run_until_stalled);
}
