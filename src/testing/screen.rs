//! Questions about what is on screen.

use super::Screen;

impl Screen {
    pub fn has(&self, selector: &str) -> bool {
        !self.all(selector).is_empty()
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        let [text] = self.texts(selector).try_into().expect(selector);
        text
    }

    /// Whether the button of that name is enabled, if there is one.
    pub fn button(&self, name: &str) -> Option<bool> {
        let is_among = |selector| self.texts(selector).iter().any(|text| text == name);
        is_among("button").then(|| is_among("button:not([disabled])"))
    }
}
