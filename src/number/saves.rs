//! Where rounds are kept. Open rounds have a small shelf of their own, so an ordinary move costs
//! the same however long the history is.

use rules::links::Duel;
use rules::number;
use rules::number::{
    LOSSES, OPEN, PLAIN_RESULTS, RESULTS, Round, WITNESS_NOTES, WitnessNotes, decode_open,
    decode_plain, decode_result,
};

use crate::storage::Store;

const ROUNDS_WITH_NOTES: usize = 20;

#[derive(Clone, Copy)]
pub struct Saves(pub Store);

impl Saves {
    pub fn in_seat(self, seat: &str) -> Option<Round> {
        self.open_rounds().into_iter().find(|round| number::seat(round) == seat)
    }

    /// A daily or a challenge as far as it was played. A result comes first, since it may have been
    /// imported while the round stood open here.
    pub fn find(self, id: &str) -> Option<Round> {
        let results = [&RESULTS, &LOSSES].map(|shelf| self.0.find(shelf, id, decode_result));
        let best = results.into_iter().flatten().max_by_key(|round| round.score().merit());
        best.or_else(|| self.in_seat(id))
    }

    /// If a `challenge` was made of a round finished here, the challenge as that round went. Chance may
    /// give an older round the same code, so its tries must be in the link's `duel` too.
    pub fn original_of(self, challenge: &Round, duel: Option<&Duel>) -> Option<Round> {
        let mut rounds = self.open_rounds();
        if let Some(duel) = duel.filter(|_| challenge.day().is_none()) {
            let shelves = [
                self.0.all(&PLAIN_RESULTS, decode_plain),
                self.0.all(&RESULTS, decode_result),
                self.0.all(&LOSSES, decode_result),
            ];
            let is_in_duel =
                |round: &Round| duel.0.iter().any(|entry| entry.moves == round.moves());
            rounds.extend(shelves.into_iter().flatten().filter(is_in_duel));
        }
        rounds
            .iter()
            .filter(|round| round.was_sent_as(challenge))
            .find_map(|round| challenge.as_played(&round.moves(), round.is_hard()))
    }

    pub fn keep(self, round: &Round) {
        self.0.put(&OPEN, &[&number::encode_open(round)]);
        if round.is_over() && self.record_finished() {
            self.0.retain(&OPEN, &|line| {
                !decode_open(line).is_ok_and(|other| other.is_over() && other != *round)
            });
        }
    }

    /// Copies finished rounds to the results, and says whether storage has them all.
    pub fn record_finished(self) -> bool {
        let mut are_stored = true;
        for round in self.open_rounds().iter().filter(|round| round.is_over()) {
            // The first format may hold it already.
            if self.0.find(&PLAIN_RESULTS, &number::id(round), decode_plain).is_none() {
                are_stored &=
                    self.0.put(number::result_shelf(round), &[&number::encode(round)]).is_stored;
            }
        }
        are_stored
    }

    pub fn notes(self, round: &Round) -> WitnessNotes {
        self.0.find(&WITNESS_NOTES, &number::id(round), WitnessNotes::decode).unwrap_or_default()
    }

    pub fn keep_notes(self, round: &Round, notes: WitnessNotes) {
        self.0.put(&WITNESS_NOTES, &[&notes.encode(&number::id(round))]);
        self.0.keep_latest(&WITNESS_NOTES, ROUNDS_WITH_NOTES);
    }

    fn open_rounds(self) -> Vec<Round> {
        self.0.all(&OPEN, decode_open)
    }
}
