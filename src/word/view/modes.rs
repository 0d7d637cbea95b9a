//! Choosing a game, and saying which one is on.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::calendar::Calendar;
use super::challenge::ChallengeForm;
use super::field::focus_field;
use crate::text::counted;
use crate::ui::{DialogButton, Look, live};
use crate::word::day::Day;
use crate::word::puzzle::Boards;
use crate::word::route::WordRoute;
use crate::word::state::WordState;
use crate::word::stats::Kind;

#[component]
pub fn Modes(state: WordState) -> impl IntoView {
    let links = move || {
        let route = state.route();
        let (kind, boards) = (route.kind(), route.boards());
        let kinds = vec![
            link("Livre", None, WordRoute::Random(boards), kind == Kind::Random),
            link("Diária", None, WordRoute::Today(boards), kind == Kind::Daily),
        ];
        let sizes = Boards::ALL.into_iter().map(|size| {
            let name = counted(size.count(), "palavra");
            link(
                ["1", "2", "4"][size as usize],
                Some(name),
                route.with_boards(size),
                size == boards,
            )
        });
        [kinds, sizes.collect()]
            .into_iter()
            .map(|links| view! { <div class="picker">{links}</div> })
            .collect_view()
    };

    // A click on the mode that is already on goes nowhere, and must not keep Enter to itself.
    let back_to_typing = move |event: MouseEvent| {
        if event.detail() > 0 {
            focus_field(state);
        }
    };

    view! { <nav class="modes" aria-label="Modo de jogo" on:click=back_to_typing>{live(links)}</nav> }
}

fn link(text: &'static str, name: Option<String>, to: WordRoute, is_on: bool) -> impl IntoView {
    view! {
        <a href=to.hash() title=name.clone() aria-label=name aria-current=is_on.then_some("true")>
            {text}
        </a>
    }
}

/// The line above the boards.
#[component]
pub fn Context(state: WordState) -> impl IntoView {
    let day = move || state.game().and_then(|game| game.puzzle().day());
    let summary = move || {
        let route = state.route();
        let hard = route.boards() == Boards::One && state.is_hard();
        let mut text = match route.kind() {
            Kind::Random => {
                counted(route.boards().count(), "palavra")
                    + ", "
                    + &counted(route.boards().tries(), "tentativa")
            }
            Kind::Challenge => "Desafio recebido".into(),
            Kind::Daily => "Diária".into(),
        };
        text.extend(hard.then_some(" · difícil"));
        text
    };
    let today_link = move || {
        let (boards, today) = (state.route().boards(), state.today());
        day().filter(|&day| day < today).map(|_| {
            view! { <a class="today" href=WordRoute::Daily(boards, today).hash()>"Jogar a de hoje"</a> }
        })
    };
    let is_daily = Memo::new(move |_| state.route().kind() == Kind::Daily);
    let more = move || {
        match is_daily.get() {
        true => view! {
            <DialogButton look=Look::Quiet label="Calendário"><Calendar state /></DialogButton>
        }.into_any(),
        false => view! {
            <DialogButton look=Look::Quiet label="Criar desafio"><ChallengeForm state /></DialogButton>
        }.into_any(),
    }
    };

    view! {
        <p>
            {live(summary)}
            {live(move || day().map(|Day(number)| view! { " " <b data-testid="day">{format!("#{number}")}</b> }))}
        </p>
        <div class="context-end">
            <span role="status">{live(today_link)}</span>
            {live(more)}
        </div>
    }
}
