use leptos::prelude::*;
use rules::number::{ReviewedTry, Round, good_play, lesson, review_summary, steps};

use crate::ui::NumberBar;

/// A finished round beside what good play would have done.
#[component]
pub fn NumberReview(round: Round) -> impl IntoView {
    let strategy = if round.rules().has_true_hints() {
        "Pelo meio"
    } else {
        "O treinador"
    };
    view! {
        <div class="stack" data-testid="review">
            <p>{review_summary(&round)}</p>
            <p class="advice">{lesson(&round)}</p>
            <div class="side-by-side">
                {column("Você", &round)} {column(strategy, &good_play(&round))}
            </div>
        </div>
    }
}

fn column(title: &'static str, round: &Round) -> impl IntoView + use<> {
    let item = |ReviewedTry {
                    guess,
                    hint,
                    left,
                    is_lie,
                    was_ruled_out,
                }| {
        view! {
            <li data-ruled-out=was_ruled_out>
                <b>{guess.to_string()}</b>
                " "
                {hint.word()}
                {is_lie
                    .then(|| {
                        view! {
                            " "
                            <span class="badge">"mentira"</span>
                        }
                    })}
                <NumberBar range=round.range() left />
            </li>
        }
    };
    view! {
        <section>
            <h3>{title}</h3>
            <ol class="mini-round">{steps(round).into_iter().map(item).collect_view()}</ol>
        </section>
    }
}
