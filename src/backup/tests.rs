use super::*;
use crate::platform::{Fake, StorageState};
use crate::services::Services;
use crate::testing::arbitrary_texts;
use crate::testing::native::start_runtime;

const FIXTURE: &str = include_str!("../../tests/fixtures/export-v1.json");
const GAMES: usize = 12;

fn device() -> (&'static Fake, Backup) {
    start_runtime();
    let host = Fake::new();
    (host, Services::new(host).backup)
}

fn exported((host, backup): (&Fake, Backup)) -> String {
    backup.export();
    host.last_handed_out()
}

#[test]
fn the_frozen_file_imports_whole_and_a_second_time_adds_nothing() {
    let (host, backup) = device();
    let first = backup.import(FIXTURE.as_bytes()).unwrap();
    assert_eq!(first.to_string(), format!("{GAMES} partidas adicionadas."));
    let second = backup.import(FIXTURE.as_bytes()).unwrap();
    assert_eq!(second.to_string(), format!("Nenhuma partida nova. Já estavam aqui: {GAMES}."));
    assert_eq!(exported((host, backup)), FIXTURE.trim_end());
}

#[test]
fn a_resaved_file_reads_the_same() {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{FIXTURE}").encode_utf16().flat_map(order).collect::<Vec<_>>()
    };
    for bytes in [
        format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n")).into_bytes(),
        FIXTURE.replace("  ", "\t").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(File::read(&file::decode(&bytes).unwrap()), Ok(File::read(FIXTURE).unwrap()));
    }
}

#[test]
fn two_devices_that_played_one_day_agree_on_the_better_result() {
    let won_on_the_day = "d1-5 5 1796460000 0 termo:cartatermo";
    let won_in_the_archive = "d1-5 9 1796800000 0 termo:termo";
    for lines in [[won_on_the_day, won_in_the_archive], [won_in_the_archive, won_on_the_day]] {
        let (_, backup) = device();
        for line in lines {
            let file =
                format!(r#"{{"app":"palpite","version":1,"words":["{line}"],"numbers":[]}}"#);
            backup.import(file.as_bytes()).unwrap();
        }
        assert_eq!(backup.store.lines(backup.words), [won_on_the_day]);
    }
}

#[test]
fn a_bad_file_changes_nothing_and_names_the_cause() {
    let (host, backup) = device();
    let untouched = exported((host, backup));
    for (text, error) in [
        (" \n".into(), ImportError::Empty),
        (r#"{"app": "outro", "version": 1}"#.into(), ImportError::Foreign),
        ("nome;pontos".into(), ImportError::Foreign),
        (r#"{"app": "palpite", "version": 2, "words": {}}"#.into(), ImportError::Newer),
        (FIXTURE.replace("words", "wordz"), ImportError::Damaged),
        (FIXTURE.replace("d1-24 24", "d1-24 x"), ImportError::BadRecord(3)),
        (FIXTURE.to_string() + &" ".repeat(SIZE_LIMIT), ImportError::TooLarge),
    ] {
        assert_eq!(backup.import(text.as_bytes()), Err(error));
    }
    for length in 1..FIXTURE.trim_end().len() {
        assert_eq!(backup.import(&FIXTURE.as_bytes()[..length]), Err(ImportError::Cut));
    }
    for text in
        arbitrary_texts(&["{", "}", r#""app":"palpite""#, r#","version":1"#, r#","words":["#])
    {
        assert!(backup.import(text.as_bytes()).is_err(), "{text}");
    }
    assert_eq!(exported((host, backup)), untouched);
}

#[test]
fn an_import_that_does_not_fit_says_so() {
    let (host, backup) = device();
    host.set_storage(StorageState::Full);
    let imported = backup.import(FIXTURE.as_bytes()).unwrap();
    assert!(imported.to_string().contains("Não deu para salvar"));
}
