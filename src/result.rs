//! What any finished game shows. It can be shared with no more code than play needed.

mod coach;
mod lead;
mod streak;

use leptos::prelude::*;
use rules::stats::is_of_hoje;
use rules::word::Game;
use rules::{AnyGame, Day, Kind, Mode, Score};

use crate::platform::dom;
use crate::services::use_services;
use crate::sharing::duel_text;
use crate::statistics::keep_history_safe;
use crate::ui::{Icon, Lazy, NameField, Panel, ShareOutcome, Sharing, icon, lazy, use_overlays};
use coach::CoachLines;
use lead::MainAction;
use streak::ModeStreak;

/// The buttons. Its children are the game's own, such as NOVA PARTIDA.
#[component]
pub fn ResultActions(game: AnyGame, children: Children) -> impl IntoView {
    let (services, sharing, mode, score) =
        (use_services(), Sharing::new(), game.mode(), game.score());
    let (game, is_free) = (StoredValue::new(game), mode.kind() == Kind::Free);
    let lacks_name = RwSignal::new(false);
    let send_duel = Callback::new(move |()| {
        let (store, is_first) = (services.store, services.store.tag().is_none());
        sharing.share(duel_text(services, &game.read_value()));
        lacks_name.set(is_first && store.tag().is_some() && store.name().is_empty());
    });
    // Only a duel can be sent without more code, and a member's COMPARTILHAR is never one.
    let until_loaded = move || {
        let is_for_turma =
            is_of_hoje(mode, score.daily, services.today.get()) && services.store.has_turmas();
        view! { <ShareLead send_duel label=if is_for_turma { "DESAFIAR" } else { "COMPARTILHAR" } /> }
    };

    view! {
        <div class="result-actions" data-free=is_free>
            <Show when=move || !is_free>
                <Lazy
                    load=move || main_action(game, sharing, send_duel)
                    fallback=until_loaded
                    is_quiet=true
                />
            </Show>
            {children()}
            <Lazy load=move || review_button(score) />
            <Show when=move || is_free>
                <button class="quiet" on:click=move |_| send_duel.run(())>
                    "COMPARTILHAR"
                </button>
            </Show>
            <ShareOutcome sharing />
            <Show when=move || lacks_name.get()>
                <Lazy load=move || name_request(send_duel) is_quiet=true />
            </Show>
        </div>
    }
}

/// For after a daily's score.
#[component]
pub fn ResultStreak(mode: Mode) -> impl IntoView {
    mode.is_daily().then(|| view! { <Lazy load=move || mode_streak(mode) is_quiet=true /> })
}

/// What was particular to a word game, and its skill and luck.
#[component]
pub fn ResultCoach(game: Game) -> impl IntoView {
    let game = StoredValue::new(game);
    let room = || {
        view! {
            <p class="highlight" />
            <div class="coach-figures" />
        }
    };
    view! { <Lazy load=move || coach_lines(game) fallback=room is_quiet=true /> }
}

#[component]
fn ShareLead(send_duel: Callback<()>, label: &'static str) -> impl IntoView {
    view! {
        <Lead>
            <button class="primary" on:click=move |_| send_duel.run(())>
                <Icon path=icon::SHARE />
                {label}
            </button>
        </Lead>
    }
}

/// The main action's row. It takes the focus, unless the player has gone on to something else.
#[component]
fn Lead(children: Children) -> impl IntoView {
    let row = NodeRef::<leptos::html::Div>::new();
    // After the game's own buttons have asked for it.
    row.on_load(|_| {
        queue_microtask(|| {
            if dom::find(":focus:not(.result, .new-game)").is_none() {
                dom::focus(".lead .primary");
            }
        })
    });
    view! {
        <div class="lead" node_ref=row>
            {children()}
        </div>
    }
}

#[component]
fn ReviewButton(score: Score) -> impl IntoView {
    let overlays = use_overlays();
    keep_history_safe(
        score.daily.is_some() && Day::at(score.played_at) == use_services().today.get(),
    );
    (score.tries > 0).then(|| view! {
        <button class="quiet" aria-haspopup="dialog" on:click=move |_| overlays.open(Panel::Review)>
            "ANALISAR"
        </button>
    })
}

/// After a first duel that went with no name.
#[component]
fn NameRequest(send_duel: Callback<()>) -> impl IntoView {
    let send = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        send_duel.run(());
    };
    view! {
        <form class="stack name-request" on:submit=send>
            <NameField />
            <button>"MANDAR COM MEU NOME"</button>
        </form>
    }
}

lazy! {
    fn main_action(game: StoredValue<AnyGame>, sharing: Sharing, send_duel: Callback<()>) in today { view! { <MainAction game=game.get_value() sharing send_duel /> } }
    fn name_request(send_duel: Callback<()>) in extras { view! { <NameRequest send_duel /> } }
    fn review_button(score: Score) in extras { view! { <ReviewButton score /> } }
    fn mode_streak(mode: Mode) in today { view! { <ModeStreak mode /> } }
    fn coach_lines(game: StoredValue<Game>) in extras { view! { <CoachLines game=game.get_value() /> } }
}
