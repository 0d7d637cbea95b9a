use super::*;
use crate::platform::{Fake, Platform, StorageState};
use crate::testing::arbitrary_texts;
use crate::testing::native::start_runtime;

/// Lines such as `a 1`; the higher score stays.
const SCORES: Shelf = Shelf {
    key: "scores",
    is_valid: |line| score(line).is_some(),
    replaces: |new, old| score(new) > score(old),
};

fn score(line: &str) -> Option<u8> {
    line.split_once(' ')?.1.parse().ok()
}

fn store_holding(value: &str) -> (&'static Fake, Store) {
    start_runtime();
    let host = Fake::new();
    host.write("scores", value).unwrap();
    (host, Store::new(host))
}

#[test]
fn lines_merge_by_id() {
    let (host, store) = store_holding("palpite 1\na 5\nb 5\n");
    let Receipt { tally, is_stored } = store.put(&SCORES, &["a 4", "b 6", "c 1", "c 1"]);
    assert_eq!((tally.added, tally.replaced, is_stored), (1, 1, true));
    assert_eq!(host.stored("scores"), "palpite 1\na 5\nb 6\nc 1\n");
    assert_eq!(store.trouble(), None);
}

#[test]
fn refused_lines_wait_in_memory_and_then_join_what_another_tab_wrote() {
    for (state, trouble) in
        [(StorageState::Blocked, Trouble::Blocked), (StorageState::Full, Trouble::Full)]
    {
        let (host, store) = store_holding("");
        host.set_storage(state);
        assert!(!store.put(&SCORES, &["a 1"]).is_stored);
        assert_eq!((store.all(&SCORES, score), store.trouble()), (vec![1], Some(trouble)));

        host.set_storage(StorageState::Working);
        Store::new(host).put(&SCORES, &["b 2"]);
        store.put(&SCORES, &["c 3"]);
        assert_eq!(host.stored("scores"), "palpite 1\nb 2\na 1\nc 3\n");
    }
}

#[test]
fn unreadable_lines_are_set_aside_and_the_rest_is_kept() {
    let (host, store) = store_holding("palpi\na 1\nb ?\n");
    assert_eq!((store.all(&SCORES, score), store.trouble()), (vec![1], Some(Trouble::Damaged)));
    assert_eq!(host.stored("scores"), "palpite 1\na 1\n");
    assert_eq!(host.stored("scores.unreadable"), "palpi\nb ?\n");
}

#[test]
fn an_unreadable_line_is_not_written_over() {
    let (host, store) = store_holding("palpite 1\nb ?\n");
    host.set_storage(StorageState::Full);
    store.put(&SCORES, &["b 2"]);
    assert_eq!(store.all(&SCORES, score), [2]);
    assert_eq!(host.stored("scores"), "palpite 1\nb ?\n");

    host.set_storage(StorageState::Working);
    store.put(&SCORES, &["c 3"]);
    assert_eq!(store.all(&SCORES, score), [2, 3]);
    assert_eq!(host.stored("scores.unreadable"), "b ?\n");
}

#[test]
fn a_newer_format_is_left_untouched() {
    let (host, store) = store_holding("palpite 2\n{}");
    store.put(&SCORES, &["a 1"]);
    store.retain(&SCORES, &|_| false);
    assert_eq!((store.all(&SCORES, score), store.trouble()), (vec![1], Some(Trouble::Newer)));
    assert_eq!(host.stored("scores"), "palpite 2\n{}");
}

#[test]
fn whatever_is_stored_a_write_is_read_back_and_nothing_unreadable_is_erased() {
    for value in arbitrary_texts(&["palpite 1\n", "\n", "a ", "z ", "7", "{"]).take(500) {
        let (host, store) = store_holding(&value);
        store.put(&SCORES, &["z 200"]);
        assert!(store.all(&SCORES, score).contains(&200), "{value:?}");
        let kept = host.stored("scores") + &host.stored("scores.unreadable");
        assert!(
            shelf::lines(&value).all(|line| score(line).is_some() || kept.contains(line)),
            "{value:?}"
        );
    }
}
