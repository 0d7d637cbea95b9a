//! Lines that storage refused, each after its shelf's key, in the page's memory.

use rules::records::shelf::{self, id_of, rest_of};

use crate::platform::Platform;

const WAITING: &str = "waiting";

#[derive(Clone, Copy)]
pub struct Waiting(pub &'static Platform);

impl Waiting {
    pub fn is_empty(self) -> bool {
        self.0.recall(WAITING).is_empty()
    }

    /// Starts with a line break, so that it can follow any text.
    pub fn on(self, key: &str) -> String {
        let mut body = String::from("\n");
        for line in shelf::lines(&self.0.recall(WAITING)).filter(|line| id_of(line) == key) {
            body.extend([rest_of(line), "\n"]);
        }
        body
    }

    pub fn set(self, key: &str, body: &str) {
        let mut all = shelf::filter(&self.0.recall(WAITING), &|line| id_of(line) != key);
        all.extend(shelf::lines(body).flat_map(|line| [key, " ", line, "\n"]));
        self.0.remember(WAITING, &all);
    }

    pub fn clear(self) {
        self.0.remember(WAITING, "");
    }
}
