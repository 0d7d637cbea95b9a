use leptos::prelude::*;

use super::extras::WindowBar;
use crate::number::narrowing::{Step, halving, halving_limit, steps};
use crate::number::round::{Range, Round};
use crate::text::counted;

/// A won round beside what halving would have done.
#[component]
pub fn ReviewPage(round: Round) -> impl IntoView {
    let range = round.secret().range();
    let (yours, halved) = (steps(&round), halving(round.secret()));
    let summary = format!(
        "Você acertou em {}. Chutando sempre o meio do que resta, seriam {}. Desse jeito, nenhum número de 1 a {} leva mais de {}.",
        counted(yours.len(), "tentativa"),
        halved.len(),
        range.max(),
        halving_limit(range),
    );
    let wasted: Vec<_> =
        yours.iter().filter(|step| step.was_ruled_out).map(|step| step.guess.to_string()).collect();
    let lesson = match wasted.as_slice() {
        [] if yours.len() == 1 => "De primeira! Nem precisou de dica.".into(),
        [] => "Todos os seus palpites respeitaram as dicas.".into(),
        [one] => format!("O {one} já estava descartado pelas dicas."),
        many => format!("Já estavam descartados pelas dicas: {}.", many.join(", ")),
    };

    view! {
        <div class="review" data-testid="review">
            <p>{summary}</p>
            <p class="advice">{lesson}</p>
            <div class="side-by-side">
                {column("Você", &yours, range)}
                {column("Pelo meio", &halved, range)}
            </div>
        </div>
    }
}

fn column(title: &'static str, steps: &[Step], range: Range) -> impl IntoView + use<> {
    let item = |step: &Step| {
        view! {
            <li data-ruled-out=step.was_ruled_out>
                <b>{step.guess.to_string()}</b>
                <WindowBar window=step.after range />
            </li>
        }
    };

    view! {
        <div>
            <h3>{title}</h3>
            <ol>{steps.iter().map(item).collect_view()}</ol>
        </div>
    }
}
