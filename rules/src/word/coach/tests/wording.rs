//! What a player reads after particular games.

use std::collections::BTreeSet;

use super::reviewed;
use crate::calendar::Day;
use crate::saved_game::SavedGame;
use crate::testing::speller;
use crate::testing::{game, lexicon, word};
use crate::word::boards::Boards;
use crate::word::coach::{figures, remarks};
use crate::word::game::Game;
use crate::word::puzzle::Puzzle;

struct Said {
    verdict: String,
    grades: Vec<&'static str>,
    /// For each guess, its lines with `|` between them.
    details: Vec<String>,
    coach_game: String,
}

fn said(game: &Game) -> Said {
    let review = reviewed(game);
    let speller = speller();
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
    guesses
        .split(' ')
        .for_each(|guess| game.play(word(guess), 0).unwrap());
    game
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{text}");
}

#[test]
fn a_probe_of_two_words_loses_to_the_one_that_could_win() {
    let said = said(&daily(1, "serio canto mudar janta"));
    assert_eq!(
        said.verdict,
        "A jogada que mais pesou foi MUDAR: havia opção melhor."
    );
    assert_has(&said.details[2], "custa 0,5 tentativa a mais.");
    assert_has(
        &said.details[2],
        "O treinador jogaria JANTA, que podia ser a resposta.|",
    );
}

#[test]
fn an_unlisted_word_that_fits_is_reasonable() {
    let said = said(&daily(1, "pirao canta santa janta"));
    assert_eq!(said.grades[2], "razoável");
    assert_eq!(
        said.details[2],
        "SANTA não está na lista de respostas, mas cabia nas pistas: é o que conta."
    );
}

#[test]
fn certainty_names_its_list() {
    let said = said(&game("pasta", "serio casta basta gasta vasta pasta"));
    assert_has(
        &said.details[..5].concat(),
        "Da lista de respostas, só sobrou PASTA.",
    );
    assert_eq!(
        said.grades[2..],
        ["razoável", "razoável", "razoável", "certeira"]
    );
    assert_eq!(
        said.details[5],
        "Da lista de respostas, era a única que cabia nas pistas."
    );
}

#[test]
fn the_guess_that_threw_the_game_away_is_the_headline() {
    let said = said(&daily(25, "termo porca forra zorra jorra morra"));
    assert_eq!(
        said.verdict,
        "Você perdeu ao jogar MORRA: era preciso acertar, e ela não cabia nas pistas."
    );
}

#[test]
fn a_guess_after_the_game_was_lost_is_neither_blamed_nor_charged() {
    let guesses = "areia tripa freio firme finar rugir";
    let [lost, played_on] =
        ["", "pirar"].map(|last| game("subir fixar", &format!("{guesses} {last}")));
    let said = said(&played_on);
    assert_eq!(
        said.verdict,
        "Você perdeu. A jogada que mais pesou foi FIRME."
    );
    assert_eq!(said.grades[5..], ["aposta válida", "jogo já perdido"]);
    assert_eq!(said.details[6], "");
    assert_eq!(figures(&reviewed(&played_on)), figures(&reviewed(&lost)));
}

#[test]
fn a_bet_made_with_a_sure_word_in_hand_is_the_headline() {
    let guesses = "termo rente aorta arduo arder falar horta tutor trupe";
    let said = said(&game("trupe porta letra arder", guesses));
    assert_eq!(
        said.verdict,
        "Você perdeu ao jogar HORTA: era preciso acertar, e havia opção melhor."
    );
    assert_eq!(
        said.grades[6..],
        ["arriscada", "jogo já perdido", "jogo já perdido"]
    );
    assert_has(
        &said.details[6],
        "O treinador jogaria TRUPE, a única da lista de respostas",
    );
}

#[test]
fn a_loss_is_not_headlined_by_a_lucky_hit_or_a_small_slip() {
    let said = said(&game(
        "leste vagar",
        "corte leste rugir pagar fagar bagar nagar",
    ));
    assert_eq!(
        said.verdict,
        "Você perdeu, mas não cometeu nenhum erro grave."
    );
    assert_eq!(said.grades[1..3], ["arriscada", "dava para melhorar"]);
}

#[test]
fn each_thing_is_said_once_with_its_reason() {
    let said = said(&game("gatos", "corte salto patos ratos matos gatos"));
    assert_eq!(
        said.verdict,
        "A jogada que mais pesou foi RATOS: havia opção melhor."
    );
    assert_eq!(said.details[3], "Pista ignorada: o R já estava descartado.");
    let lines = Vec::from_iter(said.details.iter().flat_map(|details| details.split('|')));
    assert_eq!(BTreeSet::from_iter(&lines).len(), lines.len(), "{lines:?}");
}

#[test]
fn a_winning_guess_is_never_weak() {
    let won = said(&game("sussu", "sussu"));
    assert_eq!(
        (&won.verdict[..], won.grades[0]),
        ("Você arriscou SUSSU e deu certo.", "arriscada")
    );
    assert_eq!(said(&game("carta", "sussu")).grades, ["fraca"]);
}

#[test]
fn the_coach_owns_up_to_knowing_a_rare_answer() {
    let rare = said(&game("abacu", "serio abaco abacu"));
    assert!(
        rare.coach_game
            .starts_with("Com uma ajuda, o treinador acertou")
    );
    assert_has(
        &rare.coach_game,
        "ABACU não está nessa lista, mas ele sabia",
    );
    assert_has(
        &rare.details.concat(),
        "Só sobrou ABACU, que é de fora da lista de respostas.",
    );
    assert!(
        said(&daily(1, "janta"))
            .coach_game
            .starts_with("Sem espiar, o treinador acertou")
    );
}

#[test]
fn a_good_probe_is_no_mistake_but_a_wasted_guess_is() {
    let probe = said(&game("gente", "mente pudor")).details.remove(1);
    assert_has(
        &probe,
        "Não podia ser a resposta, mas testava letras úteis.",
    );
    assert!(!probe.contains("ignorada"), "{probe}");

    let wasted = said(&game("termo", "sinal corte metro termo"));
    assert_eq!(wasted.grades[2], "fraca");
    assert_has(&wasted.details[2], "Pista ignorada: o R fica na 3ª casa.");
}

#[test]
fn advice_that_ignores_the_clues_does_not_blame_the_player_for_it() {
    let details = &said(&game("gente", "mente aulas")).details[1];
    assert_has(details, "que costuma eliminar mais palavras");
    assert!(!details.contains("ignorada"), "{details}");
}

#[test]
fn only_an_exact_search_says_perfect() {
    let own = said(&daily(1, "certo lápis janta"));
    assert_eq!(own.grades, ["perfeita"; 3]);
    assert!(own.verdict.starts_with("Partida perfeita"));

    let after_a_useless_opener = said(&game("carta", "sussu pirão"));
    assert_eq!(after_a_useless_opener.grades, ["fraca", "boa"]);
    assert_has(&after_a_useless_opener.details[0], "cerca de 0,6 tentativa");
    assert_eq!(said(&game("termo carta", "certo")).grades, ["boa"]);
    assert_eq!(said(&game("abacu", "certo")).grades, ["boa"]);
}

#[test]
fn a_grade_does_not_depend_on_the_answer() {
    let grade = |answer| reviewed(&game(answer, "zebra")).steps[0].grade;
    assert_eq!(grade("zebra"), grade("sinal"));
}

#[test]
fn several_boards_get_a_line_each() {
    assert_eq!(
        said(&game("termo sinal", "pirão")).details[0],
        "O treinador jogaria CERTO, mas a sua escolha também foi boa.|\
        2ª palavra — Da lista de respostas, sobraram FINAL, LILÁS, SINAL, VITAL e VIVAZ."
    );
}

#[test]
fn a_game_given_up_is_not_called_unlucky() {
    let opener = reviewed(&daily(25, "borra")).coach_game.guesses()[0];
    let mut game = Game::new(Puzzle::daily(lexicon(), Boards::One, Day(25)), Day(25));
    game.play(opener, 0).unwrap();
    assert_has(
        &said(&game.revealed(crate::score::Standing::GaveUp, 0)).verdict,
        "Você desistiu, mas",
    );
}

#[test]
fn a_bet_with_the_same_chance_is_told_by_the_letter_that_settles_the_other_board() {
    let said = said(&game("ninho pente", "linho vinho mente dente rente gente"));
    assert_has(
        &said.details[5],
        "PINHO, que não tinha mais chance de acertar, mas o P também resolvia",
    );
}
