use std::future::ready;

use gloo_timers::callback::Interval;
use gloo_timers::future::TimeoutFuture;
use js_sys::{JsString, Object, Promise, Reflect};
use leptos::prelude::{document, window};
use rules::BrowserKind;
use rules::links::Page;
use rules::share::Shape;
use wasm_bindgen::prelude::*;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{
    Event, Listener, Shared, StorageRefused, Task, back, dom, double_press, files, sharing,
};

const VIBRATION_MILLIS: u32 = 12;

pub struct Browser;

impl Browser {
    /// It lives as long as the page, so state that holds it stays `Copy`.
    pub fn of_page() -> &'static Self {
        &Self
    }

    /// The text of one of the site's files. `assets/loader.js` tries until it has come.
    pub async fn site_file(&self, name: &str) -> String {
        load_text(name).await.as_string().unwrap_or_default()
    }

    /// Waits for the page to be playable, and then for all the other files.
    pub async fn fetch_the_rest(&self) {
        fetch_the_rest().await;
    }

    /// `None` in a site built with `RAND_URL=device`.
    pub fn rand_endpoint(&self) -> Option<String> {
        dom::by_id("rand-url")?.get_attribute("content").filter(|url| url != "device")
    }

    pub fn sleep(&self, millis: u32) -> Task<()> {
        Box::pin(TimeoutFuture::new(millis))
    }

    /// Unix time in seconds.
    pub fn now(&self) -> i64 {
        (js_sys::Date::now() / 1000.0).floor() as i64
    }

    pub fn local_hour(&self) -> u32 {
        js_sys::Date::new_0().get_hours()
    }

    /// How many seconds the player's clock is ahead of UTC.
    pub fn utc_offset(&self) -> i64 {
        -60 * js_sys::Date::new_0().get_timezone_offset() as i64
    }

    /// A uniform number in `0..bound`.
    pub fn random_below(&self, bound: u32) -> u32 {
        (js_sys::Math::random() * f64::from(bound)) as u32
    }

    /// Empty if nothing is stored there.
    pub fn read(&self, key: &str) -> Result<String, StorageRefused> {
        get_item(key).map(|value| value.map(copy_in).unwrap_or_default()).or(Err(StorageRefused))
    }

    pub fn write(&self, key: &str, value: &str) -> Result<(), StorageRefused> {
        set_item(key, value).or(Err(StorageRefused))
    }

    pub fn remove(&self, key: &str) {
        _ = remove_item(key);
    }

    /// Every key in storage, other sites' on this origin too.
    pub fn keys(&self) -> Vec<String> {
        let Ok(Some(storage)) = window().local_storage() else { return Vec::new() };
        Object::keys(&storage).iter().filter_map(|key| key.as_string()).collect()
    }

    /// Whether the browser has promised not to clear storage by itself.
    pub fn is_persistent(&self) -> Task<bool> {
        promised(persisted())
    }

    pub fn ask_to_persist(&self) -> Task<bool> {
        promised(persist())
    }

    pub fn listen(&self, listener: Listener) {
        let listener = &*Box::leak(listener);
        let hear = Closure::<dyn Fn(JsValue)>::new(move |event| {
            events_in(&event).iter().for_each(listener)
        });
        for name in ["storage", "hashchange", "popstate", "visibilitychange", "pagehide"] {
            _ = window().add_event_listener_with_callback(name, hear.as_ref().unchecked_ref());
        }
        hear.forget();
        back::start();
        double_press::guard();
        Interval::new(1000, || listener(&Event::TimePassed)).forget();
    }

    /// Once the views have caught up, scrolls as little as will show such an element, in the
    /// topmost dialog if it has one.
    pub async fn reveal(&self, selector: &str) {
        self.sleep(0).await;
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        let in_dialog = dom::find(&format!("dialog:not(:has(dialog)) {selector}"));
        if let Some(element) = in_dialog.or(dom::find(selector)) {
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    }

    /// Names the page for the browser and the styles, and starts it at its top.
    pub fn show_page(&self, page: Page, title: &str) {
        document().set_title(&format!("{title} · Palpite"));
        set_on_root("page", page.name());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// Removes the static frame of `assets/frame.js`. If it was this hash's, gives the Unix time of
    /// the first key pressed on it, and the keys.
    pub fn remove_frame(&self) -> Option<(i64, String)> {
        let frame = dom::find(".frame")?;
        frame.remove();
        let data = |name| frame.get_attribute(name);
        data("data-hash").filter(|hash| *hash == self.hash())?;
        Some((data("data-since")?.parse().ok()?, data("data-typed")?))
    }

    /// Makes one character of a letter and its accent, as keyboards do and some files do not.
    pub fn normalize(&self, text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub fn hash(&self) -> String {
        window().location().hash().unwrap_or_default()
    }

    pub fn go_to(&self, hash: &str) {
        back::leave_dialogs_for(hash.into());
    }

    /// For after a dialog has opened or closed, so that Back closes it and nothing else.
    pub fn follow_dialogs(&self) {
        back::follow_dialogs();
    }

    /// The full address of one of our routes.
    pub fn link_to(&self, hash: &str) -> String {
        let page = window().location().href().unwrap_or_default();
        [page.split(['?', '#']).next().unwrap_or_default(), hash].concat()
    }

    pub fn can_share(&self) -> bool {
        of_navigator("share").is_function()
    }

    pub fn share(&self, text: &str) -> Task<Shared> {
        sharing::offer_text(text)
    }

    pub fn can_share_files(&self) -> bool {
        sharing::can_offer(&files::to_share("teste.txt", "teste"))
    }

    pub fn share_file(&self, file_name: &str, text: &str) -> Task<Shared> {
        sharing::offer(&files::to_share(file_name, text))
    }

    pub fn share_poster(&self, shapes: &[Shape]) -> Task<Shared> {
        match super::poster::paint(shapes) {
            Some(file) => sharing::offer(&files::share_data(&file)),
            None => Box::pin(ready(Shared::Failed)),
        }
    }

    pub fn copy(&self, text: &str) -> Task<Shared> {
        sharing::copy(text)
    }

    pub fn paste(&self) -> Task<Option<String>> {
        sharing::paste()
    }

    pub fn download(&self, file_name: &str, media_type: &str, text: &str) {
        files::download(file_name, media_type, text);
    }

    pub fn browser_kind(&self) -> BrowserKind {
        // An app on an iPhone's Home Screen says so in the first way only.
        let is_installed = of_navigator("standalone").is_truthy()
            || dom::matches_media("(display-mode: standalone)");
        let mut user_agent = window().navigator().user_agent().unwrap_or_default();
        // The first is Android's, and the second an iPhone's.
        let marks = ["TelegramWebview", "TelegramWebviewProxy"];
        if marks.iter().any(|&mark| Reflect::has(&window(), &mark.into()) == Ok(true)) {
            user_agent.push_str(" TelegramWebview");
        }
        BrowserKind::of(&user_agent, is_installed)
    }

    pub fn is_touch_screen(&self) -> bool {
        dom::matches_media("(pointer: coarse)")
    }

    pub fn asks_for_contrast(&self) -> bool {
        dom::matches_media("(prefers-contrast: more)")
    }

    /// A desktop's Chrome has the call, and nothing to shake.
    pub fn can_vibrate(&self) -> bool {
        of_navigator("vibrate").is_function()
            && self.is_touch_screen()
            && self.browser_kind().vibrates()
    }

    pub fn vibrate(&self) {
        _ = vibrate(VIBRATION_MILLIS);
    }

    /// Sets a `data-` attribute of the document, for the page's scripts to read.
    pub fn tell_page(&self, name: &str, value: &str) {
        set_on_root(name, value);
    }
}

/// What one of the window's events means to us.
fn events_in(event: &JsValue) -> Vec<Event> {
    let text = |property| text_at(event, property).unwrap_or_default();
    match text("type").as_str() {
        "storage" if Reflect::get(event, &"newValue".into()).is_ok_and(|value| value.is_null()) => {
            vec![Event::Removed(text("key"))]
        }
        "storage" => vec![Event::Stored(text("key"))],
        "popstate" if back::follow_history() => Vec::new(),
        "hashchange" | "popstate" => vec![Event::Navigated],
        // A sleeping tab misses events, and catches up when it shows.
        "visibilitychange" if !document().hidden() => {
            vec![Event::Stored(String::new()), Event::TimePassed]
        }
        _ => vec![Event::Hidden],
    }
}

fn set_on_root(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute(&format!("data-{name}"), value);
    }
}

fn of_navigator(property: &str) -> JsValue {
    Reflect::get(&window().navigator(), &property.into()).unwrap_or_default()
}

fn promised(call: Result<Promise, JsValue>) -> Task<bool> {
    Box::pin(async { sharing::finish(call).await.is_ok_and(|answer| answer.is_truthy()) })
}

pub fn text_at(object: &JsValue, property: &str) -> Option<String> {
    Reflect::get(object, &property.into()).ok()?.dyn_into().ok().map(copy_in)
}

/// wasm-bindgen would copy a long history a character at a time. The encoder is quicker.
fn copy_in(text: JsString) -> String {
    String::from_utf8(TextEncoder::new().encode(&text)).unwrap_or_default()
}

// Those that catch may be blocked or missing, as on plain HTTP.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<JsString>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persisted() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(millis: u32) -> Result<(), JsValue>;

    #[wasm_bindgen(js_namespace = loader, js_name = text)]
    async fn load_text(name: &str) -> JsValue;
    #[wasm_bindgen(js_namespace = loader, js_name = fetchTheRest)]
    async fn fetch_the_rest();

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;
}

#[cfg(all(test, target_arch = "wasm32"))]
mod tests {

    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn text_comes_back_from_real_storage_until_it_is_removed() {
        Browser.write("palpite.test", "maçã 🙂\n").unwrap();
        assert_eq!(Browser.read("palpite.test").unwrap(), "maçã 🙂\n");
        assert!(Browser.keys().contains(&"palpite.test".into()));
        Browser.remove("palpite.test");
        assert_eq!(Browser.read("palpite.test").unwrap(), "");
    }
}
