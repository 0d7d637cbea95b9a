//! What the coach says of a finished game.

mod deduction;
mod number;
mod word;

use leptos::prelude::*;
use rules::AnyGame;
use rules::word::Game;
use rules::word::coach::{Review, review};

use crate::services::use_services;
pub use deduction::{Deduction, Face};
use number::NumberReview;
use word::WordReview;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub use word::CoachReview as WordReport;

#[component]
pub fn GameReview(game: AnyGame) -> impl IntoView {
    match game {
        AnyGame::Number(round) => match round.secret().case() {
            Some(case) => view! { <Deduction case /> }.into_any(),
            None => view! { <NumberReview round /> }.into_any(),
        },
        AnyGame::Word(game) => view! { <WordReview game /> }.into_any(),
    }
}

/// Caches the latest review. A page that provides it lets ANALISAR reuse the review made for the
/// result.
#[derive(Clone, Copy, Default)]
pub struct LatestReview(StoredValue<Option<(Game, Review)>>);

/// Waits for the word lists, and then for `delay_millis`.
pub fn review_of(game: Game, delay_millis: u32) -> LocalResource<Option<Review>> {
    let services = use_services();
    let platform = services.platform;
    let LatestReview(latest) = use_context().unwrap_or_default();
    LocalResource::new(move || {
        let lexicon = services.lexicon();
        let game = game.clone();
        let known = latest.get_value().filter(|(of, _)| *of == game);
        async move {
            // Waits even for a known review, so that the dialog is painted before it is filled.
            platform.clock().sleep(delay_millis).await;
            if let Some((_, known)) = known {
                return Some(known);
            }
            let review = review(&game, lexicon?, async || platform.clock().sleep(0).await).await;
            latest.try_set_value(Some((game, review.clone())));
            Some(review)
        }
    })
}
