use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use rules::turma::TurmaError;

use crate::ui::Text;

/// A form that says why it was refused.
#[component]
pub fn NameForm(
    on_submit: impl Fn() -> Result<(), TurmaError> + 'static,
    children: Children,
) -> impl IntoView {
    let problem = RwSignal::new(String::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        problem.try_set(
            on_submit()
                .err()
                .map(|refusal| refusal.to_string())
                .unwrap_or_default(),
        );
    };
    view! {
        <form class="stack" on:submit=submit on:input=move |_| problem.set(String::new())>
            {children()}
            <p class="problem" role="alert">
                <Text text=move || problem.get() />
            </p>
        </form>
    }
}

/// It has no `maxlength`, which would cut a flag in half.
#[component]
pub fn NameInput(
    placeholder: &'static str,
    limit: usize,
    text: RwSignal<String>,
    #[prop(optional)] node_ref: NodeRef<Input>,
) -> impl IntoView {
    let label = format!("{placeholder}, com até {limit} letras");
    view! {
        <input
            node_ref=node_ref
            type="text"
            autocomplete="off"
            placeholder=placeholder
            aria-label=label
            bind:value=text
        />
    }
}
