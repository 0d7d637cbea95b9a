use leptos::prelude::*;
use rules::Mode;
use rules::number::Rules;
use rules::word::{Boards, Row, Word};

use crate::ui::{MarkKey, mini_board};

/// "Como jogar": an example of the game of `mode`, and the rest folded away.
#[component]
pub fn Help(mode: Mode) -> impl IntoView {
    let game = match mode {
        Mode::Word(boards, _) => view! { <WordHelp boards /> }.into_any(),
        _ => view! { <NumberHelp rules=mode.rules().unwrap_or(Rules::Plain) /> }.into_any(),
    };
    view! {
        {game}
        <details>
            <summary>"Sequência, desafios e turma"</summary>
            <div class="stack">
                <p>
                    "Os jogos do dia mudam à meia-noite de Brasília. Para manter a sequência, vença um de cada dia, no próprio dia ou no seguinte."
                </p>
                <p>
                    "O link de uma partida é um desafio: vence quem usar menos tentativas. Para escolher a palavra ou o número, toque na aba do jogo aberto."
                </p>
                <p>
                    "A turma é um placar da semana, que vai no link que você compartilha. Crie a sua em Hoje."
                </p>
            </div>
        </details>
        <p class="aside">
            "Palavras do dicionário VERO. Significados escritos por um modelo de linguagem. "
            <a class="outside" href="licenses.txt" target="_blank">
                "Créditos e licenças"
            </a>
        </p>
    }
}

#[component]
fn NumberHelp(rules: Rules) -> impl IntoView {
    let (steps, lesson) = rules.example();
    view! {
        <p>{rules.help()}</p>
        <ol class="example">{steps.map(|step| view! { <li class="panel">{step}</li> })}</ol>
        <p>{lesson}</p>
    }
}

#[component]
fn WordHelp(boards: Boards) -> impl IntoView {
    let [guess, answer] = ["turno", "torta"].map(|text| Word::from_chars(text.chars()));
    let example = guess
        .zip(answer)
        .map(|(guess, answer)| mini_board(vec![Row::new(guess, answer)], None));
    let note = match boards {
        Boards::One => "Não precisa digitar acentos.",
        _ => "Cada tentativa vale para todas as palavras. Cada tecla mostra uma cor para cada uma.",
    };
    view! {
        <p>{boards.goal()} " Se a resposta for " <span translate="no">"TORTA"</span> ":"</p>
        {example}
        <div>
            <MarkKey letters="TOU" />
        </div>
        <p>{note}</p>
    }
}
