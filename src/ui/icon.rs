use leptos::prelude::*;

/// A line drawing in a 24 x 24 box.
#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const REFRESH: Self = Self("M19.5 15A8 8 0 1 1 18 6.7L20 9M20 4v5h-5");

    pub fn view(self) -> impl IntoView {
        view! {
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d=self.0 />
            </svg>
        }
    }
}
