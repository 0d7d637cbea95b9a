use leptos::prelude::*;
use rules::number::{Phase, Round, Rules};
use rules::{Mode, PuzzleKind};

use super::note::LiarNote;
use super::readout::Readout;
use super::state::PuzzleState;
use super::witnesses::Witnesses;
use crate::dialogs::{Dialogs, OwnPick};
use crate::number::{Ending, GuessForm, NewGameButton, Tries};
use crate::review::Deduction;
use crate::services::use_services;
use crate::ui::{DeadEndNotice, DuelInvitation, Keyed, TopBar, game_slug};

#[component]
pub fn PuzzlePage() -> impl IntoView {
    let services = use_services();
    let state = PuzzleState::new(services);
    let PuzzleState {
        dead_end,
        game,
        mode,
        ..
    } = state;
    let has_round = move || {
        dead_end.read().is_none() && !game.get().is_some_and(|game| game.score().is_own_pick())
    };
    let no_round = move || {
        // What was typed while the page loaded belongs to no round.
        services.take_early_typing();
        view! {
            <main class="page">
                <TopBar mode />
                <h1 class="spoken">"Qual é o número?"</h1>
                <DeadEndNotice
                    dead_end
                    mode=mode.get_untracked()
                    other="JOGAR OUTRO NÚMERO"
                    on_other=move || services.go_to(&Mode::PLAIN_NUMBER.hash())
                />
                <OwnPick game />
            </main>
        }
    };

    view! {
        <Show when=has_round fallback=no_round>
            <PuzzleScreen state />
        </Show>
        <Dialogs mode game />
    }
}

#[component]
fn PuzzleScreen(state: PuzzleState) -> impl IntoView {
    let PuzzleState {
        round,
        status,
        api,
        mode,
        rules,
        range,
        ..
    } = state;
    let is_over = Memo::new(move |_| status.read().is_over());
    let is_playing = move |wanted| rules == wanted && status.read().phase != Phase::Failed;
    let finished = move || round.get().filter(Round::is_over);
    let new_game = move || state.new_game();
    let new_game_class = move || match status.read().phase {
        Phase::Failed => "secondary",
        _ if mode.get().kind() == PuzzleKind::Free => "primary",
        _ => "quiet",
    };

    view! {
        <Show when=move || !is_over.get()>
            <DuelInvitation />
        </Show>
        <main
            class="puzzle"
            data-game=game_slug(mode.get_untracked())
            data-phase=move || status.read().phase.to_string()
            data-over=move || finished().is_some()
        >
            <TopBar mode />
            <div class="column">
                <h1 class="spoken">"Qual é o número?"</h1>
                <Readout state />
                <Show when=move || is_playing(Rules::Detective)>
                    <Witnesses state />
                </Show>
                <Show when=move || is_playing(Rules::Liar)>
                    <LiarNote round />
                </Show>
                {move || finished()?.secret().case().map(|case| view! { <Deduction case /> })}
                <Tries round slots=rules.limit().unwrap_or(0) />
                <Keyed value=move || is_over.get().then(finished) let:round>
                    <Ending round api on_new_game=new_game on_practice=move || state.practice()>
                        <NewGameButton class=new_game_class() on_press=new_game />
                    </Ending>
                </Keyed>
                <GuessForm
                    range
                    disabled=is_over
                    can_send=move || round.read().is_some()
                    on_guess=move |guess| state.guess(guess)
                    text=state.typed
                />
            </div>
        </main>
    }
}
