use leptos::prelude::*;
use rules::links::Place;
use rules::number::{Range, Rules};
use rules::word::Boards;
use rules::{Kind, Mode};

use crate::ui::hue;

/// The list of games, each with a link to its daily and one to free play.
#[component]
pub fn Modes(current: Option<Mode>) -> impl IntoView {
    let link = move |mode: Mode| {
        let (game, kind) = (mode.game_name(), mode.kind().name());
        let is_current = current.is_some_and(|current| current.hash() == mode.hash());
        view! {
            <a
                href=mode.hash()
                aria-label=format!("{game}: {kind}")
                aria-current=is_current.then_some("true")
            >
                {kind.to_ascii_uppercase()}
            </a>
        }
    };
    let game = move |free: Mode| {
        let daily = Some(free.daily()).filter(|daily| daily.game_name() == free.game_name());
        view! {
            <li data-game=hue(free)>
                <b>{free.game_name()}</b>
                {daily.map(link)}
                {link(free)}
            </li>
        }
    };
    let numbers = Rules::ALL.map(|rules| Mode::Number(rules, Range::CLASSIC));
    let words = Boards::ALL.map(|boards| Mode::Word(boards, Kind::Free));

    view! {
        <ul class="modes">{numbers.into_iter().chain(words).map(game).collect_view()}</ul>
        <div class="actions">
            <a class="button quiet" href=Place::NewChallenge.hash()>
                "CRIAR DESAFIO"
            </a>
            <a class="button quiet" href=Place::Turma.hash()>
                "TURMA"
            </a>
            <a class="button quiet" href=Place::History.hash()>
                "ESTATÍSTICAS"
            </a>
        </div>
    }
}
