//! Which dialog and which tip are showing. Each page has its own state, so navigating clears both.

use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Modes,
    Help,
    Statistics,
    Settings,
    Review,
    Duel,
    MakeCopy,
}

impl Panel {
    pub fn title(self) -> &'static str {
        match self {
            Self::Modes => "Jogos",
            Self::Help => "Como jogar",
            Self::Statistics => "Estatísticas",
            Self::Settings => "Ajustes",
            Self::Review => "Análise",
            Self::Duel => "Desafio",
            Self::MakeCopy => "Faça uma cópia",
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Overlays {
    /// The dialog that is open.
    pub panel: RwSignal<Option<Panel>>,
    /// The suggestion to keep a copy.
    pub tip: RwSignal<Option<&'static str>>,
}

pub fn use_overlays() -> Overlays {
    expect_context()
}

impl Overlays {
    pub fn open(self, panel: Panel) {
        self.panel.set(Some(panel));
    }
}

/// Opens that dialog.
#[component]
pub fn PanelButton(
    panel: Panel,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let overlays = use_overlays();
    view! {
        <button class=class aria-haspopup="dialog" on:click=move |_| overlays.open(panel)>
            {children()}
        </button>
    }
}
