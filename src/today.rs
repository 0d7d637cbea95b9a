//! Hoje: the day's games, one main button, and the turma beneath.

mod card;
mod footer;
mod greeting;
mod streak;

use leptos::html::Div;
use leptos::prelude::*;
use rules::links::Place;
use rules::turma::Role;
use rules::word::Boards;
use rules::{BrowserKind, Day, DeadEnd, Mode, PuzzleKind};

use crate::platform::dom;
use crate::records::use_records;
use crate::services::use_services;
use crate::statistics::keep_history_safe;
use crate::turma::{CreateTurma, Invitation, PasteBox, ShareDay, TurmaPanel, Turmas};
use crate::ui::{ActionMessage, DeadEndNotice, Keyed, ShareOutcome, ShareState, Text};
use card::Card;
use footer::Footer;
use greeting::Greeting;
use streak::StreakNews;

#[component]
pub fn Today() -> impl IntoView {
    let services = use_services();
    let day = move || Some(services.today.get()).filter(|&today| today >= Day::FIRST);
    let free_word = Mode::Word(Boards::One, PuzzleKind::Free);
    view! {
        <Keyed value=day let:day>
            <TodayContent day />
        </Keyed>
        <Show when=move || day().is_none()>
            <h1 class="spoken">"Hoje"</h1>
            <DeadEndNotice
                dead_end=RwSignal::new(Some(DeadEnd::ClockTooEarly))
                mode=free_word
                other="JOGAR UMA PALAVRA"
                on_other=move || services.go_to(&free_word.hash())
            />
        </Show>
    }
}

#[component]
fn TodayContent(day: Day) -> impl IntoView {
    let turmas = Turmas::new(use_services());
    let store = use_services().store;
    keep_history_safe(move || store.has_results());

    let invitation = move || {
        let turma = turmas.shown.get().filter(|it| it.role != Role::Member)?;
        Some(turma.turma.id)
    };
    view! {
        <Keyed value=invitation let:id>
            <Invitation turmas id />
        </Keyed>
        <Show when=move || invitation().is_none()>
            <div class="today column">
                <Greeting day />
                <DailyCards day turmas />
                <TurmaSection day turmas />
            </div>
        </Show>
    }
}

/// The four dailies, and the main button.
#[component]
fn DailyCards(day: Day, turmas: Turmas) -> impl IntoView {
    let records = use_records();
    let sharing = ShareState::new();
    let next = Memo::new(move |_| records.dailies.read().next(None));

    // Making or leaving a turma removes the button that had the focus.
    let platform = use_services().platform;
    let main_button = NodeRef::<Div>::new();
    let turma_count = Memo::new(move |_| records.scoreboards.read().len());
    let focus = move |_: &_, _: Option<&_>, _| dom::focus_first_child(platform, main_button);
    Effect::watch(move || turma_count.get(), focus, false);

    view! {
        <div class="play stack">
            <ul class="dailies">{Mode::DAILIES.map(|mode| view! { <Card mode day next /> })}</ul>
            <div class="main-action" node_ref=main_button>
                <Keyed value=move || next.get() let:daily>
                    <a class="button primary two-lines" href=daily.hash()>
                        "JOGAR "
                        <small>{daily.game_name()}</small>
                    </a>
                </Keyed>
                <Show when=move || next.read().is_none()>
                    <ShareDay day sharing class="primary" />
                </Show>
            </div>
            <ShareOutcome sharing />
            <Show
                when=move || turmas.refusal.read().is_some()
                fallback=move || view! { <StreakNews today=day /> }
            >
                <p class="strip warning" role="alert">
                    <Text text=move || {
                        turmas.refusal.get().map(|it| it.to_string()).unwrap_or_default()
                    } />
                </p>
            </Show>
        </div>
    }
}

/// The turma's table or the offer to create one, followed by the footer.
#[component]
fn TurmaSection(day: Day, turmas: Turmas) -> impl IntoView {
    let route = use_services().route.get_untracked();
    let has_no_turma = move || turmas.shown.read().is_none();
    let is_at_turma = route.place == Place::Turma;
    // On an iPhone, links never open in an installed app.
    let needs_paste_box =
        is_at_turma || use_services().platform.device().browser_kind() == BrowserKind::Installed;
    let is_creating = RwSignal::new(
        is_at_turma && route.rest.is_empty() && turmas.shown.read_untracked().is_none(),
    );
    let store = use_services().store;
    let invited = move || {
        let turma = store
            .turmas()
            .all()
            .into_iter()
            .rfind(|it| it.role == Role::Invited)?;
        Some((turma.turma.id, turma.name()))
    };
    // The message lives here so that it survives when a paste switches to another turma's panel.
    let message = ActionMessage::default();
    view! {
        <div class="stack">
            <Keyed value=move || Some(turmas.shown.get()?.turma.id) let:id>
                <TurmaPanel turmas id>
                    <PasteBox turmas message />
                </TurmaPanel>
            </Keyed>
            <ShowLet some=invited let((id, name))>
                <button class="two-lines" on:click=move |_| turmas.show(id)>
                    "VER CONVITE "
                    <small translate="no">{name}</small>
                </button>
            </ShowLet>
            <CreateTurma turmas is_open=is_creating />
            <Show when=move || has_no_turma() && (needs_paste_box || is_creating.get())>
                <PasteBox turmas message />
            </Show>
            <Footer day />
        </div>
    }
}
