//! APAGAR TUDO, in this tab or another.

use leptos::prelude::*;

use super::Store;

/// Other sites may share this origin.
pub const OUR_KEYS: &str = "palpite.";

impl Store {
    pub fn erase(self) {
        let storage = self.platform.storage();
        for key in storage
            .keys()
            .iter()
            .filter(|key| key.starts_with(OUR_KEYS))
        {
            storage.remove(key);
        }
        self.follow_removal("");
    }

    /// Only erasing removes a key of ours. Says whether it was one.
    pub fn follow_removal(self, key: &str) -> bool {
        let is_ours = key.is_empty() || key.starts_with(OUR_KEYS);
        if is_ours {
            for (collection, _) in self.waiting.get_value() {
                self.set_waiting(collection, String::new());
            }
            self.recover();
            self.erased.notify();
            self.follow_change("");
        }
        is_ours
    }
}
