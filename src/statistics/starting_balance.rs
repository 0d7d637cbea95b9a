//! "Trazer a sequência de outro jogo": a starting balance for a daily.

use leptos::ev::SubmitEvent;
use leptos::html::Button;
use leptos::prelude::*;
use rules::Mode;
use rules::stats::{MOST_TRIES, StartingBalance};
use rules::text::counted;

use crate::services::use_services;
use crate::ui::{DialogButton, Lazy, Loading, Picker, Text, lazy};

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
    let services = use_services();
    let store = services.store;
    let mode = RwSignal::new(saved.get_untracked().daily());
    let typed = FIELDS.map(|_| RwSignal::new(String::new()));
    let by_tries = [(); MOST_TRIES + 1].map(|()| RwSignal::new(String::new()));
    let problem = RwSignal::new(String::new());
    let close = NodeRef::<Button>::new();
    let is_touched = StoredValue::new(false);
    let fill_in = move |mode: &Mode, _: Option<&Mode>, _| {
        if is_touched.get_value() {
            return;
        }
        let balance = store.balances(*mode).latest();
        for (text, count) in by_tries
            .iter()
            .zip(balance.map(|it| it.by_tries).unwrap_or_default())
        {
            text.set(if count > 0 {
                count.to_string()
            } else {
                String::new()
            });
        }
        let figures = balance.map(StartingBalance::figures);
        for (place, text) in typed.iter().enumerate() {
            text.set(
                figures
                    .map(|figures| figures[place].to_string())
                    .unwrap_or_default(),
            );
        }
    };
    Effect::watch(move || mode.get(), fill_in, true);

    let winning_tries = move || match mode.get() {
        Mode::Word(boards, _) => Vec::from_iter(boards.count()..=boards.tries()),
        _ => Vec::new(),
    };
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let mode = mode.get();
        let texts = typed.map(|text| text.get());
        // A field of another game may have been filled in, and is out of sight.
        let shown = winning_tries();
        let is_shown = |tries: usize| shown.contains(&tries) || (tries == 0 && !shown.is_empty());
        let counts: [_; MOST_TRIES + 1] = std::array::from_fn(|tries| {
            if is_shown(tries) {
                by_tries[tries].get()
            } else {
                String::new()
            }
        });
        match StartingBalance::from_typed(
            texts.each_ref().map(String::as_str),
            counts.each_ref().map(String::as_str),
            store.balances(mode).latest(),
            services.platform.clock().now(),
        ) {
            Ok(balance) => {
                // An empty form only clears what was brought before.
                if balance.games > 0 || store.balances(mode).latest().is_some() {
                    store.set_starting_balance(mode, balance);
                }
                saved.set(mode);
                if let Some(close) = close.get() {
                    close.click();
                }
            }
            Err(cause) => problem.set(cause.into()),
        }
    };
    let games = Mode::ALL_DAILIES
        .map(|daily| (daily, daily.game_name().into()))
        .into();

    view! {
        <p>
            "Digite os números do outro jogo: eles se somam aos daqui. Vença hoje ou amanhã para continuar a sequência."
        </p>
        <Picker
            label="Jogo"
            options=games
            chosen=move || mode.get()
            on_pick=move |daily| mode.set(daily)
        />
        <form
            class="stack"
            on:submit=save
            on:input=move |_| {
                is_touched.set_value(true);
                problem.set(String::new());
            }
        >
            <div class="fields">
                {FIELDS
                    .into_iter()
                    .zip(typed)
                    .map(|(name, text)| view! { <Field name text /> })
                    .collect_view()}
            </div>
            <Show when=move || !winning_tries().is_empty()>
                <h3>"Distribuição de tentativas, se quiser"</h3>
                <div class="fields narrow">
                    <For each=winning_tries key=|tries| *tries let:tries>
                        <Field name=counted(tries, "tentativa") text=by_tries[tries] />
                    </For>
                    <Field name="Perdidas" text=by_tries[0] />
                </div>
            </Show>
            <p class="problem" role="alert">
                <Text text=move || problem.get() />
            </p>
            <div class="actions">
                <button class="primary">"SALVAR"</button>
                <button type="button" node_ref=close data-closes>
                    "CANCELAR"
                </button>
            </div>
        </form>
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
