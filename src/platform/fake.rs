//! A platform that does nothing until a test tells it to.
// The native and the browser suites each use a part of it.
#![cfg_attr(target_arch = "wasm32", allow(dead_code))]

use std::collections::{HashMap, VecDeque};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use futures::channel::oneshot;

use super::{NoReply, Platform, Remote, Reply, Shared, StorageRefused, Task};

pub struct Fake(Mutex<World>);

#[derive(Default)]
struct World {
    requests: Vec<Remote>,
    unanswered: VecDeque<oneshot::Sender<Result<Reply, NoReply>>>,
    sleepers: Vec<oneshot::Sender<()>>,
    seed: u64,
    now: i64,
    storage: HashMap<String, String>,
    storage_state: StorageState,
    reads: Vec<String>,
    handed_out: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum StorageState {
    #[default]
    Working,
    Full,
    Blocked,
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

    pub fn set_now(&self, unix_seconds: i64) {
        self.world().now = unix_seconds;
    }

    pub fn set_storage(&self, state: StorageState) {
        self.world().storage_state = state;
    }

    pub fn stored(&self, key: &str) -> String {
        self.world().storage.get(key).cloned().unwrap_or_default()
    }

    /// The keys read since the last call.
    pub fn take_reads(&self) -> Vec<String> {
        std::mem::take(&mut self.world().reads)
    }

    /// The latest hash gone to, text shared or file downloaded.
    pub fn last_handed_out(&self) -> String {
        self.world().handed_out.last().cloned().unwrap_or_default()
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

    fn now(&self) -> i64 {
        self.world().now
    }

    fn read(&self, key: &str) -> Result<Option<String>, StorageRefused> {
        let mut world = self.world();
        world.reads.push(key.into());
        match world.storage_state {
            StorageState::Blocked => Err(StorageRefused),
            _ => Ok(world.storage.get(key).cloned()),
        }
    }

    fn write(&self, key: &str, value: &str) -> Result<(), StorageRefused> {
        let mut world = self.world();
        if world.storage_state != StorageState::Working {
            return Err(StorageRefused);
        }
        world.storage.insert(key.into(), value.into());
        Ok(())
    }

    fn link_to(&self, hash: &str) -> String {
        format!("https://palpite.test/{hash}")
    }

    fn go_to(&self, hash: &str) {
        self.world().handed_out.push(hash.into());
    }

    fn share(&self, text: String) -> Task<Shared> {
        self.world().handed_out.push(text);
        Box::pin(async { Shared::Copied })
    }

    fn download(&self, _: &str, text: &str) {
        self.world().handed_out.push(text.into());
    }
}
