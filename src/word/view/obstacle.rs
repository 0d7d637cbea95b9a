use leptos::prelude::*;

use crate::word::dealer::Obstacle;
use crate::word::route::WordRoute;
use crate::word::state::WordState;

/// Why there is no game, and a way on.
#[component]
pub fn ObstacleScreen(state: WordState, obstacle: Obstacle) -> impl IntoView {
    let (title, cause, action) = match obstacle {
        Obstacle::NoWordLists => {
            ("As palavras não carregaram", "Confira a sua conexão.", "TENTAR DE NOVO")
        }
        Obstacle::BadChallenge => (
            "Desafio inválido",
            "O link veio cortado ou alterado. Peça outro a quem mandou.",
            "JOGAR OUTRA PALAVRA",
        ),
        Obstacle::ClockTooEarly => (
            "Confira a data do aparelho",
            "O relógio marca um dia anterior à primeira diária, de 1º de dezembro de 2026.",
            "JOGAR OUTRA PALAVRA",
        ),
        Obstacle::FutureDay => (
            "Esse dia ainda não chegou",
            "Cada diária abre à meia-noite de Brasília.",
            "JOGAR A DE HOJE",
        ),
    };
    let go_on = move |_| match obstacle {
        Obstacle::NoWordLists => state.load_word_lists(),
        Obstacle::FutureDay => state.go_to(WordRoute::Today(state.route().boards())),
        Obstacle::BadChallenge | Obstacle::ClockTooEarly => state.new_game(),
    };

    view! {
        <div class="obstacle" role="alert">
            <h2>{title}</h2>
            <p>{cause}</p>
            <button class="primary" on:click=go_on>{action}</button>
        </div>
    }
}
