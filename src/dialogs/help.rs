use leptos::prelude::*;
use rules::Mode;
use rules::number::Rules;
use rules::word::{Boards, Row, Word};

use crate::ui::mini_board;

/// "Como jogar", starting with the game of `mode`.
#[component]
pub fn Help(mode: Mode) -> impl IntoView {
    let boards = if let Mode::Word(boards, _) = mode { boards } else { Boards::One };
    let (number, word) =
        (view! { <NumberHelp /> }.into_any(), view! { <WordHelp boards /> }.into_any());
    let (first, other_title, other) = match mode {
        Mode::Word(..) => (word, "Qual é o número?", number),
        _ => (number, "Qual é a palavra?", word),
    };
    view! {
        {first}
        <p>
            <b>"Do dia. "</b>
            "O mesmo jogo para todo mundo, trocado à meia-noite de Brasília. Para manter a sequência, vença um jogo de cada dia, no próprio dia ou no seguinte."
        </p>
        <p>
            <b>"Desafios. "</b>
            "No fim de uma partida, COMPARTILHAR manda o seu resultado e o mesmo jogo: vence quem usar menos tentativas. Para escolher a palavra ou o número, toque no nome do jogo e em CRIAR DESAFIO."
        </p>
        <p>
            <b>"Turma. "</b>
            "Uma tabela da semana para a família. Ela vai no link que você compartilha em Hoje, e quem toca nele fica em dia."
        </p>
        <details>
            <summary>{other_title}</summary>
            <div class="stack">{other}</div>
        </details>
        <p class="aside">
            "Palavras do dicionário VERO. Significados escritos por um modelo de linguagem. "
            <a class="outside" href="licenses.txt" target="_blank">"Créditos e licenças"</a>
        </p>
    }
}

#[component]
fn NumberHelp() -> impl IntoView {
    Rules::ALL.map(|rules| view! { <p><b>{rules.name()} ". "</b>{rules.help()}</p> })
}

#[component]
fn WordHelp(boards: Boards) -> impl IntoView {
    let words = match boards.count() {
        1 => "a palavra".into(),
        count => format!("as {count} palavras"),
    };
    let goal = format!("Descubra {words} de 5 letras em {} tentativas.", boards.tries());
    let [guess, answer] = ["torta", "termo"].map(|text| Word::from_chars(text.chars()));
    let example =
        guess.zip(answer).map(|(guess, answer)| mini_board(vec![Row::new(guess, answer)], None));
    view! {
        <p>{goal} " Se uma resposta for " <span translate="no">"TERMO"</span> ":"</p>
        {example}
        <ul class="legend">
            <li><i class="correct" translate="no">"R"</i>"está no lugar certo."</li>
            <li><i class="present" translate="no">"O"</i>"está na palavra, em outro lugar."</li>
            <li><i class="absent" translate="no">"A"</i>"não está na palavra."</li>
            <li><i class="absent" translate="no">"T"</i>"sobrou: a palavra só tem um T."</li>
        </ul>
        <p>"Acentos aparecem sozinhos e não são pista. Toque numa letra jogada para saber o porquê da cor, ou numa casa vazia para digitar fora de ordem."</p>
        <p>
            <b>"Duas ou quatro palavras. "</b>
            "Cada tentativa vale para todas, e você tem 7 ou 9. As teclas se dividem: cada parte tem a cor da letra em uma das palavras, na mesma ordem."
        </p>
        <p><b>"Modo difícil. "</b>"Cada tentativa tem de respeitar todas as pistas. Ligue em Ajustes, antes da primeira. DESISTIR também fica lá."</p>
    }
}
