use leptos::prelude::*;
use rules::word::coach::{BoardStep, Review, Step};
use rules::word::{Game, Speller, coach};

use super::review_of;
use crate::services::use_services;
use crate::ui::{Bar, Icon, icon, mini_board, mini_row};

#[component]
pub fn WordReview(game: Game) -> impl IntoView {
    let services = use_services();
    let reviewed = review_of(game.clone(), 0);
    let report = move || {
        let review = reviewed.get()??;
        let speller = untrack(|| services.speller(&game))?;
        Some(view! { <CoachReview review speller /> })
    };
    view! { <Suspense fallback=|| view! { <p>"Analisando…"</p> }>{report}</Suspense> }
}

#[component]
pub fn CoachReview(review: Review, speller: Speller<'static>) -> impl IntoView {
    let review = &review;
    let speller = &speller;
    let boards = review.coach_game.rows_by_board().into_iter();
    let key_move = coach::turning_point(review).guess();
    view! {
        <div class="review stack" data-testid="review">
            <p class="advice" translate="no">
                {coach::verdict(review, speller)}
            </p>
            <p class="aside" translate="no">
                {coach::legend(review, speller)}
            </p>
            {review
                .steps
                .iter()
                .map(|step| step_row(step, speller, key_move == Some(step.guess)))
                .collect_view()}
            <details>
                <summary>"Habilidade e Sorte"</summary>
                <div class="stack">{paragraphs(coach::figure_notes())}</div>
            </details>
            <details>
                <summary>"A partida do treinador"</summary>
                <div class="stack">
                    {paragraphs(coach::coach_game(review, speller))}
                    <div class="boards-played">
                        {boards.map(|rows| mini_board(rows, Some(speller))).collect_view()}
                    </div>
                </div>
            </details>
        </div>
    }
}

fn step_row(step: &Step, speller: &Speller, is_key_move: bool) -> impl IntoView + use<> {
    let rows = step.boards.iter().map(|board| {
        view! { <div>{board.row.map(|row| mini_row(row, Some(speller)))}</div> }
    });
    let whole = speller.lexicon.answers().len();
    view! {
        <details class="step" open=is_key_move>
            <summary>
                <span>
                    <b translate="no">{speller.in_capitals(step.guess)}</b>
                    " "
                    <small>{coach::grade(step)}</small>
                </span>
                {step.boards.iter().map(|board| words_left(board, whole)).collect_view()}
            </summary>
            <div class="stack">
                <div class="boards-played">{rows.collect_view()}</div>
                {paragraphs(coach::details(step, speller))}
            </div>
        </details>
    }
}

/// On a logarithmic scale: a guess divides what is left, so equal steps are equal progress.
fn words_left(board: &BoardStep, whole: usize) -> impl IntoView + use<> {
    let left = board.remaining.len();
    let is_solved = board.row.is_none_or(|row| row.is_solved());
    let drawing = match board.row {
        Some(_) if is_solved => view! { <Icon path=icon::CHECK /> }.into_any(),
        Some(_) => {
            view! { <Bar share=(1.0 + left as f32).ln() / (1.0 + whole as f32).ln() /> }.into_any()
        }
        None => ().into_any(),
    };
    view! {
        <span class="words-left" data-solved=is_solved>
            <span class="spoken">{if is_solved { " descoberta: " } else { " restam: " }}</span>
            <b data-testid="remaining" class:spoken=is_solved>
                {left.to_string()}
            </b>
            {drawing}
        </span>
    }
}

/// The coach's sentences name words of the game, which a translator would change.
fn paragraphs(lines: Vec<String>) -> impl IntoView {
    lines
        .into_iter()
        .map(|line| view! { <p translate="no">{line}</p> })
        .collect_view()
}
