use std::time::Duration;

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

use super::{NoReply, Platform, Remote, Reply, Task, http};

pub struct Browser;

impl Platform for Browser {
    fn get(&self, remote: Remote) -> Task<Result<Reply, NoReply>> {
        Box::pin(http::get(remote))
    }

    fn sleep(&self, duration: Duration) -> Task<()> {
        let millis = duration.as_millis() as i32;
        let timer = js_sys::Promise::new(&mut |wake, _| {
            _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, millis);
        });
        Box::pin(async { _ = JsFuture::from(timer).await })
    }

    fn random_below(&self, bound: u32) -> u32 {
        (js_sys::Math::random() * f64::from(bound)) as u32
    }
}
