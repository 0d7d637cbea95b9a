//! Exporting, importing and erasing.

use rules::SavedGame;
use rules::number::{Guess, Rules, daily_round};
use rules::settings::{THEME, Theme};
use rules::testing::{MISSES, noon};
use rules::transfer::MESSAGE_LIMIT;
use rules::word::{Boards, Game, Puzzle};
use rules::{Day, word};
use serde_json::{Value, json};

use crate::platform::StorageState;
use crate::storage::backup;
use crate::testing::{Tab, challenge_hash, device};

const DAILY: &str = "#/palavra/diaria";
const RESULTS: &str = "palpite.word.results";
const FROM_LATER: &str = "t1-25 25 1798200000 0 carta:carta";

fn file_of(words: &[&str]) -> String {
    json!({ "app": "palpite", "version": 1, "words": words, "numbers": [] }).to_string()
}

fn exported(tab: &Tab) -> Value {
    tab.export().parse().unwrap()
}

#[test]
fn with_no_storage_the_games_and_the_theme_last_as_long_as_the_page() {
    for state in [StorageState::Blocked, StorageState::Full] {
        let device = device();
        device.machine().storage_state = state;
        let tab = Tab::on(device, &challenge_hash("termo"));
        tab.store().choose(THEME, Theme::Dark);
        tab.win();
        tab.visit("#/numero/diaria");
        tab.win();
        assert_eq!(
            Tab::open("#/historico").import(&tab.export()),
            "2 partidas adicionadas."
        );
        assert_eq!(tab.store().setting(THEME), Theme::Dark);
    }
}

#[test]
fn what_a_later_release_stored_is_kept_and_exported() {
    let device = device();
    device.write(RESULTS, &format!("palpite 1\n{FROM_LATER}\n"));
    device.write("palpite.medals", "palpite 1\ngold 3\n");
    let tab = Tab::on(device, DAILY);
    tab.win();
    let file = exported(&tab);
    assert_eq!(
        (&file["words"][0], &file["medals"]),
        (&json!(FROM_LATER), &json!(["gold 3"]))
    );
    assert!(device.stored(RESULTS).contains(FROM_LATER) && !tab.screen().has(".notice"));

    let elsewhere = Tab::open("#/historico");
    elsewhere.import(&file.to_string());
    assert_eq!(exported(&elsewhere.reloaded()), file);
}

#[test]
fn a_readable_line_that_was_set_aside_comes_back() {
    let device = device();
    let sound = "d1-25 25 1798200000 0 borra:borra";
    let aside = format!("{RESULTS}.unreadable");
    device.write(&aside, &format!("{FROM_LATER}\n???\n{sound}\n"));
    let tab = Tab::on(device, DAILY);
    assert_eq!(tab.outcome().unwrap(), "Excelente");
    assert_eq!(exported(&tab)["words"], json!([FROM_LATER, sound]));
    assert_eq!(device.stored(&aside), "palpite 1\n???\n");
}

#[test]
fn as_many_games_as_storage_holds_can_be_imported() {
    let lines = (0..120_000).map(|serial| format!("r{serial} 25 1798200000 0 termo:aulastermo\n"));
    let device = device();
    device.write(RESULTS, &format!("palpite 1\n{}", String::from_iter(lines)));
    assert!(device.stored(RESULTS).len() > 4_500_000);
    let file = Tab::on(device, "#/hoje").export();
    assert!(file.len() > 5_020_000);
    assert!(Tab::open("#/hoje").import(&file).starts_with("120"));
}

#[test]
fn a_game_played_on_its_day_stands_over_a_better_one_from_the_archive() {
    let lost_on_the_day = format!(
        "d1-35 35 {} 0 termo:aulasreajoatirevoceskiwisbeges",
        noon(35)
    );
    let won_later = format!("d1-35 39 {} 0 termo:termo", noon(39));
    for lines in [
        [&lost_on_the_day, &won_later],
        [&won_later, &lost_on_the_day],
    ] {
        let tab = Tab::open("#/historico");
        lines
            .into_iter()
            .for_each(|line| _ = tab.import(&file_of(&[line])));
        assert_eq!(exported(&tab)["words"], json!([lost_on_the_day]));
    }
}

#[test]
fn unfinished_dailies_travel_and_show_at_once() {
    let tab = Tab::open("#/palavra");
    for hash in ["#/palavra", "#/numero/diaria", DAILY] {
        tab.visit(hash);
        tab.play(if hash.contains("numero") {
            "1"
        } else {
            MISSES[0]
        });
    }
    let elsewhere = Tab::open(DAILY);
    let pasted = format!(
        "Segue {{meu}} histórico:\n{}\n--\nEnviado do celular",
        tab.export()
    );
    assert_eq!(
        elsewhere.import(&pasted),
        "Nenhuma partida nova. Jogos do dia em andamento: 2."
    );
    assert_eq!(elsewhere.rows(0), tab.rows(0));
}

#[test]
fn one_bad_record_keeps_the_whole_file_out() {
    let tab = Tab::open("#/historico");
    let report = tab.import(&file_of(&["d1-5 5 1796460000 0 termo:termo", "d1-6 x"]));
    assert!(
        report.starts_with("A 2ª partida do histórico está danificada."),
        "{report}"
    );
    assert_eq!(exported(&tab)["words"], json!([]));
}

#[test]
fn an_import_that_does_not_fit_says_so() {
    let tab = Tab::open("#/historico");
    tab.platform.machine().storage_state = StorageState::Full;
    let report = tab.import(&file_of(&["d1-5 5 1796460000 0 termo:termo"]));
    assert!(report.contains("Não deu para salvar"), "{report}");
}

#[test]
fn erasing_empties_the_game_on_screen_and_spares_other_sites() {
    for hash in [DAILY, "#/numero/diaria"] {
        let tab = Tab::open(hash);
        tab.platform.write("another-site", "kept");
        tab.win();
        tab.store().erase();
        assert!(!tab.screen().has(".result-actions"));
        assert_eq!(
            Vec::from_iter(tab.platform.machine().storage.keys()),
            ["another-site"]
        );
    }
}

#[test]
fn decomposed_accents_are_imported_as_the_same_spelling() {
    for accented in ["a\u{301}", "a\\u0301"] {
        let tab = Tab::open("#/historico");
        tab.import(&format!(r#"{{"app":"palpite","version":1,"words":[],"numbers":[],"word.spellings":["r1 s{accented}bia"]}}"#));
        assert_eq!(exported(&tab)["word.spellings"], json!(["r1 sábia"]));
    }
}

#[test]
fn three_hundred_days_of_dailies_played_to_the_last_try_fit_one_message() {
    let tab = Tab::open("#/historico");
    let mut random = fastrand::Rng::with_seed(1);
    let lexicon = rules::testing::lexicon();
    for day in (1..=300).map(Day) {
        let mut at = noon(day.0);
        let mut now = |random: &mut fastrand::Rng| {
            at += random.i64(0..900);
            at
        };
        for boards in Boards::ALL {
            let mut game = Game::new(Puzzle::daily(lexicon, boards, day), day);
            while !game.is_over() {
                _ = game.play(*random.choice(lexicon.answers()).unwrap(), now(&mut random));
            }
            tab.store().put(&word::RESULTS, &game.encode());
        }
        let mut round = daily_round(Rules::Detective, day, day);
        while !round.is_over() {
            round.play(Guess::Number(random.u16(1..=300)), now(&mut random));
        }
        tab.store().put(round.result_collection(), &round.encode());
    }
    let copy = backup::export(tab.store()).copy();
    assert!(copy.len() <= MESSAGE_LIMIT, "{}", copy.len());
    let parts = copy
        .as_bytes()
        .chunks(4096)
        .map(|part| str::from_utf8(part).unwrap().trim());
    assert_eq!(
        Tab::open("#/hoje").import(&Vec::from_iter(parts).join("\n")),
        "1200 partidas adicionadas."
    );
}

#[test]
fn a_record_counts_once_however_often_it_is_in_the_file() {
    let line = "d1-5 5 1796460000 0 termo:termo";
    assert_eq!(
        Tab::open("#/historico").import(&file_of(&[line; 3])),
        "1 partida adicionada."
    );
}

#[test]
fn a_daily_that_is_finished_here_is_not_counted_as_under_way() {
    let [tab, elsewhere] = [(); 2].map(|()| Tab::open(DAILY));
    tab.win();
    elsewhere.play(MISSES[0]);
    assert_eq!(tab.import(&elsewhere.export()), "Nenhuma partida nova.");
    elsewhere.import(&tab.export());
    assert!(!elsewhere.export().contains("word.open"));
}
