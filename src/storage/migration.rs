//! What the app mends in storage when it starts.

use rules::settings::{NOTES, SETTINGS};
use rules::shelf::{Merged, Unread, id_of, rest_of};
use rules::word::Game;
use rules::{Day, SavedGame, Standing, number, shelf, word};

use super::Store;
use super::vault::{ASIDE, Vault};

pub fn migrate(store: Store) {
    let vault = Vault(store.platform);
    bring_back(vault);
    drop_recorded_rounds(vault);
    if vault.read(&NOTES).is_ok() {
        finish_known_answers(store);
    }
}

/// Earlier releases only noted the ids of puzzles that were picked here, or looked at. Those are
/// results now, unless the puzzle has one already.
fn finish_known_answers(store: Store) {
    for (note, standing) in [("made", Standing::Picked), ("peeked", Standing::GaveUp)] {
        let Some(ids) = store.note(note) else { continue };
        let today = Day::at(store.platform.now());
        for id in ids.split(' ') {
            let words = id.strip_prefix('c').unwrap_or_default();
            let game = Game::decode(&format!("{id} {} 0 0 {words}:", today.0)).ok();
            finish(store, id, game, standing);
            let challenge = number::Challenge::from_code(words);
            finish(store, id, challenge.map(|challenge| challenge.round(today)), standing);
        }
    }
    store.retain(&NOTES, &|line| !["made", "peeked", "sent", "done"].contains(&id_of(line)));
}

fn finish<G: SavedGame>(store: Store, id: &str, untouched: Option<G>, standing: Standing) {
    let saves = store.saves::<G>();
    if let Some(game) = saves.find(id).or(untouched).filter(|game| !game.score().is_over()) {
        saves.save(&game.revealed(standing, store.platform.now()));
    }
}

/// An earlier release stored a won round under `number.results`, and also left it in its slot, from
/// where this one would record it a second time.
fn drop_recorded_rounds(vault: Vault) {
    let (Ok(open), Ok(results)) = (vault.read(&number::OPEN), vault.read(&number::PLAIN_RESULTS))
    else {
        return;
    };
    let is_recorded = |line: &str| shelf::has_line(&results, &format!("{} ", id_of(rest_of(line))));
    if shelf::lines(&open).any(is_recorded) {
        _ = vault.write(&number::OPEN, &shelf::filter(&open, &|line| !is_recorded(line)));
    }
}

/// Earlier releases set aside lines that they did not know, sound or not. Once the
/// sound lines are back, this finds nothing to do.
fn bring_back(vault: Vault) {
    for shelf in [&word::RESULTS, &word::OPEN, &number::PLAIN_RESULTS, &number::LOSSES, &SETTINGS] {
        let key = [shelf.key, ASIDE].concat();
        let aside = vault.0.read(&key).unwrap_or_default();
        let is_damaged = |line: &str| (shelf.check)(line) == Err(Unread::Damaged);
        let sound = shelf::filter(&aside, &|line| !is_damaged(line));
        if !sound.is_empty()
            && let Ok(body) = vault.read(shelf)
            && vault.write(shelf, &Merged::new(shelf, &(sound + &body)).body()).is_ok()
        {
            _ = vault.0.write(&key, &shelf::filter(&aside, &is_damaged));
        }
    }
}
