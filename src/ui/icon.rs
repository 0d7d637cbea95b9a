//! Line drawings, each a path in a 24 x 24 box.

use leptos::prelude::*;

pub const BACKSPACE: &str = "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6";
pub const CHART: &str = "M5 20v-7M12 20V4M19 20V9";
pub const CHECK: &str = "m5 13 4 4L19 7";
pub const CLOCK: &str = "M12 3a9 9 0 1 0 .01 0M12 7v5l3 2";
pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
pub const CUP: &str =
    "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 4 5M17 6h3c0 3-1 5-4 5M12 14v6M8 20h8";
pub const EXPAND: &str = "m7 10 5 5 5-5";
pub const HELP: &str = "M8 8.5a4 4 0 1 1 6 3.4c-1.2.7-2 1.4-2 3.1M12 19.5v.1";
pub const NEXT: &str = "m9 5 7 7-7 7";
pub const PEOPLE: &str =
    "M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-7 14-7 14 0M16 4.5a3.3 3.3 0 0 1 0 6.3M19 15c2 1 3 3 3 5";
pub const PREVIOUS: &str = "m15 5-7 7 7 7";
pub const REFRESH: &str = "M19.5 15A8 8 0 1 1 18 6.7L20 9M20 4v5h-5";
pub const SHARE: &str = "M12 15V3M7 8l5-5 5 5M5 13v7h14v-7";
pub const SLIDERS: &str = "M4 7h16M4 17h16M9 4v6M15 14v6";

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}
