use leptos::prelude::*;

/// Why there is no game, and a way on.
#[component]
pub fn Obstacle(
    title: &'static str,
    cause: &'static str,
    action: &'static str,
    on_press: impl Fn() + Send + 'static,
) -> impl IntoView {
    view! {
        <div class="obstacle" role="alert">
            <h2>{title}</h2>
            <p>{cause}</p>
            <button class="primary" on:click=move |_| on_press()>
                {action}
            </button>
        </div>
    }
}
