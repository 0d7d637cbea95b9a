//! "Trazer a sequência de outro jogo": a starting balance for a daily.

use leptos::prelude::*;
use rules::Mode;
use rules::stats::{MOST_TRIES, StartingBalance};
use rules::text::counted;

use crate::platform::dom;
use crate::services::{Services, on_change, use_services};
use crate::ui::{DialogButton, Form, Lazy, Loading, Picker, lazy};

const FIELDS: [&str; 4] = ["Partidas", "% de vitórias", "Sequência atual", "Recorde"];

/// Opens on the daily of `mode`'s game, and leaves `mode` on the one that was saved.
#[component]
pub fn BalanceButton(mode: RwSignal<Mode>) -> impl IntoView {
    view! {
        <DialogButton label="TRAZER MINHA SEQUÊNCIA" title="Trazer a sequência de outro jogo">
            <Lazy load=move || balance_form(mode) fallback=Loading />
        </DialogButton>
    }
}

lazy! {
    fn balance_form(saved: RwSignal<Mode>) in extras { view! { <BalanceForm saved /> } }
}

#[component]
fn BalanceForm(saved: RwSignal<Mode>) -> impl IntoView {
    let Services {
        platform, store, ..
    } = use_services();
    let mode = RwSignal::new(saved.get_untracked().daily());
    let figures = FIELDS.map(|_| RwSignal::new(String::new()));
    let by_tries = [(); MOST_TRIES + 1].map(|()| RwSignal::new(String::new()));
    let is_touched = StoredValue::new(false);
    let earlier = move || store.balances(mode.get_untracked()).latest();

    let fill_in = move || {
        if is_touched.get_value() {
            return;
        }
        let earlier = earlier();
        let text = |number: Option<usize>| number.map(|it| it.to_string()).unwrap_or_default();
        for (place, field) in figures.iter().enumerate() {
            field.set(text(earlier.map(|it| it.figures()[place])));
        }
        for (tries, field) in by_tries.iter().enumerate() {
            field.set(text(
                earlier
                    .map(|it| it.by_tries[tries])
                    .filter(|&count| count > 0),
            ));
        }
    };
    fill_in();
    on_change(mode, fill_in);

    // The tries that a win can take, and then 0 for a loss.
    let shown_tries = move || match mode.get() {
        Mode::Word(boards, _) => Vec::from_iter((boards.count()..=boards.tries()).chain([0])),
        _ => Vec::new(),
    };
    let tries_field = move |tries| {
        let name = if tries == 0 {
            "Perdidas".into()
        } else {
            counted(tries, "tentativa")
        };
        view! { <Field name text=by_tries[tries] /> }
    };
    let save = move || {
        // A field of another game may have been filled in, and is out of sight.
        let mut counts = [const { String::new() }; MOST_TRIES + 1];
        for tries in shown_tries() {
            counts[tries] = by_tries[tries].get();
        }
        let figures = figures.map(|field| field.get());
        let now = platform.clock().now();
        StartingBalance::from_typed(figures, counts, earlier(), now).map(|balance| {
            // An empty form only clears what was brought before.
            if balance.games > 0 || earlier().is_some() {
                store.set_starting_balance(mode.get(), balance);
            }
            saved.set(mode.get());
            dom::close_top_dialog();
        })
    };
    let options = Mode::ALL_DAILIES
        .map(|daily| (daily, daily.game_name().into()))
        .into();
    let fields = FIELDS.into_iter().zip(figures);

    view! {
        <p>
            "Digite os números do outro jogo: eles se somam aos daqui. Vença hoje ou amanhã para continuar a sequência."
        </p>
        <Picker
            label="Jogo"
            options
            chosen=move || mode.get()
            on_pick=move |daily| mode.set(daily)
        />
        <Form on_submit=save on:input=move |_| is_touched.set_value(true)>
            <div class="fields">
                {fields.map(|(name, text)| view! { <Field name text /> }).collect_view()}
            </div>
            <Show when=move || !shown_tries().is_empty()>
                <h3>"Distribuição de tentativas, se quiser"</h3>
                <div class="fields narrow">
                    <For each=shown_tries key=|tries| *tries children=tries_field />
                </div>
            </Show>
            <div class="actions">
                <button class="primary">"SALVAR"</button>
                <button type="button" data-closes>
                    "CANCELAR"
                </button>
            </div>
        </Form>
    }
}

#[component]
fn Field(#[prop(into)] name: String, text: RwSignal<String>) -> impl IntoView {
    view! {
        <label>
            {name} <input type="text" inputmode="numeric" autocomplete="off" bind:value=text />
        </label>
    }
}
