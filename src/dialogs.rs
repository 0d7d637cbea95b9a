//! The dialogs that the top bar and a result open.

mod duel;
mod give_up;
mod help;
mod modes;
mod settings;

use leptos::prelude::*;
use rules::{AnyGame, Mode};

use crate::review::GameReview;
use crate::statistics::{MakeCopy, Statistics};
use crate::ui::{Dialog, Keyed, Lazy, Loading, Panel, lazy, use_overlays};
use duel::DuelPanel;
use help::Help;
use modes::Modes;
use settings::Settings;

/// The game on screen, for a dialog to read and act on.
#[derive(Clone, Copy)]
pub struct LiveGame {
    /// `None` on a page with no game.
    pub mode: Signal<Option<Mode>>,
    pub game: Signal<Option<AnyGame>>,
    pub leave_hard_mode: Callback<()>,
    /// Where the game can be given up.
    pub give_up: Option<Callback<()>>,
}

impl LiveGame {
    pub fn none() -> Self {
        Self {
            mode: Signal::stored(None),
            game: Signal::stored(None),
            leave_hard_mode: Callback::new(|()| ()),
            give_up: None,
        }
    }
}

#[component]
pub fn Dialogs(live: LiveGame) -> impl IntoView {
    let panel = use_overlays().panel;
    // Midnight or another tab may bring another game, which the player never meant to act on.
    let close_with_its_game = move |id: &Option<String>, before: Option<&Option<String>>, _| {
        let is_about_game =
            matches!(panel.get_untracked(), Some(Panel::Settings | Panel::Review | Panel::Duel));
        if is_about_game && before.is_some_and(|before| before.is_some() && before != id) {
            panel.set(None);
        }
    };
    Effect::watch(move || live.game.read().as_ref().map(AnyGame::id), close_with_its_game, false);

    let content = move |panel| match panel {
        Panel::Modes => view! { <Modes current=live.mode.get() /> }.into_any(),
        _ => view! { <Lazy load=move || panel_content(panel, live) fallback=Loading /> }.into_any(),
    };
    view! {
        <Show when=move || panel.read().is_some()>
            <Dialog
                title=move || panel.get().map_or("", Panel::title).to_string()
                on_close=move || panel.set(None)
            >
                <Keyed value=move || panel.get() children=content />
            </Dialog>
        </Show>
    }
}

lazy! {
    pub fn duel_panel(game: StoredValue<AnyGame>) in extras { view! { <DuelPanel game=game.get_value() /> } }
    fn panel_content(panel: Panel, live: LiveGame) in extras { view! { <PanelContent panel live /> } }
}

#[component]
fn PanelContent(panel: Panel, live: LiveGame) -> impl IntoView {
    let (mode, game) = (live.mode.get(), move || live.game.get());
    match panel {
        Panel::Help => view! { <Help mode=mode.unwrap_or(Mode::USUAL_DAILY) /> }.into_any(),
        Panel::Statistics => view! { <Statistics mode /> }.into_any(),
        Panel::Settings => view! { <Settings live /> }.into_any(),
        Panel::Review => view! {
            <Keyed value=game let:game>
                <GameReview game />
            </Keyed>
        }
        .into_any(),
        Panel::Duel => view! {
            <Keyed value=game let:game>
                <DuelPanel game />
            </Keyed>
        }
        .into_any(),
        Panel::MakeCopy => view! { <MakeCopy /> }.into_any(),
        Panel::Modes => ().into_any(),
    }
}
