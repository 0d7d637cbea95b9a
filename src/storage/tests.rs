use proptest::prelude::*;
use rules::collection;
use rules::collection::{Collection, LineError, Merge};
use rules::settings::{THEME, Theme};

use super::trouble::Trouble;
use super::{Receipt, Store};
use crate::platform::{Fake, StorageState};
use crate::testing::start_runtime;

/// Lines such as `a 1`; the higher score stays.
const SCORES: Collection = Collection {
    key: "scores",
    check: |line| score(line).map(drop),
    replaces: |new, old| score(new).ok() > score(old).ok(),
};

fn score(line: &str) -> Result<u8, LineError> {
    collection::rest_of(line)
        .parse()
        .or(Err(LineError::Damaged))
}

fn store_holding(value: &str) -> (&'static Fake, Store) {
    start_runtime();
    let platform = Fake::new("");
    platform.write("scores", value);
    (platform, Store::new(platform))
}

fn assert_notice(store: Store, trouble: Option<Trouble>) {
    assert_eq!(store.raw.notice.text(), trouble.map(|it| it.to_string()));
}

#[test]
fn lines_merge_by_id() {
    let (platform, store) = store_holding("palpite 1\na 5\nb 5\n");
    let Receipt { merges, is_stored } = store.put(&SCORES, "a 4\nb 6\nc 1\nc 1");
    assert_eq!(
        merges,
        [Merge::Known, Merge::Replaced, Merge::Added, Merge::Known]
    );
    assert!(is_stored);
    assert_eq!(platform.stored("scores"), "palpite 1\na 5\nb 6\nc 1\n");
    assert_notice(store, None);
}

#[test]
fn refused_lines_wait_and_then_join_what_another_tab_wrote() {
    for (state, trouble) in [
        (StorageState::Blocked, Trouble::Blocked),
        (StorageState::Full, Trouble::Full),
    ] {
        let (platform, store) = store_holding("");
        platform.machine().storage_state = state;
        assert!(!store.put(&SCORES, "a 1").is_stored);
        assert_eq!(store.read(&SCORES, "", score), [1]);
        assert_notice(store, Some(trouble));

        platform.machine().storage_state = StorageState::Working;
        Store::new(platform.new_tab("")).put(&SCORES, "b 2");
        store.put(&SCORES, "c 3");
        assert_eq!(platform.stored("scores"), "palpite 1\nb 2\na 1\nc 3\n");
        assert_notice(store, None);
    }
}

#[test]
fn a_write_to_any_collection_saves_what_waits_on_the_others() {
    let (platform, store) = store_holding("");
    platform.machine().storage_state = StorageState::Full;
    store.put(&SCORES, "a 1");
    platform.machine().storage_state = StorageState::Working;
    store.duels().set_name("Ana");
    assert_eq!(platform.stored("scores"), "palpite 1\na 1\n");
    assert_notice(store, None);
}

#[test]
fn a_dismissed_notice_stays_away_while_the_trouble_lasts() {
    let (platform, store) = store_holding("");
    platform.machine().storage_state = StorageState::Full;
    store.put(&SCORES, "a 1");
    store.raw.notice.dismiss();
    store.put(&SCORES, "b 1");
    assert_notice(store, None);
}

#[test]
fn unreadable_lines_are_set_aside_and_the_rest_is_kept() {
    let (platform, store) = store_holding("palpi\na 1\nb ?\n");
    assert_eq!(store.read(&SCORES, "", score), [1]);
    assert_notice(store, Some(Trouble::Damaged));
    assert_eq!(platform.stored("scores"), "palpite 1\na 1\n");
    assert_eq!(platform.stored("scores.unreadable"), "palpi\nb ?\n");
}

#[test]
fn an_unreadable_line_is_not_written_over() {
    let (platform, store) = store_holding("palpite 1\nb ?\n");
    platform.machine().storage_state = StorageState::Full;
    store.put(&SCORES, "b 2");
    assert_eq!(store.read(&SCORES, "", score), [2]);
    assert_eq!(platform.stored("scores"), "palpite 1\nb ?\n");

    platform.machine().storage_state = StorageState::Working;
    store.put(&SCORES, "c 3");
    assert_eq!(store.read(&SCORES, "", score), [2, 3]);
    assert_eq!(platform.stored("scores.unreadable"), "b ?\n");
}

#[test]
fn a_newer_format_is_left_untouched() {
    let (platform, store) = store_holding("palpite 2\n{}");
    store.put(&SCORES, "a 1");
    store.retain(&SCORES, &|line| line == "a 1");
    assert_eq!(store.read(&SCORES, "", score), [1]);
    assert_notice(store, Some(Trouble::Newer));
    assert_eq!(platform.stored("scores"), "palpite 2\n{}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_stored_a_write_is_read_back_and_nothing_unreadable_is_erased(
        value in "(palpite 1\n)?(\n|a |z |7|\\{|é){0,12}",
    ) {
        let (platform, store) = store_holding(&value);
        store.put(&SCORES, "z 200");
        prop_assert!(store.read(&SCORES, "", score).contains(&200));
        let kept = platform.stored("scores") + &platform.stored("scores.unreadable");
        prop_assert!(collection::lines(&value).all(|line| score(line).is_ok() || kept.contains(line)));
    }
}

#[test]
fn a_read_writes_nothing_that_was_set_aside() {
    let (platform, store) = store_holding("");
    platform.write("palpite.settings.unreadable", "theme 2\n");
    assert_eq!(
        (store.setting(THEME), platform.stored("palpite.settings")),
        (Theme::System, "".into())
    );
    super::migrate_games(store);
    assert_eq!(store.setting(THEME), Theme::Dark);
}
