//! What any finished game shows. It can be shared with no more code than play needed.

mod coach;
mod lead;
mod streak;

use leptos::prelude::*;
use rules::word::Game;
use rules::{AnyGame, Day, Kind, Mode, Score};

use crate::platform::dom;
use crate::services::use_services;
use crate::sharing::duel_text;
use crate::statistics::keep_history_safe;
use crate::ui::{Icon, Lazy, Panel, ShareOutcome, Sharing, icon, lazy, use_overlays};
use coach::CoachLines;
use lead::MainAction;
use streak::ModeStreak;

/// The buttons. Its children are the game's own, such as NOVA PARTIDA.
#[component]
pub fn ResultActions(game: AnyGame, children: Children) -> impl IntoView {
    let (services, sharing, kind) = (use_services(), Sharing::new(), game.mode().kind());
    let game = StoredValue::new(game);
    let share = Callback::new(move |()| sharing.share(duel_text(services, &game.read_value())));
    let score = game.read_value().score();

    view! {
        <div class="result-actions" data-free=kind == Kind::Free>
            <Show when=move || kind != Kind::Free>
                <Lazy load=move || main_action(game, share) fallback=move || view! { <ShareLead share /> } is_quiet=true />
            </Show>
            {children()}
            <Lazy load=move || review_button(score) />
            <Show when=move || kind == Kind::Free>
                <button class="quiet" on:click=move |_| share.run(())>"COMPARTILHAR"</button>
            </Show>
            <ShareOutcome sharing />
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
    let room = || view! { <p class="highlight" /> <div class="coach-figures" /> };
    view! { <Lazy load=move || coach_lines(game) fallback=room is_quiet=true /> }
}

#[component]
fn ShareLead(share: Callback<()>) -> impl IntoView {
    view! {
        <Lead><button class="primary" on:click=move |_| share.run(())><Icon path=icon::SHARE /> "COMPARTILHAR"</button></Lead>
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
    view! { <div class="lead" node_ref=row>{children()}</div> }
}

#[component]
fn ReviewButton(score: Score) -> impl IntoView {
    let overlays = use_overlays();
    keep_history_safe(
        score.daily.is_some() && Day::at(score.played_at) == use_services().today.get(),
    );
    (score.tries > 0).then(|| view! { <button class="quiet" aria-haspopup="dialog" on:click=move |_| overlays.open(Panel::Review)>"ANALISAR"</button> })
}

lazy! {
    fn main_action(game: StoredValue<AnyGame>, share: Callback<()>) in extras { view! { <MainAction game=game.get_value() share /> } }
    fn review_button(score: Score) in extras { view! { <ReviewButton score /> } }
    fn mode_streak(mode: Mode) in extras { view! { <ModeStreak mode /> } }
    fn coach_lines(game: StoredValue<Game>) in extras { view! { <CoachLines game=game.get_value() /> } }
}
