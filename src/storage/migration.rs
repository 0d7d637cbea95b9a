//! What the app mends in storage when it starts.

use rules::collection::{Merged, Unread, id_of, rest_of};
use rules::settings::{NOTES, SETTINGS};
use rules::word::Game;
use rules::{Day, SavedGame, Standing, collection, number, word};

use super::Store;
use super::raw::{ASIDE, RawStorage};

pub fn migrate(store: Store) {
    let raw = RawStorage(store.platform);
    bring_back(raw);
    drop_recorded_rounds(raw);
    if raw.read(&NOTES).is_ok() {
        finish_known_answers(store);
    }
}

/// Earlier releases only noted the ids of puzzles that were picked here, or looked at. Those are
/// results now, unless the puzzle has one already.
fn finish_known_answers(store: Store) {
    for (note, standing) in [("made", Standing::Picked), ("peeked", Standing::GaveUp)] {
        let Some(ids) = store.note(note) else {
            continue;
        };
        let today = Day::at(store.platform.clock().now());
        for id in ids.split(' ') {
            let words = id.strip_prefix('c').unwrap_or_default();
            let game = Game::decode(&format!("{id} {} 0 0 {words}:", today.0)).ok();
            finish(store, id, game, standing);
            let challenge = number::Challenge::from_code(words);
            finish(
                store,
                id,
                challenge.map(|challenge| challenge.round(today)),
                standing,
            );
        }
    }
    store.retain(&NOTES, &|line| {
        !["made", "peeked", "sent", "done"].contains(&id_of(line))
    });
}

fn finish<G: SavedGame>(store: Store, id: &str, untouched: Option<G>, standing: Standing) {
    let saves = store.saves::<G>();
    if let Some(game) = saves
        .find(id)
        .or(untouched)
        .filter(|game| !game.score().is_over())
    {
        saves.save(&game.revealed(standing, store.platform.clock().now()));
    }
}

/// An earlier release stored a won round under `number.results`, and also left it in its slot, from
/// where this one would record it a second time.
fn drop_recorded_rounds(raw: RawStorage) {
    let (Ok(open), Ok(results)) = (raw.read(&number::OPEN), raw.read(&number::PLAIN_RESULTS))
    else {
        return;
    };
    let is_recorded =
        |line: &str| collection::has_line(&results, &format!("{} ", id_of(rest_of(line))));
    if collection::lines(&open).any(is_recorded) {
        _ = raw.write(
            &number::OPEN,
            &collection::filter(&open, &|line| !is_recorded(line)),
        );
    }
}

/// Earlier releases set aside lines that they did not know, sound or not. Once the
/// sound lines are back, this finds nothing to do.
fn bring_back(raw: RawStorage) {
    for collection in [
        &word::RESULTS,
        &word::OPEN,
        &number::PLAIN_RESULTS,
        &number::LOSSES,
        &SETTINGS,
    ] {
        let key = [collection.key, ASIDE].concat();
        let aside = raw.0.storage().read(&key).unwrap_or_default();
        let is_damaged = |line: &str| (collection.check)(line) == Err(Unread::Damaged);
        let sound = collection::filter(&aside, &|line| !is_damaged(line));
        if !sound.is_empty()
            && let Ok(body) = raw.read(collection)
            && raw
                .write(
                    collection,
                    &Merged::new(collection, &(sound + &body)).body(),
                )
                .is_ok()
        {
            _ = raw
                .0
                .storage()
                .write(&key, &collection::filter(&aside, &is_damaged));
        }
    }
}
