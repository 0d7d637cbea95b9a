//! The plain number game: its signals, the resource that calls the rand API, what a guess does, and
//! the view.

use leptos::prelude::*;
use rules::number::{DrawnSecret, FetchError, Guess, Range, Round, Rules, Status, free_slot};
use rules::settings::RANGE;

use super::layout::{Layout, RangePicker};
use super::{
    Ending, GuessForm, NewGameButton, RandApi, RangeLeft, SevenSegmentDisplay, StatusText, Tries,
};
use crate::services::{on_change, use_services};

#[component]
pub fn NumberGame() -> impl IntoView {
    let services = use_services();
    let saves = services.store.saves::<Round>();
    let api = RandApi::new(services);

    let secret = RwSignal::new(None::<DrawnSecret>);
    let last_guess = RwSignal::new(0);
    let status = RwSignal::new(Status::default());
    let fetch_error = RwSignal::new(None::<FetchError>);

    let range = RwSignal::new(services.store.setting(RANGE));
    let tries = RwSignal::new(Vec::new());
    let round = Signal::derive(move || Some(secret.get()?.round(&tries.read())));
    let is_over = Memo::new(move |_| status.read().is_over());

    let request = LocalResource::new(move || async move {
        // A saved round needs no request, and a failed one is never repeated unasked.
        if secret.try_get_untracked() != Some(None) || fetch_error.get_untracked().is_some() {
            return;
        }
        let on_delay = move || status.write().note_delay();
        match api.fetch_secret(range.get_untracked(), on_delay).await {
            Some(Ok(drawn)) => secret.set(Some(drawn)),
            Some(Err(error)) => {
                fetch_error.set(Some(error));
                status.set(Status::failed(error));
            }
            None => {}
        }
    });

    // Shows a round, or with `None` the empty page that waits for one.
    let show = move |round: Option<&Round>| {
        api.abort();
        secret.set(round.and_then(DrawnSecret::of));
        last_guess.set(round.map_or(0, Round::displayed));
        status.set(round.map(Status::of).unwrap_or_default());
        fetch_error.set(None);
        tries.set(
            round
                .map(|round| round.tries().to_vec())
                .unwrap_or_default(),
        );
    };

    let new_game = move || {
        saves.record_finished();
        show(
            saves
                .unfinished(&free_slot(Rules::Plain, range.get()))
                .as_ref(),
        );
        request.refetch();
    };

    // Another tab may have played on, begun the next round or erased this one.
    let catch_up = move || {
        let Some(shown) = round.get() else { return };
        match saves.latest(&shown) {
            Some(latest) if latest.is_same_play(&shown) => {}
            Some(latest) => show(Some(&latest)),
            None => new_game(),
        }
    };

    let guess = move |guess: Guess| {
        let Some(meant_for) = secret.get() else {
            return status.write().hold(guess);
        };
        catch_up();
        let Some(mut round) = round.get().filter(|_| secret.get() == Some(meant_for)) else {
            return;
        };
        let Some(outcome) = round.play(guess, services.platform.clock().now()) else {
            return;
        };
        if round.tries() != *tries.read() {
            saves.save(&round);
            tries.set(round.tries().to_vec());
        }
        last_guess.set(guess.number().unwrap_or(last_guess.get()));
        status.write().answer(&round, guess, outcome);
    };

    let play_early_guesses = move || {
        if secret.read().is_some() {
            let waiting = status.write().start_playing();
            waiting.into_iter().for_each(guess);
        }
    };
    let practice = move || show(Some(&api.practice_secret(range.get()).round(&[])));
    let change_range = move |chosen: Range| {
        range.set(chosen);
        new_game();
    };

    new_game();
    on_change(secret, play_early_guesses);
    on_change(services.store.changed, catch_up);
    on_change(services.store.erased, move || change_range(Range::CLASSIC));

    view! {
        <Layout round range status>
            <StatusText status />
            <SevenSegmentDisplay value=move || {
                fetch_error.get().map_or(last_guess.get(), FetchError::code)
            } />
            <Show when=move || !is_over.get()>
                <Tries round />
                <RangeLeft round range />
            </Show>
            <Show when=move || is_over.get()>
                <Ending round=round.get() api on_new_game=new_game on_practice=practice>
                    <NewGameButton on_press=new_game />
                </Ending>
            </Show>
            <GuessForm
                range
                disabled=is_over
                can_send=move || secret.read().is_some()
                on_guess=guess
            />
            <RangePicker range on_change=change_range />
        </Layout>
    }
}
