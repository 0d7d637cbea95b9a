//! Brings what earlier releases stored to today's keys and forms. A second run finds nothing to do.

use rules::collection::{self, Collection, LineError, id_of};
use rules::migration::{self, PLAIN_ROUNDS_KEY};
use rules::number::{self, Challenge};
use rules::settings::{NOTES, SETTINGS};
use rules::stats::BALANCES;
use rules::turma::TURMAS;
use rules::word::{self, Game};
use rules::{Day, SavedGame, Standing};

use super::Store;
use super::raw::ASIDE;

type Upgrade = fn(&str) -> Option<String>;

pub fn migrate_games(store: Store) {
    upgrade_key(
        store,
        PLAIN_ROUNDS_KEY,
        &number::RESULTS,
        migration::plain_round,
    );
    // The first release set aside any line that it did not know, sound or not.
    for collection in [&word::RESULTS, &word::OPEN, &number::LOSSES, &SETTINGS] {
        move_lines(store, &[collection.key, ASIDE].concat(), collection, |_| {
            None
        });
    }
    finish_known_answers(store);
}

/// Call this before reading balances or turmas. It is separate from `migrate_games` so that game
/// pages do not download their decoders.
pub fn migrate_records(store: Store) {
    upgrade_key(store, BALANCES.key, &BALANCES, migration::balance);
    upgrade_key(store, TURMAS.key, &TURMAS, migration::turma);
}

fn upgrade_key(store: Store, key: &str, collection: &'static Collection, upgrade: Upgrade) {
    move_lines(store, key, collection, upgrade);
    move_lines(store, &[key, ASIDE].concat(), collection, upgrade);
}

/// A line leaves `key` only once it is stored in its new form. A damaged one stays.
fn move_lines(store: Store, key: &str, collection: &'static Collection, upgrade: Upgrade) {
    let new_form = |line: &str| {
        let new = upgrade(line).or((key != collection.key).then(|| line.into()))?;
        ((collection.check)(&new) != Err(LineError::Damaged)).then(|| new + "\n")
    };
    let old = store.raw.read(key).unwrap_or_default();
    let moved = String::from_iter(collection::lines(&old).filter_map(new_form));
    // What the collection has already is the more recent, so it is put last.
    if !moved.is_empty()
        && store
            .put(collection, &(moved + &store.body(collection)))
            .is_stored
    {
        store.raw.retain(key, &|line| new_form(line).is_none());
    }
}

/// Earlier releases only noted the ids of puzzles that were picked here, or looked at. Those are
/// results now, unless the puzzle has one already.
fn finish_known_answers(store: Store) {
    let today = Day::at(store.platform.clock().now());
    for (note, standing) in [("made", Standing::Picked), ("peeked", Standing::GaveUp)] {
        for id in store.note(note).unwrap_or_default().split_whitespace() {
            let code = id.strip_prefix('c').unwrap_or_default();
            let game = Game::decode(&format!("{id} {} 0 0 {code}:", today.0)).ok();
            let round = Challenge::from_code(code).map(|challenge| challenge.round(today));
            finish(store, id, game, standing);
            finish(store, id, round, standing);
        }
    }
    let is_obsolete = |line: &str| matches!(id_of(line), "made" | "peeked" | "sent" | "done");
    store.retain(&NOTES, &|line| !is_obsolete(line));
}

fn finish<G: SavedGame>(store: Store, id: &str, untouched: Option<G>, standing: Standing) {
    let saves = store.saves::<G>();
    if let Some(game) = saves.find(id).or(untouched) {
        saves.reveal(&game, standing);
    }
}
