use leptos::prelude::*;

use crate::number::api::FetchError;
use crate::number::guess::Guess;
use crate::number::state::NumberState;
use crate::ui::live;

/// The live region above the LED.
#[component]
pub fn Status(state: NumberState) -> impl IntoView {
    // The same hint twice in a row would change nothing. The beat restarts the animation, and
    // the count gives a screen reader something new to say.
    let beat = move || if state.guesses_sent().is_multiple_of(2) { "even" } else { "odd" };
    let spoken = move || match (state.fetch_error(), state.last_guess()) {
        (Some(error), _) => format!("Código {}.", error.code()),
        (_, Some(Guess::Number(number))) => format!("Envio {}: {number}.", state.guesses_sent()),
        (_, Some(_)) => format!("Envio {}.", state.guesses_sent()),
        (_, None) => String::new(),
    };

    view! {
        <div class="status" role="status">
            <p class="badge">{live(move || if state.is_practice() { "Treino" } else { "" })}</p>
            <p class="spoken">{live(spoken)}</p>
            <p class="message" data-testid="message" data-beat=beat>
                {live(move || state.status_text())}
            </p>
            <p class="cause">{live(move || state.fetch_error().map_or("", FetchError::cause))}</p>
        </div>
    }
}
