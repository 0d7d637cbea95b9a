//! What sits below the form.

use leptos::prelude::*;

use super::review::ReviewPage;
use super::statistics::Statistics;
use crate::number::narrowing::{Window, steps};
use crate::number::round::Range;
use crate::number::state::NumberState;
use crate::text::counted;
use crate::ui::{Appearance, Bar, DialogButton, Icon, Look, Picker, Transfer, live};

pub const RANGE_NAMES: [&str; Range::ALL.len()] = ["1 a 100", "1 a 300", "1 a 999"];

#[component]
pub fn Extras(state: NumberState) -> impl IntoView {
    let progress = move || {
        let steps = state.round().as_ref().map(steps).unwrap_or_default();
        let window = steps.last().map_or(Window::whole(state.range()), |step| step.after);
        let tries: Vec<_> = steps.iter().map(|step| step.guess.to_string()).collect();
        let text = match tries.len() {
            0 => "Nenhuma tentativa".into(),
            count => format!("{}: {}", counted(count, "tentativa"), tries.join(", ")),
        };
        view! {
            <WindowBar window range=state.range() />
            <p class="tries">{text}</p>
        }
    };
    let review = move || {
        let round = state.round().filter(|round| round.is_won())?;
        Some(view! {
            <DialogButton look=Look::Quiet label="ANALISAR" title="Análise">
                <ReviewPage round=round.clone() />
            </DialogButton>
        })
    };

    view! {
        <div class="extras">
            <div class="progress">{live(progress)}{live(review)}</div>
            <div class="extras-tools">
                <Picker
                    label="Intervalo; trocar começa outra partida"
                    options=&RANGE_NAMES
                    chosen=Signal::derive(move || state.range().index())
                    on_pick=Callback::new(move |index: usize| state.change_range(Range::ALL[index]))
                />
                <DialogButton look=Look::Icon(Icon::CHART) label="Estatísticas">
                    <Statistics state />
                    <Transfer backup=state.services.backup />
                </DialogButton>
                <DialogButton look=Look::Icon(Icon::SLIDERS) label="Ajustes">
                    <Appearance settings=state.services.settings />
                </DialogButton>
            </div>
        </div>
    }
}

/// The numbers still possible, drawn against the whole range.
#[component]
pub fn WindowBar(window: Window, range: Range) -> impl IntoView {
    let Window { low, high } = window;
    let text = if low == high { format!("só o {low}") } else { format!("de {low} a {high}") };

    view! {
        <p class="window">
            <Bar span=usize::from(low - Range::MIN)..high.into() whole=range.max().into() />
            {text}
        </p>
    }
}
