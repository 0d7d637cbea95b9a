//! One browser tab that does nothing until a test tells it to.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Mutex, MutexGuard};

use futures::channel::oneshot;
use rules::BrowserKind;
use rules::testing::{MEANINGS, WORD_LISTS, noon};
use unicode_normalization::UnicodeNormalization;

use super::{Event, Listener, Reply, Shared, Task};

const RAND: &str = "/rand";

/// A request that waits for the test to answer it.
pub async fn get(fake: &Fake, url: &str) -> Option<Reply> {
    let (sender, receiver) = oneshot::channel();
    fake.tab().requests.push(url.into());
    fake.tab().unanswered.push_back((url.into(), sender));
    receiver.await.unwrap()
}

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
    pub is_touch_screen: bool,
    pub vibrations: usize,
    seed: u64,
}

#[derive(Default)]
struct Tab {
    hash: String,
    typed_on_frame: Option<(i64, String)>,
    listeners: Vec<&'static Listener>,
    requests: Vec<String>,
    unanswered: VecDeque<(String, oneshot::Sender<Option<Reply>>)>,
    /// Each with the milliseconds that it has left.
    sleepers: Vec<(u32, oneshot::Sender<()>)>,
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
        Self::on(
            Box::leak(Box::new(
                Machine {
                    now: noon(25),
                    ..Machine::default()
                }
                .into(),
            )),
            hash,
        )
    }

    /// Another tab, or this one reloaded. It hears nothing from the others until it wakes.
    pub fn new_tab(&self, hash: &str) -> &'static Self {
        Self::on(self.machine, hash)
    }

    fn on(machine: &'static Mutex<Machine>, hash: &str) -> &'static Self {
        let tab = Tab {
            hash: hash.into(),
            ..Tab::default()
        }
        .into();
        Box::leak(Box::new(Self { machine, tab }))
    }

    pub fn machine(&self) -> MutexGuard<'_, Machine> {
        self.machine.lock().unwrap()
    }

    fn tab(&self) -> MutexGuard<'_, Tab> {
        self.tab.lock().unwrap()
    }

    pub fn requests(&self) -> Vec<String> {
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
        self.finish(Some(Reply {
            status,
            body: body.into(),
        }));
    }

    /// Answers one request for a file of the site, if any is open.
    pub fn serve_file(&self) -> bool {
        let mut tab = self.tab();
        let place = tab
            .unanswered
            .iter()
            .position(|(url, _)| !url.starts_with(RAND));
        let Some((name, request)) = place.and_then(|it| tab.unanswered.remove(it)) else {
            return false;
        };
        let body = if name == "meanings" {
            MEANINGS
        } else {
            WORD_LISTS
        };
        request
            .send(Some(Reply {
                status: 200,
                body: body.into(),
            }))
            .is_ok()
    }

    pub fn fail(&self) {
        self.finish(None);
    }

    fn finish(&self, outcome: Option<Reply>) {
        assert!(self.open_requests() > 0, "no request is open");
        self.tab()
            .unanswered
            .pop_front()
            .unwrap()
            .1
            .send(outcome)
            .unwrap();
    }

    pub fn set_now(&self, unix_seconds: i64) {
        self.machine().now = unix_seconds;
        self.emit(&Event::TimePassed);
    }

    pub fn emit(&self, event: &Event) {
        let listeners = self.tab().listeners.clone();
        listeners.iter().for_each(|hear| hear(event));
    }

    pub fn type_on_frame(&self, at: i64, keys: &str) {
        self.tab().typed_on_frame = Some((at, keys.into()));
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

    /// Lets that much time pass for whatever sleeps.
    pub fn wait(&self, millis: u32) {
        let sleepers = std::mem::take(&mut self.tab().sleepers);
        for (left, sleeper) in sleepers {
            match left.saturating_sub(millis) {
                0 => _ = sleeper.send(()),
                left => self.tab().sleepers.push((left, sleeper)),
            }
        }
    }
}

/// What the app calls, as on `Browser`. One value stands for all of its parts.
impl Fake {
    pub fn clock(&self) -> &Self {
        self
    }

    pub fn device(&self) -> &Self {
        self
    }

    pub fn page(&self) -> &Self {
        self
    }

    pub fn sharing(&self) -> &Self {
        self
    }

    pub fn site(&self) -> &Self {
        self
    }

    pub fn storage(&self) -> &Self {
        self
    }

    pub fn of_page() -> &'static Self {
        Self::new("")
    }

    pub async fn site_file(&self, name: &str) -> String {
        get(self, name).await.unwrap().body
    }

    pub async fn fetch_the_rest(&self) {}

    pub fn rand_endpoint(&self) -> Option<String> {
        (!self.machine().lacks_rand_api).then(|| RAND.into())
    }

    pub fn follow_dialogs(&self) {}

    pub fn sleep(&self, millis: u32) -> Task<()> {
        if millis == 0 {
            return Box::pin(async {});
        }
        let (sender, receiver) = oneshot::channel();
        self.tab().sleepers.push((millis, sender));
        Box::pin(async { receiver.await.unwrap() })
    }

    pub fn now(&self) -> i64 {
        self.machine().now
    }

    pub fn random_below(&self, bound: u32) -> u32 {
        let mut machine = self.machine();
        machine.seed += 1;
        fastrand::Rng::with_seed(machine.seed).u32(..bound)
    }

    pub fn read(&self, key: &str) -> Option<String> {
        self.tab().reads.push(key.into());
        let is_blocked = self.machine().storage_state == StorageState::Blocked;
        (!is_blocked).then(|| self.stored(key))
    }

    pub fn write(&self, key: &str, value: &str) -> bool {
        let shrinks = value.len() < self.stored(key).len();
        let mut machine = self.machine();
        let works = match machine.storage_state {
            StorageState::Working => true,
            StorageState::Full => shrinks,
            StorageState::Blocked => false,
        };
        if works {
            machine.storage.insert(key.into(), value.into());
        }
        works
    }

    pub fn listen(&self, listener: Listener) {
        self.tab().listeners.push(Box::leak(Box::new(listener)));
    }

    pub fn hash(&self) -> String {
        self.tab().hash.clone()
    }

    pub fn go_to(&self, hash: &str) {
        self.tab().hash = hash.into();
        self.emit(&Event::Navigated);
    }

    pub fn address(&self) -> String {
        format!("https://palpite.test/?from=chat{}", self.hash())
    }

    pub fn can_share(&self) -> bool {
        !self.machine().cannot_share
    }

    pub fn share(&self, text: &str) -> Task<Shared> {
        self.tab().handed_out = text.into();
        Box::pin(std::future::ready(if self.can_share() {
            Shared::Offered
        } else {
            Shared::Failed
        }))
    }

    pub fn is_touch_screen(&self) -> bool {
        self.machine().is_touch_screen
    }

    pub fn can_vibrate(&self) -> bool {
        self.is_touch_screen()
    }

    pub fn vibrate(&self) {
        self.machine().vibrations += 1;
    }

    pub fn asks_for_contrast(&self) -> bool {
        self.machine().asks_for_contrast
    }

    pub fn keys(&self) -> Vec<String> {
        self.machine().storage.keys().cloned().collect()
    }

    pub fn remove(&self, key: &str) {
        self.machine().storage.remove(key);
    }

    pub fn is_persistent(&self) -> Task<bool> {
        Box::pin(std::future::ready(self.machine().is_persistent))
    }

    pub fn ask_to_persist(&self) -> Task<bool> {
        self.machine().is_persistent = true;
        self.is_persistent()
    }

    pub fn browser_kind(&self) -> BrowserKind {
        BrowserKind::of(self.machine().user_agent, false)
    }

    /// In Brasília.
    pub fn utc_offset(&self) -> i64 {
        -3 * 3600
    }

    pub fn local_hour(&self) -> u32 {
        (self.now() / 3600 - 3).rem_euclid(24) as u32
    }

    pub fn download(&self, _: &str, _: &str, text: &str) {
        self.tab().handed_out = text.into();
    }

    pub fn can_share_files(&self) -> bool {
        !self.machine().cannot_share
    }

    pub fn share_file(&self, _: &str, text: &str) -> Task<Shared> {
        self.share(text)
    }

    pub fn share_poster(&self, shapes: &[rules::share::Shape]) -> Task<Shared> {
        self.share(&format!("{shapes:?}"))
    }

    pub fn copy(&self, text: &str) -> Task<Shared> {
        self.tab().handed_out = text.into();
        let outcome = if self.machine().cannot_share {
            Shared::Failed
        } else {
            Shared::Copied
        };
        Box::pin(std::future::ready(outcome))
    }

    pub fn paste(&self) -> Task<Option<String>> {
        Box::pin(std::future::ready(Some(self.handed_out())))
    }

    pub fn set_data(&self, _: &str, _: &str) {}

    pub fn show_page(&self, _: &str, _: &str) {}

    pub fn remove_frame(&self) -> Option<(i64, String)> {
        self.tab().typed_on_frame.take()
    }

    pub fn normalize(&self, text: &str) -> String {
        text.nfc().collect()
    }
}
