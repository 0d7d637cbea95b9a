//! A platform that does nothing until a test tells it to.
// The native and the browser suites each use a part of it.
#![cfg_attr(target_arch = "wasm32", allow(dead_code))]

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use futures::channel::oneshot;

use super::{NoReply, Platform, Remote, Reply, Task};

pub struct Fake(Mutex<World>);

#[derive(Default)]
struct World {
    requests: Vec<Remote>,
    unanswered: VecDeque<oneshot::Sender<Result<Reply, NoReply>>>,
    sleepers: Vec<oneshot::Sender<()>>,
    seed: u64,
}

impl Fake {
    pub fn new() -> &'static Self {
        Box::leak(Box::new(Self(Mutex::default())))
    }

    fn world(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap()
    }

    pub fn requests(&self) -> Vec<Remote> {
        self.world().requests.clone()
    }

    /// Answers the oldest open request.
    pub fn reply(&self, status: u16, body: &str) {
        self.finish(Ok(Reply { status, body: body.into() }));
    }

    pub fn fail(&self, cause: NoReply) {
        self.finish(Err(cause));
    }

    fn finish(&self, outcome: Result<Reply, NoReply>) {
        let request = self.world().unanswered.pop_front().expect("an open request");
        request.send(outcome).unwrap();
    }

    pub fn wake_sleepers(&self) {
        let sleepers = std::mem::take(&mut self.world().sleepers);
        sleepers.into_iter().for_each(|sleeper| _ = sleeper.send(()));
    }
}

impl Platform for Fake {
    fn get(&self, remote: Remote) -> Task<Result<Reply, NoReply>> {
        let (sender, receiver) = oneshot::channel();
        let mut world = self.world();
        world.requests.push(remote);
        world.unanswered.push_back(sender);
        Box::pin(async { receiver.await.unwrap() })
    }

    fn sleep(&self, _: Duration) -> Task<()> {
        let (sender, receiver) = oneshot::channel();
        self.world().sleepers.push(sender);
        Box::pin(async { receiver.await.unwrap() })
    }

    fn random_below(&self, bound: u32) -> u32 {
        let mut world = self.world();
        world.seed += 1;
        fastrand::Rng::with_seed(world.seed).u32(..bound)
    }
}
