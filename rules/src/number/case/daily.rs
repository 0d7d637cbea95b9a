//! The day's case. Any change to this file changes past days.

use super::numbers::MAX;
use super::random::Random;
use super::{Case, maker};
use crate::Day;

/// A daily gets more attempts than a free game, so it rarely misses its weekday's difficulty.
const DRAWS: u32 = 2_000;
const GROUP: i32 = 100;

impl Case {
    pub fn of_day(day: Day) -> Self {
        let random = Random(1 << 32 | u64::from(day.0 as u32));
        maker::make(number(day), day.weekday() as usize, DRAWS, random)
    }
}

/// The 300 numbers form three groups of 100. Each group is reshuffled and used for 100 days in
/// turn, so no number repeats within 200 days.
fn number(day: Day) -> u16 {
    let mut numbers: Vec<u16> = (1..=MAX).collect();
    Random(0).shuffle(&mut numbers);
    let turn = day.0.div_euclid(GROUP);
    let group = &mut numbers[(turn.rem_euclid(3) * GROUP) as usize..][..GROUP as usize];
    Random(2 << 32 | u64::from(turn as u32)).shuffle(group);
    group[day.0.rem_euclid(GROUP) as usize]
}
