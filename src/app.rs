//! The app: what outlives a page, and the page that the route asks for.

use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::links::{Page, Route};
use rules::settings::{CONTRAST, THEME};

use crate::challenge::ChallengePage;
use crate::dialogs::Dialogs;
use crate::number::NumberGame;
use crate::number_puzzles::PuzzlePage;
use crate::platform::Platform;
use crate::services::{Services, use_services};
use crate::statistics::HistoryPage;
use crate::today::Today;
use crate::ui::{Keyed, Lazy, Notices, Overlays, TopBar, lazy};
use crate::word::WordPage;

#[component]
pub fn App() -> impl IntoView {
    let services = provide_app(Platform::of_page());
    spawn_local(async move {
        services.platform.site().fetch_the_rest().await;
        // Compiles them now, so that no result or dialog waits for that.
        _ = futures::join!(word_page(), puzzle_page(), today_page(), history_page());
    });
    view! { <Pages /> }
}

pub fn provide_app(platform: &'static Platform) -> Services {
    let services @ Services { store, .. } = Services::new(platform);
    provide_context(services);
    Effect::new(move || {
        // `assets/look.js` weighs these against the system's preferences.
        platform
            .page()
            .set_data(THEME.name, &THEME.number(store.setting(THEME)).to_string());
        platform.page().set_data(
            CONTRAST.name,
            &CONTRAST.number(store.setting(CONTRAST)).to_string(),
        );
    });
    services
}

/// Each route gets a new page, with new state and no dialog open.
#[component]
pub fn Pages() -> impl IntoView {
    let Services {
        platform, route, ..
    } = use_services();
    let page = move |route: Route| {
        platform
            .page()
            .show_page(&route.page().to_string(), &route.place.title());
        provide_context(Overlays::default());
        view! {
            {page_view(route.page())}
            <Notices />
        }
    };
    view! { <Keyed value=move || Some(route.get()) children=page /> }
}

fn page_view(page: Page) -> AnyView {
    match page {
        Page::Number => view! { <NumberGame /> }.into_any(),
        Page::Puzzle => view! { <Lazy load=puzzle_page /> }.into_any(),
        Page::Word => view! { <Lazy load=word_page /> }.into_any(),
        Page::Today => view! { <Lazy load=today_page /> }.into_any(),
        Page::History => view! { <Lazy load=history_page /> }.into_any(),
        Page::Challenge => view! { <Lazy load=challenge_page /> }.into_any(),
    }
}

/// A page with no game on it.
#[component]
fn PlainPage(children: Children) -> impl IntoView {
    use_services().platform.page().remove_frame();
    view! {
        <main class="page">
            <TopBar />
            {children()}
        </main>
        <Dialogs />
    }
}

lazy! {
    fn puzzle_page() in puzzle { view! { <PuzzlePage /> } }
    fn word_page() in word { view! { <WordPage /> } }
    fn today_page() in today { view! { <PlainPage><Today /></PlainPage> } }
    fn history_page() in extras { view! { <PlainPage><HistoryPage /></PlainPage> } }
    fn challenge_page() in extras { view! { <PlainPage><ChallengePage /></PlainPage> } }
}
