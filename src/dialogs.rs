//! The dialogs that the top bar and a result open. Their code loads after the game's.

mod duel;
mod give_up;
mod help;
mod modes;
mod reminder;
mod settings;

use leptos::prelude::*;
use rules::{AnyGame, Mode};

use crate::review::GameReview;
use crate::services::on_change;
use crate::statistics::{MakeCopy, Statistics};
use crate::ui::{Dialog, Keyed, Lazy, Loading, Panel, lazy, use_overlays};
use duel::DuelPanel;
use help::Help;
use modes::Modes;
use settings::Settings;

/// `mode` and `game` are those on screen, if the page has any.
#[component]
pub fn Dialogs(
    #[prop(optional, into)] mode: Option<Signal<Mode>>,
    #[prop(optional)] game: Signal<Option<AnyGame>>,
) -> impl IntoView {
    let panel = use_overlays().panel;
    view! {
        <Show when=move || panel.read().is_some()>
            <Lazy load=move || open_dialog(mode, game) />
        </Show>
    }
}

/// For whoever picked the answer: how their friends did, in place of a game that they cannot play.
#[component]
pub fn OwnPick(game: Signal<Option<AnyGame>>) -> impl IntoView {
    view! {
        <Show when=move || game.get().is_some_and(|game| game.score().is_own_pick())>
            <div class="column own-pick">
                <Lazy load=move || duel_panel(game) fallback=Loading />
            </div>
        </Show>
    }
}

lazy! {
    fn duel_panel(game: Signal<Option<AnyGame>>) in extras { view! { <DuelPanel game /> } }
    fn open_dialog(mode: Option<Signal<Mode>>, game: Signal<Option<AnyGame>>) in extras {
        view! { <OpenDialog mode=mode.map(|mode| mode.get()) game /> }
    }
}

#[component]
fn OpenDialog(mode: Option<Mode>, game: Signal<Option<AnyGame>>) -> impl IntoView {
    let panel = use_overlays().panel;

    // Midnight or another tab may replace the game. Its dialogs then close, so that they cannot act
    // on the new one.
    let id = Memo::new(move |_| game.read().as_ref().map(AnyGame::id));
    let had_game = id.read_untracked().is_some();
    on_change(id, move || {
        if had_game
            && matches!(
                panel.get(),
                Some(Panel::Settings | Panel::Review | Panel::Duel)
            )
        {
            panel.set(None);
        }
    });

    let current = mode.unwrap_or(Mode::USUAL_DAILY);
    let content = move |panel| match panel {
        Panel::Modes => view! { <Modes current /> }.into_any(),
        Panel::Help => view! { <Help mode=current /> }.into_any(),
        Panel::Statistics => view! { <Statistics mode /> }.into_any(),
        Panel::Settings => view! { <Settings game /> }.into_any(),
        Panel::Review => game
            .get()
            .map(|game| view! { <GameReview game /> })
            .into_any(),
        Panel::Duel => view! { <DuelPanel game /> }.into_any(),
        Panel::MakeCopy => view! { <MakeCopy /> }.into_any(),
    };
    view! {
        <Dialog
            title=move || panel.get().map_or("", Panel::title).to_string()
            on_close=move || panel.set(None)
        >
            <Keyed value=move || panel.get() children=content />
        </Dialog>
    }
}
