use leptos::prelude::*;
use rules::word::coach::remarks;
use rules::word::coach::review::{BoardStep, Review, Step, review};
use rules::word::game::Game;
use rules::word::spelling::Speller;

use super::tiles::{Bar, mini_board, mini_row};
use crate::history::state::HistoryState;
use crate::ui::{Icon, live};
use crate::word_lists::Fetched;

#[component]
pub fn WordReview(state: HistoryState, game: Game) -> impl IntoView {
    state.need_word_lists();
    let reviewed = LocalResource::new(move || {
        let (speller, game) = (state.speller(&game), game.clone());
        async move {
            let (speller, pause) = (speller?, async || state.services.host.sleep(0).await);
            Some((review(&game, speller.lexicon, pause).await, speller))
        }
    });
    live(move || match (reviewed.get().flatten(), state.lists.words.get()) {
        (Some((review, speller)), _) => report(&review, &speller),
        (None, Fetched::Missing) => view! {
            <p role="alert">"As palavras não carregaram. Confira a conexão."</p>
            <button on:click=move |_| state.lists.fetch_words(true)>"TENTAR DE NOVO"</button>
        }
        .into_any(),
        (None, _) => view! { <p>"Analisando…"</p> }.into_any(),
    })
}

pub fn report(review: &Review, speller: &Speller) -> AnyView {
    let boards = review.coach_game.rows_by_board().into_iter();
    let each = if boards.len() > 1 { " para cada palavra" } else { "" };
    view! {
        <div class="review" data-testid="review">
            <p class="advice">{remarks::verdict(review, speller)}</p>
            <p class="aside">{format!("Ao lado de cada tentativa, quantas respostas da nossa lista sobraram{each}. Toque nela para saber mais.")}</p>
            {review.steps.iter().map(|step| step_row(step, speller)).collect_view()}
            <details>
                <summary>"A partida do treinador"</summary>
                <div class="stack">
                    {paragraphs(remarks::coach_game(review, speller))}
                    <div class="boards-played">
                        {boards.map(|rows| mini_board(rows, Some(speller))).collect_view()}
                    </div>
                </div>
            </details>
        </div>
    }
    .into_any()
}

fn step_row(step: &Step, speller: &Speller) -> impl IntoView + use<> {
    let rows = step.boards.iter().map(|board| {
        view! { <div>{board.row.map(|row| mini_row(row, speller.spell(row.guess)))}</div> }
    });
    let whole = speller.lexicon.answers().len();
    view! {
        <details class="step">
            <summary>
                <span><b>{speller.in_capitals(step.guess)}</b> " " <small>{remarks::grade(step)}</small></span>
                {step.boards.iter().map(|board| words_left(board, whole)).collect_view()}
            </summary>
            <div class="stack">
                <div class="boards-played">{rows.collect_view()}</div>
                {paragraphs(remarks::details(step, speller))}
            </div>
        </details>
    }
}

/// On a logarithmic scale: a guess divides what is left, so equal steps are equal progress.
fn words_left(board: &BoardStep, whole: usize) -> impl IntoView + use<> {
    let (left, is_solved) = (board.remaining.len(), board.row.is_none_or(|row| row.is_solved()));
    let drawing = match board.row {
        Some(_) if is_solved => Icon::CHECK.view(),
        Some(_) => {
            view! { <Bar share=(1.0 + left as f32).ln() / (1.0 + whole as f32).ln() /> }.into_any()
        }
        None => ().into_any(),
    };
    view! {
        <span class="words-left" data-solved=is_solved>
            <span class="spoken">{if is_solved { " descoberta: " } else { " restam: " }}</span>
            <b data-testid="remaining">{left.to_string()}</b>
            {drawing}
        </span>
    }
}

fn paragraphs(lines: Vec<String>) -> impl IntoView {
    lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()
}
