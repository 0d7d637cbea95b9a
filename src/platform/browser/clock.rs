use gloo_timers::future::TimeoutFuture;
use js_sys::Date;

pub struct Clock;

impl Clock {
    /// Unix time in seconds.
    pub fn now(&self) -> i64 {
        (Date::now() / 1000.0).floor() as i64
    }

    pub fn local_hour(&self) -> u32 {
        Date::new_0().get_hours()
    }

    /// How many seconds the player's clock is ahead of UTC.
    pub fn utc_offset(&self) -> i64 {
        -60 * Date::new_0().get_timezone_offset() as i64
    }

    pub fn sleep(&self, millis: u32) -> TimeoutFuture {
        TimeoutFuture::new(millis)
    }
}
