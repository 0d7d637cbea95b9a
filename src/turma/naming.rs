//! Who the player is in a turma: a name, or someone who is there already.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use rules::turma::{MEMBER_NAME_LIMIT, MemberId, Refusal};

use super::state::use_turmas;
use crate::ui::{Dialog, DialogButton, Keyed, aria};

#[component]
pub fn NameForm(
    on_submit: impl Fn() -> Result<(), Refusal> + 'static,
    children: Children,
) -> impl IntoView {
    let refusal = RwSignal::new(None);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        refusal.set(on_submit().err());
    };
    view! {
        <form class="stack" on:submit=submit on:input=move |_| refusal.set(None)>
            {children()}
            <Keyed value=move || refusal.get() let:refusal>
                <p class="problem" role="alert">
                    {refusal.to_string()}
                </p>
            </Keyed>
        </form>
    }
}

/// It has no `maxlength`, which would cut a flag in half.
#[component]
pub fn NameInput(placeholder: &'static str, limit: usize, text: RwSignal<String>) -> impl IntoView {
    let label = format!("{placeholder}, com até {limit} letras");
    let is_too_long = move || text.read().trim().chars().count() > limit;
    view! {
        <input
            type="text"
            autocomplete="off"
            placeholder=placeholder
            aria-label=label
            bind:value=text
        />
        <Show when=is_too_long>
            <p class="aside" role="status">
                {format!("Só cabem as primeiras {limit} letras.")}
            </p>
        </Show>
    }
}

/// Takes the player's name, but asks first if it is someone else's. Its children are its button.
#[component]
pub fn OwnNameForm(name: String, on_done: Callback<()>, children: Children) -> impl IntoView {
    let (turmas, name) = (use_turmas(), RwSignal::new(name));
    let (namesake, refusal) = (RwSignal::new(None), RwSignal::new(None));
    let take_name = move || turmas.take_name(&name.get()).map(|()| on_done.run(()));
    let submit = move || {
        namesake.set(turmas.namesake(&name.get()));
        if namesake.read().is_some() { Ok(()) } else { take_name() }
    };

    view! {
        <NameForm on_submit=submit>
            <NameInput placeholder="Seu nome" limit=MEMBER_NAME_LIMIT text=name />
            {children()}
        </NameForm>
        <Keyed value=move || namesake.get() let:person>
            <Dialog title="Esse nome já está na turma" on_close=move || namesake.set(None)>
                <ConfirmClaim person on_done />
                <button on:click=move |_| {
                    refusal.set(take_name().err())
                }>"NÃO, SOU OUTRA PESSOA"</button>
                <p class="problem" role="alert">
                    {move || refusal.get().map(|it| it.to_string())}
                </p>
            </Dialog>
        </Keyed>
    }
}

/// For a player who is in the table already, from another device or another browser.
#[component]
pub fn ClaimButton(on_done: Callback<()>) -> impl IntoView {
    view! {
        <DialogButton label="SOU EU" title="Quem é você?">
            <WhoAmI on_done />
        </DialogButton>
    }
}

#[component]
fn WhoAmI(on_done: Callback<()>) -> impl IntoView {
    let (turmas, chosen) = (use_turmas(), RwSignal::new(None));
    let people = untrack(|| turmas.table.get().map(|table| table.others())).unwrap_or_default();
    let choice = move |person: (MemberId, String)| {
        let (id, name) = person.clone();
        let is_chosen = move || aria(chosen.get().is_some_and(|(it, _)| it == id));
        view! {
            <button aria-pressed=is_chosen on:click=move |_| chosen.set(Some(person.clone()))>
                {name}
            </button>
        }
    };
    view! {
        <div class="people" translate="no">
            {people.into_iter().map(choice).collect_view()}
        </div>
        <Keyed value=move || chosen.get() let:person>
            <ConfirmClaim person on_done />
        </Keyed>
        <button class="quiet" data-closes>
            "CANCELAR"
        </button>
    }
}

#[component]
fn ConfirmClaim(person: (MemberId, String), on_done: Callback<()>) -> impl IntoView {
    let (turmas, (id, name)) = (use_turmas(), person);
    let claim = move |_| {
        turmas.claim(id);
        on_done.run(());
    };
    view! {
        <p role="status">
            "Você é " <b>
                <bdi translate="no">{name}</bdi>
            </b>
            "? O que você jogar neste aparelho conta para essa pessoa. Dá para desfazer em EDITAR."
        </p>
        <button class="primary" on:click=claim>
            "SIM, SOU EU"
        </button>
    }
}
