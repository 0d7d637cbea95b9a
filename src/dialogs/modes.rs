use leptos::prelude::*;
use rules::links::Place;
use rules::number::{Range, Rules};
use rules::word::Boards;
use rules::{Mode, PuzzleKind};

use crate::ui::{Emblem, game_slug};

/// The games of the open tab, each with a link to its daily and one to free play.
#[component]
pub fn Modes(current: Mode) -> impl IntoView {
    let games = match current {
        Mode::Word(..) => Boards::ALL.map(|boards| Mode::Word(boards, PuzzleKind::Free)),
        _ => Rules::ALL.map(|rules| Mode::Number(rules, Range::CLASSIC)),
    };
    view! {
        <ul class="modes">{games.map(|free| view! { <GameRow free current /> })}</ul>
        <a class="button quiet" href=Place::NewChallenge.hash()>
            "DESAFIAR UM AMIGO"
        </a>
    }
}

#[component]
fn GameRow(free: Mode, current: Mode) -> impl IntoView {
    let link = move |mode: Mode| {
        let kind = mode.kind().name();
        view! {
            <a
                href=mode.hash()
                aria-label=format!("{}: {kind}", mode.game_name())
                aria-current=(current.hash() == mode.hash()).then_some("true")
            >
                {kind}
            </a>
        }
    };
    let daily = Some(free.daily()).filter(|daily| daily.game_name() == free.game_name());
    let tagline = match free.rules() {
        Some(rules) => rules.tagline().into(),
        None => format!("{} tentativas", free.limit().unwrap_or_default()),
    };
    view! {
        <li data-game=game_slug(free)>
            <Emblem mode=free />
            <span>
                <b>{free.game_name()}</b>
                " "
                <small>{tagline}</small>
            </span>
            {daily.map(link)}
            {link(free)}
        </li>
    }
}
