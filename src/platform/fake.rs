//! One browser tab that does nothing until a test tells it to.

// The native and the browser suites each use a part of it.
#![cfg_attr(target_arch = "wasm32", allow(dead_code))]

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Mutex, MutexGuard};

use futures::channel::oneshot;
use rules::keeping::Habitat;
use rules::testing::{MEANINGS, WORD_LISTS, noon};

use super::{
    Device, Listener, NoReply, Platform, Remote, Reply, Shared, StorageRefused, Task, Topic,
};

pub struct Fake {
    machine: &'static Mutex<Machine>,
    tab: Mutex<Tab>,
}

/// What all the tabs of one device share.
#[derive(Default)]
pub struct Machine {
    pub now: i64,
    pub storage: BTreeMap<String, String>,
    pub storage_state: StorageState,
    pub lacks_rand_api: bool,
    pub asks_for_contrast: bool,
    pub user_agent: &'static str,
    pub is_persistent: bool,
    pub cannot_share: bool,
    seed: u64,
}

#[derive(Default)]
struct Tab {
    hash: String,
    memory: BTreeMap<String, String>,
    listeners: Vec<(Topic, &'static Listener)>,
    requests: Vec<Remote>,
    unanswered: VecDeque<(Remote, oneshot::Sender<Result<Reply, NoReply>>)>,
    sleepers: Vec<oneshot::Sender<()>>,
    reads: Vec<String>,
    handed_out: String,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum StorageState {
    #[default]
    Working,
    Full,
    Blocked,
}

impl Fake {
    /// A new device, at noon on day 25.
    pub fn new(hash: &str) -> &'static Self {
        Self::on(Box::leak(Box::new(Machine { now: noon(25), ..Machine::default() }.into())), hash)
    }

    /// Another tab, or this one reloaded. It hears nothing from the others until it wakes.
    pub fn new_tab(&self, hash: &str) -> &'static Self {
        Self::on(self.machine, hash)
    }

    fn on(machine: &'static Mutex<Machine>, hash: &str) -> &'static Self {
        let tab = Tab { hash: hash.into(), ..Tab::default() }.into();
        Box::leak(Box::new(Self { machine, tab }))
    }

    pub fn machine(&self) -> MutexGuard<'_, Machine> {
        self.machine.lock().unwrap()
    }

    fn tab(&self) -> MutexGuard<'_, Tab> {
        self.tab.lock().unwrap()
    }

    pub fn requests(&self) -> Vec<Remote> {
        self.tab().requests.clone()
    }

    /// How many are neither answered nor aborted.
    pub fn open_requests(&self) -> usize {
        let mut tab = self.tab();
        tab.unanswered.retain(|(_, request)| !request.is_canceled());
        tab.unanswered.len()
    }

    /// Answers the oldest open request.
    pub fn reply(&self, status: u16, body: &str) {
        self.finish(Ok(Reply { status, body: body.into() }));
    }

    /// Answers one request for a file of the site, if any is open.
    pub fn serve_file(&self) -> bool {
        let mut tab = self.tab();
        let place = tab.unanswered.iter().position(|(it, _)| !matches!(it, Remote::Rand { .. }));
        let Some((remote, request)) = place.and_then(|it| tab.unanswered.remove(it)) else {
            return false;
        };
        let body = if remote == Remote::Meanings { MEANINGS } else { WORD_LISTS };
        request.send(Ok(Reply { status: 200, body: body.into() })).is_ok()
    }

    pub fn fail(&self, cause: NoReply) {
        self.finish(Err(cause));
    }

    fn finish(&self, outcome: Result<Reply, NoReply>) {
        assert!(self.open_requests() > 0, "no request is open");
        self.tab().unanswered.pop_front().unwrap().1.send(outcome).unwrap();
    }

    pub fn set_now(&self, unix_seconds: i64) {
        self.machine().now = unix_seconds;
        self.announce(Topic::TimePassed, "");
    }

    pub fn stored(&self, key: &str) -> String {
        self.machine().storage.get(key).cloned().unwrap_or_default()
    }

    /// The keys read since the last call.
    pub fn take_reads(&self) -> Vec<String> {
        std::mem::take(&mut self.tab().reads)
    }

    /// The latest text shared, copied or downloaded.
    pub fn handed_out(&self) -> String {
        self.tab().handed_out.clone()
    }

    pub fn wake_sleepers(&self) {
        let sleepers = std::mem::take(&mut self.tab().sleepers);
        sleepers.into_iter().for_each(|sleeper| _ = sleeper.send(()));
    }
}

impl Platform for Fake {
    fn get(&self, remote: Remote) -> Task<Result<Reply, NoReply>> {
        let (sender, receiver) = oneshot::channel();
        let mut tab = self.tab();
        tab.requests.push(remote);
        tab.unanswered.push_back((remote, sender));
        Box::pin(async { receiver.await.unwrap() })
    }

    fn json_number(&self, json: &str, name: &str) -> Option<f64> {
        rules::testing::json_number(json, name)
    }

    fn has_rand_api(&self) -> bool {
        !self.machine().lacks_rand_api
    }

    fn sleep(&self, millis: u32) -> Task<()> {
        if millis == 0 {
            return Box::pin(async {});
        }
        let (sender, receiver) = oneshot::channel();
        self.tab().sleepers.push(sender);
        Box::pin(async { receiver.await.unwrap() })
    }

    fn now(&self) -> i64 {
        self.machine().now
    }

    fn random_below(&self, bound: u32) -> u32 {
        let mut machine = self.machine();
        machine.seed += 1;
        fastrand::Rng::with_seed(machine.seed).u32(..bound)
    }

    fn read(&self, key: &str) -> Result<String, StorageRefused> {
        self.tab().reads.push(key.into());
        let is_blocked = self.machine().storage_state == StorageState::Blocked;
        if is_blocked { Err(StorageRefused) } else { Ok(self.stored(key)) }
    }

    fn write(&self, key: &str, value: &str) -> Result<(), StorageRefused> {
        let mut machine = self.machine();
        if machine.storage_state != StorageState::Working {
            return Err(StorageRefused);
        }
        machine.storage.insert(key.into(), value.into());
        Ok(())
    }

    fn recall(&self, name: &str) -> String {
        self.tab().memory.get(name).cloned().unwrap_or_default()
    }

    fn remember(&self, name: &str, text: &str) {
        self.tab().memory.insert(name.into(), text.into());
    }

    fn announce(&self, topic: Topic, detail: &str) {
        let listeners = self.tab().listeners.clone();
        listeners.iter().filter(|(heard, _)| *heard == topic).for_each(|(_, hear)| hear(detail));
    }

    fn listen(&self, topic: Topic, listener: Listener) {
        self.tab().listeners.push((topic, Box::leak(Box::new(listener))));
    }

    fn hash(&self) -> String {
        self.tab().hash.clone()
    }

    fn go_to(&self, hash: &str) {
        self.tab().hash = hash.into();
        self.announce(Topic::Navigated, "");
    }

    fn link_to(&self, hash: &str) -> String {
        format!("https://palpite.test/{hash}")
    }

    fn share(&self, text: String) -> Task<Shared> {
        self.copy(text)
    }

    fn asks_for_contrast(&self) -> bool {
        self.machine().asks_for_contrast
    }
}

impl Device for Fake {
    fn keys(&self) -> Vec<String> {
        self.machine().storage.keys().cloned().collect()
    }

    fn remove(&self, key: &str) {
        self.machine().storage.remove(key);
    }

    fn is_persistent(&self) -> Task<bool> {
        Box::pin(std::future::ready(self.machine().is_persistent))
    }

    fn ask_to_persist(&self) -> Task<bool> {
        self.machine().is_persistent = true;
        self.is_persistent()
    }

    fn habitat(&self) -> Habitat {
        Habitat::of(self.machine().user_agent, false)
    }

    fn download(&self, _: &str, json: &str) {
        self.tab().handed_out = json.into();
    }

    fn can_share_files(&self) -> bool {
        !self.machine().cannot_share
    }

    fn share_file(&self, _: &str, text: &str) -> Task<Shared> {
        self.copy(text.into())
    }

    fn copy(&self, text: String) -> Task<Shared> {
        self.tab().handed_out = text;
        let outcome = if self.machine().cannot_share { Shared::Failed } else { Shared::Copied };
        Box::pin(std::future::ready(outcome))
    }

    fn paste(&self) -> Task<Option<String>> {
        Box::pin(std::future::ready(Some(self.handed_out())))
    }

    fn show_look(&self, setting: &str, number: usize) {
        self.remember(setting, &number.to_string());
    }
}
