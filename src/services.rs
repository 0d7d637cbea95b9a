use crate::backup::Backup;
use crate::platform::Host;
use crate::settings::Settings;
use crate::storage::Store;
use crate::{number, word};

/// What both games are given, wired together once.
#[derive(Clone, Copy)]
pub struct Services {
    pub host: Host,
    pub store: Store,
    pub settings: Settings,
    pub backup: Backup,
}

impl Services {
    pub fn new(host: Host) -> Self {
        let store = Store::new(host);
        let backup = Backup { host, store, words: &word::RESULTS, numbers: &number::RESULTS };
        Self { host, store, settings: Settings::new(store), backup }
    }
}
