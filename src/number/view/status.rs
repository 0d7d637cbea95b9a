use leptos::prelude::*;
use rules::number::secret::Hint;
use rules::number::telling;

use crate::number::state::{NumberState, Table};
use crate::ui::{Icon, live};

/// The live region above the LED.
#[component]
pub fn Status(state: NumberState) -> impl IntoView {
    let message = move || match (state.table(), state.readout().verdict) {
        (Table::Failed(_), _) => "Erro".into(),
        (Table::Drawing, _) if state.is_slow() => "Sorteando…".into(),
        (_, Some(verdict)) => telling::message(verdict, state.range()),
        (_, None) => String::new(),
    };
    let cause = move || match (state.table(), state.readout().repeated()) {
        (Table::Failed(error), _) => error.cause().into(),
        (_, Some(number)) => format!("Você já tentou {number}"),
        (_, None) => String::new(),
    };
    // The same hint twice in a row would change nothing. The beat restarts the animation, the run
    // shows with motion off, and the count gives a screen reader something new to say.
    let beat = move || if state.readout().sent.is_multiple_of(2) { "even" } else { "odd" };
    let run = move || match state.readout().run {
        run @ 2.. => format!("{run}×"),
        _ => String::new(),
    };
    let spoken = move || match (state.table(), state.readout()) {
        (Table::Failed(error), _) => format!("Código {}.", error.code()),
        (_, readout) if readout.hint().is_some() => {
            format!("Envio {}: {}.", readout.sent, readout.led)
        }
        (_, readout) if readout.sent > 0 => format!("Envio {}.", readout.sent),
        _ => String::new(),
    };

    view! {
        <div class="status" role="status" data-beat=beat>
            <p class="spoken">{live(spoken)}</p>
            <span class="arrow">{live(move || state.readout().hint().and_then(arrow))}</span>
            <p class="message" data-testid="message">{live(message)}</p>
            <span class="run" aria-hidden="true">{live(run)}</span>
            <p class="cause">{live(cause)}</p>
        </div>
    }
}

pub fn arrow(hint: Hint) -> Option<AnyView> {
    match hint {
        Hint::Lower => Some(Icon::DOWN.view()),
        Hint::Higher => Some(Icon::UP.view()),
        Hint::Right => None,
    }
}
