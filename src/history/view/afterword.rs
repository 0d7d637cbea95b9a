//! What the history program adds to a game's result: the streak, and what to do next.

use leptos::html::Div;
use leptos::prelude::*;
use rules::any_game::AnyGame;
use rules::calendar::day::time_to_next_day;
use rules::calendar::today::days_running;
use rules::mode::{Kind, Mode};
use rules::page::message::{Panel, Scene};

use super::share::{ShareOutcome, Sharing};
use crate::history::state::use_history;
use crate::platform::dom;
use crate::ui::{Icon, Keyed, Show, Text, icon};

/// What the player most likely wants next.
#[derive(Clone, Copy, PartialEq)]
enum Lead {
    Duel,
    NextDaily(Mode),
    Share,
    NewGame,
}

#[component]
pub fn Afterword(scene: Scene) -> impl IntoView {
    let (state, sharing) = (use_history(), Sharing::new());
    let (mode, game) = (scene.mode, AnyGame::of_scene(&scene)?);
    let (id, game, scene) = (game.id(), StoredValue::new(game), StoredValue::new(scene));
    let lead = Memo::new(move |_| match mode.kind() {
        // A link can bring a rival to a game that is already over.
        _ if !state.services.store.rivals(&id).0.is_empty() => Lead::Duel,
        Kind::Daily => state.records.next_daily(Some(mode)).map_or(Lead::Share, Lead::NextDaily),
        Kind::Challenge => Lead::Share,
        Kind::Free => Lead::NewGame,
    });
    let share = move |_| sharing.share(state.share_text(&game.read_value()));
    let open = move |panel| move |_| state.panel.set(Some((panel, scene.get_value())));
    let main_button = move |lead| {
        match lead {
        Lead::Duel => view! { <button class="primary" aria-haspopup="dialog" on:click=open(Panel::Duel)>"VER O DUELO"</button> }.into_any(),
        Lead::NextDaily(next) => view! { <a class="button primary" href=next.hash()>{format!("Próximo: {}", next.game_name())}</a> }.into_any(),
        Lead::Share => view! { <button class="primary" on:click=share>"COMPARTILHAR"</button> }.into_any(),
        Lead::NewGame => ().into_any(),
    }
    };

    Some(view! {
        <Fill mode name="streak">{mode.is_daily().then(|| view! { <DayStreak mode /> })}</Fill>
        <Fill mode name="lead"><Keyed value=move || Some(lead.get()) children=main_button /></Fill>
        <Fill mode name="more">
            <div class="actions">
                <Show when=move || lead.get() != Lead::Share>
                    <button class="quiet" on:click=share>"COMPARTILHAR"</button>
                </Show>
                <button class="quiet" aria-haspopup="dialog" on:click=open(Panel::Review)>"ANALISAR"</button>
                <button class="quiet" aria-haspopup="dialog" on:click=open(Panel::Challenge)>"DESAFIAR"</button>
            </div>
            <ShareOutcome sharing />
        </Fill>
    })
}

/// Moves its children to the `Slot` of that name in the game of `mode`. `<Portal>` would too, but
/// renders nothing under plain `cargo test`.
#[component]
fn Fill(mode: Mode, name: &'static str, children: Children) -> impl IntoView {
    let content = NodeRef::<Div>::new();
    content.on_load(move |content| {
        if let Some(slot) = dom::find(&format!("main.{} [data-slot={name}]", mode.page().name())) {
            slot.replace_children_with_node_1(&content);
        }
    });
    view! { <div hidden><div node_ref=content>{children()}</div></div> }
}

/// The streak on a daily's result and, once the day is done, the time to the next.
#[component]
fn DayStreak(mode: Mode) -> impl IntoView {
    let state = use_history();
    let days = Memo::new(move |_| state.records.streak(mode));
    let is_day_done = Memo::new(move |_| state.records.next_daily(None).is_none());
    let unit = move || days_running(days.get()).trim_start_matches(char::is_numeric).to_string();
    let wait = move || match is_day_done.get() {
        true => format!(" · novos jogos em {}", time_to_next_day(state.services.minute.get())),
        false => String::new(),
    };
    view! {
        <span class="streak" data-out=move || days.get() == 0>
            <Icon path=icon::FLAME />
            <b data-testid="streak"><Text text=move || days.get().to_string() /></b>
            <Text text=unit />
            <Text text=wait />
        </span>
    }
}
