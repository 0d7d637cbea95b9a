//! What the history program adds to a game's result: the streak, the coach, and what to do next.

mod coach;
mod fill;

use leptos::prelude::*;
use rules::any_game::AnyGame;
use rules::calendar::today::streak_unit;
use rules::links::routes::Place;
use rules::mode::{Kind, Mode};
use rules::page::message::{Panel, Scene};

use super::share::{ShareOutcome, Sharing};
use super::today::DAY_DONE;
use super::turma::OthersLine;
use crate::history::state::{HistoryState, use_history};
use crate::ui::{Icon, Keyed, Show, Text, icon};
use coach::CoachLines;
use fill::Fill;

/// What the player most likely wants next.
#[derive(Clone, Copy, PartialEq)]
enum Lead {
    Duel,
    NextDaily(Mode),
    Today,
    Share,
    NewGame,
}

impl Lead {
    fn after(game: &AnyGame, state: HistoryState) -> Self {
        let (store, today, mode) = (state.services.store, state.services.today.get(), game.mode());
        match mode.kind() {
            // A link can bring a rival to a game that is already over.
            _ if !store.rivals(&game.id()).0.is_empty() => Self::Duel,
            Kind::Daily => match state.records.next_daily(today, Some(mode)) {
                Some(next) => Self::NextDaily(next),
                None if store.has_seen(DAY_DONE, today) => Self::Share,
                None => Self::Today,
            },
            Kind::Challenge => Self::Share,
            Kind::Free => Self::NewGame,
        }
    }
}

#[component]
pub fn Afterword(scene: Scene) -> impl IntoView {
    let (state, sharing) = (use_history(), Sharing::new());
    let (mode, game) = (scene.mode, AnyGame::of_scene(&scene)?);
    let (has_guesses, day) = (game.score().tries > 0, game.score().daily);
    let (game, scene) = (StoredValue::new(game), StoredValue::new(scene));
    let lead = Memo::new(move |_| Lead::after(&game.read_value(), state));
    let share = move |_| sharing.share(state.share_text(&game.read_value()));
    let open = move |panel| move |_| state.panel.set(Some((panel, scene.get_value())));

    let main_action = move |lead| {
        let link = |href: String, text: String| {
            view! { <a class="button primary" href=href>{text}</a> }.into_any()
        };
        match lead {
            Lead::Duel => view! { <button class="primary" aria-haspopup="dialog" on:click=open(Panel::Duel)>"VER QUEM VENCEU"</button> }.into_any(),
            Lead::NextDaily(next) if next == mode => {
                link(next.hash_of_day(state.services.today.get()), "JOGAR O DE HOJE".into())
            }
            Lead::NextDaily(next) => {
                link(next.hash(), format!("JOGAR {}", next.game_name().to_uppercase()))
            }
            Lead::Today => link(Place::Today.hash(), "VER MEU DIA".into()),
            Lead::Share => view! { <button class="primary" on:click=share><Icon path=icon::SHARE /> "COMPARTILHAR"</button> }.into_any(),
            Lead::NewGame => ().into_any(),
        }
    };

    Some(view! {
        <Fill mode name="streak">{mode.is_daily().then(|| view! { <ModeStreak mode /> })}</Fill>
        <CoachLines game=game.get_value() />
        <Fill mode name="others">{day.map(|day| view! { <OthersLine mode day /> })}</Fill>
        <Fill mode name="lead" takes_focus=true>
            <Keyed value=move || Some(lead.get()) children=main_action />
            <Show when=move || !matches!(lead.get(), Lead::Share | Lead::NewGame)>
                <button class="share" aria-label="COMPARTILHAR" title="Compartilhar" on:click=share><Icon path=icon::SHARE /></button>
            </Show>
        </Fill>
        <Fill mode name="more">
            <Show when=move || has_guesses>
                <button class="quiet" aria-haspopup="dialog" on:click=open(Panel::Review)>"ANALISAR"</button>
            </Show>
            <Show when=move || lead.get() == Lead::NewGame>
                <button class="quiet" on:click=share>"COMPARTILHAR"</button>
            </Show>
            <ShareOutcome sharing />
        </Fill>
    })
}

#[component]
fn ModeStreak(mode: Mode) -> impl IntoView {
    let records = use_history().records;
    let days = Memo::new(move |_| records.streak(mode));
    view! {
        <span class="mode-streak" class:spoken=move || days.get() == 0>
            <b data-testid="streak"><Text text=move || days.get().to_string() /></b>
            <Text text=move || format!(" {} neste jogo", streak_unit(days.get())) />
        </span>
    }
}
