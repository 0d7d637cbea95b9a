//! The day's case. Any change to this file changes past days.

use super::Case;
use super::dice::Dice;
use super::maker;
use super::numbers::MAX;
use crate::calendar::Day;

/// More than a free game gets, so that a day seldom misses its weekday's effort.
const DRAWS: u32 = 2_000;
const DECK: i32 = 100;

impl Case {
    pub fn of_day(day: Day) -> Self {
        let dice = Dice(1 << 32 | u64::from(day.0 as u32));
        maker::make(number(day), day.weekday() as usize, DRAWS, dice)
    }
}

/// Three decks take turns, each shuffled anew for its turn: no number is back within 200 days.
fn number(day: Day) -> u16 {
    let mut numbers: Vec<u16> = (1..=MAX).collect();
    Dice(0).shuffle(&mut numbers);
    let turn = day.0.div_euclid(DECK);
    let deck = &mut numbers[(turn.rem_euclid(3) * DECK) as usize..][..DECK as usize];
    Dice(2 << 32 | u64::from(turn as u32)).shuffle(deck);
    deck[day.0.rem_euclid(DECK) as usize]
}
