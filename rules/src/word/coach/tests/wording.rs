//! What a player reads after particular games.

use super::reviewed;
use crate::calendar::Day;
use crate::testing::{game, lexicon, word};
use crate::word::boards::Boards;
use crate::word::coach::remarks;
use crate::word::game::Game;
use crate::word::puzzle::Puzzle;
use crate::word::spelling::Speller;

struct Said {
    verdict: String,
    grades: Vec<&'static str>,
    /// For each guess, its lines with `|` between them.
    details: Vec<String>,
    coach_game: String,
}

fn said(game: &Game) -> Said {
    let (review, speller) = (reviewed(game), Speller::by_default(lexicon()));
    Said {
        verdict: remarks::verdict(&review, &speller),
        grades: review.steps.iter().map(remarks::grade).collect(),
        details: review
            .steps
            .iter()
            .map(|step| remarks::details(step, &speller).join("|"))
            .collect(),
        coach_game: remarks::coach_game(&review, &speller).join("|"),
    }
}

fn daily(day: i32, guesses: &str) -> Game {
    let mut game = Game::new(Puzzle::daily(lexicon(), Boards::One, Day(day)), Day(day));
    guesses.split(' ').for_each(|guess| game.play(word(guess), 0).unwrap());
    game
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{text}");
}

#[test]
fn a_probe_of_two_words_loses_to_the_one_that_could_win() {
    let said = said(&daily(1, "serio canto mudar janta"));
    assert_eq!(said.verdict, "A jogada que mais pesou foi MUDAR: havia palavra melhor.");
    assert_has(&said.details[2], "atrasa o acerto em 0,5 tentativa.");
    assert_has(&said.details[2], "O treinador jogaria JANTA, que podia ser a resposta.|");
}

#[test]
fn an_unlisted_word_that_fits_is_reasonable() {
    let said = said(&daily(1, "pirao canta santa janta"));
    assert_eq!(said.grades[2], "razoável");
    assert_eq!(
        said.details[2],
        "Cabia nas pistas. Não está na lista de respostas, mas foi avaliada como se estivesse.|\
        Da lista de respostas, sobraram JANTA e MANTA."
    );
}

#[test]
fn certainty_names_its_list() {
    let said = said(&game("pasta", "serio casta basta gasta vasta pasta"));
    assert_has(&said.details[3], "Da lista de respostas, só sobrou PASTA.");
    assert_eq!(said.grades[2..], ["razoável", "razoável", "razoável", "certeira"]);
    assert_eq!(said.details[5], "Da lista de respostas, era a única que cabia nas pistas.");
    assert_has(&said.coach_game, "Um desafio pode usar palavras de fora dessa lista.");
}

#[test]
fn the_guess_that_threw_the_game_away_is_the_headline() {
    let said = said(&daily(25, "termo porca forra zorra jorra morra"));
    assert_eq!(said.verdict, "Era preciso acertar, e MORRA não cabia nas pistas.");
}

#[test]
fn a_losing_guess_had_no_luck() {
    let said = said(&daily(9, "vinho fundo bicho jogos limbo corte"));
    assert_eq!(said.grades[5], "fora das pistas");
    assert_has(&said.details[5], "só sobrou PORTE");
    assert!(!said.details[5].contains("sorte"));
}

#[test]
fn the_coach_owns_up_to_knowing_a_rare_answer() {
    let rare = said(&game("abacu", "serio abaco abacu"));
    assert!(rare.coach_game.starts_with("Com uma ajuda, o treinador acertou"));
    assert_has(&rare.coach_game, "ABACU não está nessa lista, mas entrou nas contas");
    assert_has(&rare.details[1], "Somando ABACU à lista de respostas, só sobrou ABACU.");

    let two = said(&game("abacu reajo", "abacu reajo"));
    assert_has(&two.coach_game, "ABACU e REAJO não estão nessa lista, mas entraram nas contas");
    assert!(said(&daily(1, "janta")).coach_game.starts_with("Sem espiar, o treinador acertou"));
}

#[test]
fn a_good_probe_is_no_mistake_but_a_wasted_guess_is() {
    let probe = said(&game("gente", "mente pudor")).details.remove(1);
    assert_has(&probe, "Não podia ser a resposta, mas testava letras úteis.");
    assert!(!probe.contains("ignorada"), "{probe}");

    let wasted = said(&game("termo", "sinal corte metro termo"));
    assert_eq!(wasted.grades[2], "fraca");
    assert_has(&wasted.details[2], "Pista ignorada: o R fica na 3ª casa.");
}

#[test]
fn advice_that_ignores_the_clues_does_not_blame_the_player_for_it() {
    let details = &said(&game("gente", "mente aulas")).details[1];
    assert_has(details, "que em média deixa menos palavras");
    assert!(!details.contains("ignorada"), "{details}");
}

#[test]
fn only_an_exact_search_says_perfect() {
    let own = said(&daily(1, "corte lápis janta"));
    assert_eq!(own.grades, ["perfeita"; 3]);
    assert!(own.verdict.starts_with("Partida perfeita"));

    let after_a_useless_opener = said(&game("carta", "sussu pirão"));
    assert_eq!(after_a_useless_opener.grades, ["fraca", "boa"]);
    assert_has(&after_a_useless_opener.details[0], "cerca de 0,6 tentativa");
    assert_eq!(said(&game("termo carta", "corte")).grades, ["boa"]);
    assert_eq!(said(&game("abacu", "corte")).grades, ["boa"]);
}

#[test]
fn a_grade_does_not_depend_on_the_answer() {
    assert_eq!(said(&game("zebra", "zebra")).grades, said(&game("sinal", "zebra")).grades);
}

#[test]
fn several_boards_get_a_line_each() {
    assert_eq!(
        said(&game("termo sinal", "pirão")).details[0],
        "O treinador jogaria CORTE.|1ª palavra — Costumam sobrar 29.|2ª palavra — Da lista de \
        respostas, sobraram FINAL, LILÁS, SINAL, VITAL e VIVAZ. Deu sorte: costumam sobrar 29."
    );
}

#[test]
fn a_game_given_up_is_not_called_unlucky() {
    let opener = reviewed(&daily(25, "borra")).coach_game.guesses()[0];
    let mut game = Game::new(Puzzle::daily(lexicon(), Boards::One, Day(25)), Day(25));
    game.play(opener, 0).unwrap();
    assert_has(&said(&game.given_up(0)).verdict, "Você desistiu.");
}
