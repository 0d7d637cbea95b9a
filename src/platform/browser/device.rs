use js_sys::{JsString, Math};
use leptos::prelude::window;
use rules::BrowserKind;
use wasm_bindgen::prelude::*;

use super::property;

const VIBRATION_MILLIS: u32 = 12;

/// What the phone or computer is, and can do.
pub struct Device;

impl Device {
    /// A uniform number in `0..bound`.
    pub fn random_below(&self, bound: u32) -> u32 {
        (Math::random() * f64::from(bound)) as u32
    }

    /// Makes one character of a letter and its accent, as keyboards do and some files do not.
    pub fn normalize(&self, text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub fn browser_kind(&self) -> BrowserKind {
        let navigator = window().navigator();
        // An app on an iPhone's Home Screen is detected only by `navigator.standalone`.
        let is_installed = property(&navigator, "standalone").is_truthy()
            || matches_media("(display-mode: standalone)");
        let mut user_agent = navigator.user_agent().unwrap_or_default();
        // Telegram defines the first of these globals on Android, and the second on iPhones.
        let marks = ["TelegramWebview", "TelegramWebviewProxy"];
        if marks
            .iter()
            .any(|mark| !property(&window(), mark).is_undefined())
        {
            user_agent.push_str(" TelegramWebview");
        }
        BrowserKind::of(&user_agent, is_installed)
    }

    pub fn is_touch_screen(&self) -> bool {
        matches_media("(pointer: coarse)")
    }

    pub fn asks_for_contrast(&self) -> bool {
        matches_media("(prefers-contrast: more)")
    }

    /// A desktop's Chrome has the function, but no motor.
    pub fn can_vibrate(&self) -> bool {
        property(&window().navigator(), "vibrate").is_function()
            && self.is_touch_screen()
            && self.browser_kind().vibrates()
    }

    pub fn vibrate(&self) {
        _ = vibrate(VIBRATION_MILLIS);
    }
}

#[wasm_bindgen]
extern "C" {
    /// It may be missing, which web-sys's own binding would turn into an uncaught exception.
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(millis: u32) -> Result<(), JsValue>;
}

fn matches_media(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(query)) if query.matches())
}
