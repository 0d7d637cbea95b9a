//! What players stored or exported with a release opens whole. The fixtures are frozen.

use std::fs;
use std::path::PathBuf;

use leptos::prelude::Get;
use rules::settings::{CONTRAST, Contrast, HARD, THEME, Theme, VIBRATE};
use rules::testing::hash_of;
use rules::testing::round;
use rules::transfer::Export;
use rules::turma::{Membership, TurmaLink};
use rules::{Day, Standing};

use crate::platform::{Fake, StorageState};
use crate::storage::backup;
use crate::testing::{Tab, challenge_hash, device};
use crate::ui::Panel;

fn fixture(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/fixtures", path]
        .iter()
        .collect()
}

/// A device whose storage has a value for each `palpite.*` file of the folder.
fn device_with(folder: &str) -> &'static Fake {
    let device = device();
    for file in fs::read_dir(fixture(folder)).unwrap().map(Result::unwrap) {
        let key = file.file_name().into_string().unwrap();
        if key.starts_with("palpite.") {
            device.write(&key, &fs::read_to_string(file.path()).unwrap());
        }
    }
    device
}

fn with_storage(folder: &str, hash: &str) -> Tab {
    let tab = Tab::on(device_with(folder), hash);
    tab.screen();
    tab
}

/// A new device that has opened the folder's link.
fn invited_by(folder: &str) -> Tab {
    let tab = Tab::open(
        fs::read_to_string(fixture(&format!("{folder}/link.txt")))
            .unwrap()
            .trim(),
    );
    // The page does this in an effect, and none runs here.
    let link = TurmaLink::in_route(tab.services.route.get(), Day(25))
        .unwrap()
        .unwrap();
    tab.store()
        .turmas()
        .merge(Membership::invited(link.turma))
        .unwrap();
    tab
}

/// Each person's points of this week in all games together, which earlier releases ranked by.
fn totals(tab: &Tab) -> Vec<usize> {
    let dailies = tab.records().dailies.get().games;
    let people = tab.store().turmas().all()[0]
        .current(&dailies, Day(25))
        .people;
    let total = |columns: &dyn Fn(usize) -> Option<usize>| (0..5).filter_map(columns).sum();
    let mut totals = Vec::from_iter(
        people
            .iter()
            .map(|it| total(&|column| it.week_points(Day(21), column))),
    );
    totals.sort_by(|one: &usize, other| other.cmp(one));
    totals
}

fn finished_games(tab: &Tab) -> usize {
    backup::export(tab.store()).results().len()
}

#[track_caller]
fn assert_exports_all_of(tab: &Tab, file: &str) {
    let [now, then] = [&tab.export(), file].map(|text| {
        let mut export = Export::read(text).unwrap();
        export.lines.iter_mut().for_each(|lines| lines.sort());
        export
    });
    assert_eq!(now, then);
}

fn played_export() -> String {
    fs::read_to_string(fixture("played-1239521/palpite-historico.json")).unwrap()
}

#[test]
fn storage_1_opens_whole() {
    let tab = with_storage("storage-v1", "#/palavra");
    assert_eq!(tab.rows(0), ["TORTA GYG--"]);
    assert_eq!(tab.screen().text(".badge"), "difícil");
    tab.visit("#/palavra/2");
    assert_eq!(tab.answers(), "carta sinal");
    tab.visit("#/palavra/4/diaria");
    assert_eq!(tab.rows(2), ["MAMÃO GGGGG"]);
    tab.visit(&challenge_hash("carro"));
    assert_eq!(tab.rows(0), ["BARÃO -GG-G"]);
    tab.visit("#/palavra/diaria/22");
    assert_eq!(tab.outcome().unwrap(), "Excelente");
    assert_eq!(finished_games(&tab), 12);
    assert!(!tab.screen().has(".notice"));
}

#[test]
fn what_was_played_in_1239521_is_all_there() {
    let tab = with_storage("played-1239521", "#/palavra/diaria");
    assert_eq!(finished_games(&tab), 20);
    assert_eq!(tab.figures(["games", "streak"]), ["4", "3"]);
    for (hash, tries) in [
        ("#/palavra", 1),
        ("#/palavra/2", 1),
        ("#/palavra/4", 0),
        ("#/palavra/4/diaria", 2),
        (&challenge_hash("pudim"), 1),
    ] {
        tab.visit(hash);
        assert_eq!((tab.rows(0).len(), tab.outcome()), (tries, None), "{hash}");
    }
    let store = tab.store();
    let settings = (
        store.setting(HARD),
        store.setting(THEME),
        store.setting(CONTRAST),
    );
    assert_eq!(settings, (true, Theme::Dark, Contrast::High));
    assert!(!tab.screen().has(".notice"));

    let [then, now] =
        [played_export(), tab.export()].map(|it| Export::read(&it).unwrap().results());
    assert_eq!(now, then);
}

#[test]
fn the_daily_words_are_those_that_1239521_gave() {
    for (path, answers) in [
        ("diaria/1", "janta"),
        ("diaria/23", "grude"),
        ("diaria/24", "traco"),
        ("diaria/25", "borra"),
        ("2/diaria/23", "parar gaita"),
        ("2/diaria/24", "cesto placa"),
        ("2/diaria/25", "rapaz carga"),
        ("4/diaria/23", "senha errar copia passe"),
        ("4/diaria/24", "mirra molde muito lesar"),
        ("4/diaria/25", "casta ovulo falar peixe"),
    ] {
        assert_eq!(Tab::open(&format!("#/palavra/{path}")).answers(), answers);
    }
}

#[test]
fn exported_files_import_whole_and_only_once() {
    let hand_written = fs::read_to_string(fixture("export-v1.json")).unwrap();
    for (file, games) in [(hand_written, 12), (played_export(), 20)] {
        let tab = Tab::open("#/historico");
        assert_eq!(tab.import(&file), format!("{games} partidas adicionadas."));
        assert_eq!(
            tab.import(&file),
            format!("Nenhuma partida nova. Já estavam aqui: {games}.")
        );
        assert_eq!(finished_games(&tab), games);
        assert_exports_all_of(&tab, &file);
    }
}

#[test]
fn the_collections_added_to_version_1_open_whole_and_travel() {
    let tab = with_storage("added-shelves", "#/");
    assert_eq!(
        (tab.reads(), tab.store().duels().name()),
        ("É menor [50]".into(), "Ana Sá".into())
    );
    tab.visit("#/palavra/diaria");
    assert_eq!(tab.rows(0), ["SÁBIA --Y-G", "MAÇ"]);

    let file = fs::read_to_string(fixture("added-shelves/export.json")).unwrap();
    assert_exports_all_of(&tab, &file);
    let elsewhere = Tab::open("#/numero/diaria");
    elsewhere.import(&file);
    assert_eq!(
        (finished_games(&elsewhere), elsewhere.reads()),
        (3, "É menor [1]".into())
    );
    assert_eq!(elsewhere.figures(["games", "streak"]), ["501", "401"]);
}

#[test]
fn rivals_tags_and_percentages_open_whole() {
    let tab = with_storage("rivals-and-percentages", "#/palavra/diaria");
    assert_eq!(
        tab.screen().text(".to-beat"),
        "Bia acertou de primeira, no difícil"
    );
    assert_eq!(tab.figures(["won", "streak"]), ["66%", "2"]);
    assert_eq!(
        (tab.store().duels().tag(), tab.store().setting(VIBRATE)),
        (Some(4660), true)
    );
    tab.play("reajo borra");
    assert_eq!(
        tab.panel(Panel::Duel).texts(".side-by-side h3"),
        ["Você", "Bia", "Ana"]
    );
}

#[test]
fn losses_and_tries_brought_open_whole() {
    let tab = with_storage("losses-and-choices", "#/palavra/diaria");
    assert_eq!(tab.outcome().unwrap(), "Você perdeu");
    let histogram = tab.panel(Panel::Statistics).texts(".histogram td");
    assert_eq!(histogram, ["0", "1", "10", "7", "0", "0", "3"]);
    tab.visit("#/numero/diaria/24");
    assert_eq!(
        tab.screen().text(".score > :first-child"),
        "15 tentativas, no difícil"
    );
    assert!(
        Tab::open("#/hoje")
            .import(&tab.export())
            .starts_with("2 partidas adicionadas.")
    );
}

#[test]
fn notes_of_known_answers_become_results_and_stored_results_stay() {
    let number = hash_of(rules::AnyGame::Number(round(237, None, &[])));
    let made = format!("made ctermo ccarta c{}", number.rsplit('/').next().unwrap());
    let device = device();
    device.write(
        "palpite.notes",
        &format!("palpite 1\nname Ana\n{made}\npeeked d1-25\nsent r7\n"),
    );
    device.write(
        "palpite.word.results",
        "palpite 1\nccarta 24 9 0 carta:carta\n",
    );
    device.write(
        "palpite.word.open",
        "palpite 1\nd1-25 d1-25 25 9 0 borra:aulas\n",
    );
    for (hash, standing) in [
        (challenge_hash("termo"), Standing::Picked),
        (number, Standing::Picked),
        (challenge_hash("carta"), Standing::Won),
        ("#/palavra/diaria".into(), Standing::GaveUp),
    ] {
        let tab = Tab::on(device, &hash);
        tab.screen();
        assert_eq!(tab.game().unwrap().score().standing, standing, "{hash}");
    }
    assert_eq!(device.stored("palpite.notes"), "palpite 1\nname Ana\n");
}

#[test]
fn a_stored_turma_and_a_turmas_link_open_whole() {
    assert_eq!(
        invited_by("turmas").screen().texts(".names button"),
        ["Mãe", "Pai", "Prima 🎉", "Tio Zé", "Vó"]
    );
    let names = with_storage("turmas", "#/turma")
        .screen()
        .texts("[data-testid=standing] th");
    assert_eq!(names, ["Mãe", "Pai (você)", "Prima 🎉", "Vó"]);
}

#[test]
fn rows_of_version_2_that_were_one_person_become_one() {
    let stored = with_storage("turma-2-two-devices", "#/hoje");
    assert_eq!(
        stored
            .screen()
            .texts(".turma h2, [data-testid=standing] th"),
        ["Casa", "Pai (você)"]
    );
    for tab in [stored, invited_by("turma-2-two-devices")] {
        let people = tab.store().turmas().all().remove(0).turma.people;
        let [pai, mae] = people.try_into().unwrap();
        assert_eq!([&pai.name.text, &mae.name.text], ["Pai", "Mãe"]);
        assert_eq!(
            pai.results,
            [((Day(20), 0), 6), ((Day(24), 2), 4), ((Day(25), 0), 5)]
        );
        assert_eq!(mae.results, [((Day(20), 0), 4), ((Day(23), 0), 0)]);
    }
}

#[test]
fn given_up_and_picked_games_and_a_turma_of_version_3_open_whole() {
    const FOLDER: &str = "known-answers-and-turma-3";
    let stored = with_storage(FOLDER, "#/hoje");
    let imported = Tab::open("#/hoje");
    imported.import(&stored.export());
    for tab in [stored, imported] {
        assert_eq!(
            tab.screen().texts(".turma h2, [data-testid=points]"),
            ["Família Sá", "5"]
        );
        tab.visit("#/palavra/2/diaria");
        assert_eq!(tab.game().unwrap().score().standing, Standing::GaveUp);
        for hash in fs::read_to_string(fixture(&format!("{FOLDER}/challenges.txt")))
            .unwrap()
            .lines()
        {
            tab.visit(hash);
            assert!(tab.screen().has(".own-pick"), "{hash}");
        }
    }
    let [person] = invited_by(FOLDER)
        .store()
        .turmas()
        .all()
        .remove(0)
        .turma
        .people
        .try_into()
        .unwrap();
    assert_eq!(person.name.text, "Vó Lúcia");
    assert_eq!(person.results, [((Day(25), 0), 5), ((Day(25), 2), 0)]);
}

#[test]
fn an_earlier_turma_is_whole_after_it_is_stored_again() {
    for folder in [
        "turmas",
        "played-4fed919",
        "detective-and-turma-2",
        "turma-2-two-devices",
    ] {
        let [turma] = with_storage(folder, "#/hoje")
            .store()
            .turmas()
            .all()
            .try_into()
            .unwrap();
        assert_eq!(Membership::decode(&turma.encode()), Ok(turma), "{folder}");
    }
}

#[test]
fn an_answer_that_70cb792_made_is_read_from_where_each_player_stands() {
    let answer = "#/palavra/desafio/dGVybW8/duelo/QmlhOnRlcm1vLg/QW5hOmF1bGFzdGVybW8u";
    let challenger = device();
    challenger.write(
        "palpite.word.results",
        "palpite 1\nr7 24 1798114000 0 termo:aulastermo\n",
    );
    challenger.write("palpite.notes", "palpite 1\nname Ana\n");
    let duel = Tab::on(challenger, answer).panel(Panel::Duel);
    assert_eq!(
        duel.texts(".headline, .side-by-side h3"),
        ["Bia venceu o desafio.", "Você", "Bia"]
    );
    assert_eq!(Tab::open(answer).rows(0), [""; 0]);
}

#[test]
fn what_was_played_in_4fed919_is_all_there_and_travels() {
    let file = fs::read_to_string(fixture("played-4fed919/palpite-historico.json")).unwrap();
    let stored = with_storage("played-4fed919", "#/historico");
    let imported = Tab::open("#/");
    assert_exports_all_of(&stored, &file);
    imported.import(&file);
    for tab in [stored, imported] {
        assert_eq!(finished_games(&tab), 7);
        tab.visit("#/palavra/diaria");
        assert_eq!(tab.rows(0), ["SÁBIA --Y-G", "BORRA GGGGG"]);
        assert_eq!(tab.figures(["games", "streak"]), ["403", "403"]);
        tab.visit("#/palavra/4/diaria");
        assert_eq!(tab.rows(0), ["CASTA GGGGG"]);
        tab.visit("#/turma");
        assert_eq!(totals(&tab), [60, 56, 48, 40, 24, 24]);
        assert!(tab.screen().text(".earlier").contains("Mãe 60"));
    }
}

#[test]
fn a_detective_game_and_a_turma_of_version_2_open_whole() {
    let stored = with_storage("detective-and-turma-2", "#/hoje");
    for tab in [&invited_by("detective-and-turma-2"), &stored] {
        assert_eq!(totals(tab), [60, 56, 48, 40, 24, 5]);
        assert!(
            tab.screen()
                .texts("bdi, .names button")
                .contains(&"Duda 🇧🇷".into())
        );
    }
    stored.visit("#/numero/detetive/diaria");
    assert_eq!(
        stored.screen().text("[data-testid=claim][data-lie]"),
        "Os algarismos sempre diminuem"
    );
}

#[test]
fn the_first_start_leaves_no_line_in_an_earlier_form_and_the_second_changes_nothing() {
    for folder in fs::read_dir(fixture("")).unwrap().map(Result::unwrap) {
        if folder.path().is_dir() {
            let tab = with_storage(folder.file_name().to_str().unwrap(), "#/historico");
            let migrated = tab.platform.machine().storage.clone();
            let mut lines = migrated.values().flat_map(|value| value.lines());
            assert_eq!(lines.find_map(rules::migration::upgrade), None);
            tab.reloaded().screen();
            assert_eq!(tab.platform.machine().storage, migrated);
        }
    }
}

#[test]
fn with_storage_full_earlier_lines_are_shown_and_stay_until_there_is_room() {
    let file = fs::read_to_string(fixture("played-4fed919/palpite-historico.json")).unwrap();
    let device = device_with("played-4fed919");
    let released = device.machine().storage.clone();
    device.machine().storage_state = StorageState::Full;
    let tab = Tab::on(device, "#/turma");
    assert!(tab.screen().text(".notice").starts_with("Sem espaço"));
    assert_eq!(totals(&tab), [60, 56, 48, 40, 24, 24]);
    assert_eq!(finished_games(&tab), 7);
    assert_eq!(device.machine().storage, released);

    device.machine().storage_state = StorageState::Working;
    let tab = tab.reloaded();
    assert!(!tab.screen().has(".notice"));
    assert_exports_all_of(&tab, &file);
}

#[test]
fn a_won_round_that_was_also_left_in_its_slot_counts_once() {
    let device = device();
    for (key, line) in [
        ("palpite.number.results", "n9-1 api 300 150 40"),
        ("palpite.number.open", "n300 n9-1 25 70 api 300 0 40:150,40"),
    ] {
        device.write(key, &format!("palpite 1\n{line}\n"));
    }
    assert_eq!(Tab::on(device, "#/").figures(["games"]), ["1"]);
}
