//! Finds five statements for a number. Any change to this file changes past days.

use super::Case;
use super::dice::{Dice, Pile};
use super::numbers::{MAX, Numbers};
use super::solution::Solution;
use super::statement::{Kind, Kind::*, Statement};

/// The least and the most effort of each level, from Monday to Sunday.
pub const EFFORTS: [(u32, u32); 7] = [(1, 2), (3, 4), (5, 6), (7, 9), (10, 13), (14, 16), (17, 22)];

/// The statements in use: a kind, its lowest and highest value, and its weights as a truth and as
/// a lie. The weights are fitted so that every row comes up, and lies about one time in five.
const WEIGHTS: [(Kind, u16, u16, u32, u32); 25] = [
    (Parity, 0, 1, 73, 384),
    (SumParity, 0, 1, 33, 48),
    (OnlyParity, 0, 1, 69, 43),
    (Repeats, 0, 0, 88, 117),
    (Rises, 0, 0, 61, 144),
    (Falls, 0, 0, 73, 32),
    (Mirrored, 0, 0, 150, 66),
    (Length, 1, 1, 7, 18),
    (Length, 2, 3, 23, 154),
    (Has, 0, 0, 13, 36),
    (Has, 1, 9, 10, 70),
    (Lacks, 1, 2, 26, 163),
    (StartsWith, 1, 2, 8, 66),
    (StartsWith, 3, 9, 8, 12),
    (TensDigit, 1, 9, 4, 25),
    (EndsIn, 0, 9, 9, 46),
    (MultipleOf, 3, 3, 32, 1500),
    (MultipleOf, 4, 5, 41, 127),
    (MultipleOf, 9, 9, 52, 109),
    (MultipleOf, 11, 11, 52, 28),
    (Sum, 2, 17, 6, 40),
    (Above, 10, 17, 3, 19),
    (Above, 18, 25, 2, 6),
    (Below, 5, 11, 14, 22),
    (Below, 12, 20, 9, 55),
];

/// Few enough for one frame on a slow phone.
const FREE_DRAWS: u32 = 250;
const TRIES_PER_TRUTH: u32 = 6;
const LIES_PER_DRAW: u32 = 12;

/// A statement, and the numbers that fit it.
type Card = (Statement, Numbers);

impl Case {
    /// A free game, at the level of any weekday. A number out of range gives the nearest in it.
    pub fn around(number: u16, seed: u32) -> Self {
        let mut dice = Dice(u64::from(number) << 40 | u64::from(seed));
        let level = dice.below(EFFORTS.len());
        make(number.clamp(1, MAX), level, FREE_DRAWS, dice)
    }
}

/// `level` is a weekday, and `draws` bounds the work.
pub fn make(number: u16, level: usize, draws: u32, mut dice: Dice) -> Case {
    let found = search(number, EFFORTS[level], draws, &mut dice);
    Case { statements: found.unwrap_or_else(|| last_resort(number)), number }
}

/// Depends on the number alone, so a test can show that it never fails.
pub fn last_resort(number: u16) -> [Statement; 5] {
    search(number, (0, u32::MAX), 4_000, &mut Dice(0)).expect("every number has a case")
}

/// The first case drawn whose effort is from `least` to `most`, or else the nearest.
fn search(
    number: u16,
    (least, most): (u32, u32),
    draws: u32,
    dice: &mut Dice,
) -> Option<[Statement; 5]> {
    let (truths, lies) = piles(number);
    let (mut nearest, mut nearest_miss) = (None, u32::MAX);
    for _ in 0..draws {
        let Some([a, b, c, d]) = four_truths(&truths, dice) else { continue };
        let (_, fit_three) = Numbers::in_all_and_nearly_all(&[a.1, b.1, c.1, d.1]);
        for _ in 0..LIES_PER_DRAW {
            let lie = lies.draw(dice);
            if !lie.1.and(fit_three).is_empty() || !adds_to(&[a, b, c, d], lie) {
                continue;
            }
            // Before it is judged, since the order settles ties between ways in.
            let mut hand = [a, b, c, d, lie];
            dice.shuffle(&mut hand);
            let Some(effort) = effort(hand) else { continue };
            let miss = effort.abs_diff(effort.clamp(least, most));
            if miss < nearest_miss {
                (nearest, nearest_miss) = (Some(hand.map(|card| card.0)), miss);
            }
            if miss == 0 {
                return nearest;
            }
        }
    }
    nearest
}

/// The true cards and the false ones, each in as many copies as its weight.
fn piles(number: u16) -> (Pile<Card>, Pile<Card>) {
    let (mut truths, mut lies) = (Pile::new(), Pile::new());
    for (kind, lowest, highest, truth_weight, lie_weight) in WEIGHTS {
        for statement in (lowest..=highest).filter_map(|value| kind.with(value)) {
            let set = statement.numbers();
            if set.has(number) {
                truths.add((statement, set), truth_weight);
            } else {
                // What is seldom true must be as seldom a lie, or saying it would be a tell.
                lies.add((statement, set), (lie_weight * set.count()).div_ceil(100));
            }
        }
    }
    (truths, lies)
}

/// Four that leave one number, if this draw finds them.
fn four_truths<'a>(truths: &'a Pile<Card>, dice: &mut Dice) -> Option<[&'a Card; 4]> {
    let mut hand = [truths.draw(dice); 4];
    for place in 1..4 {
        let mut drawn = (0..TRIES_PER_TRUTH).map(|_| truths.draw(dice));
        hand[place] = drawn.find(|card| adds_to(&hand[..place], card))?;
    }
    let [a, b, c, d] = hand;
    (a.1.and(b.1).and(c.1).and(d.1).count() == 1).then_some(hand)
}

/// Whether it is of a new kind, and neither follows from a card in hand nor implies one.
fn adds_to(hand: &[&Card], (statement, set): &Card) -> bool {
    hand.iter().all(|(held, held_set)| {
        held.kind != statement.kind
            && !set.without(*held_set).is_empty()
            && !held_set.without(*set).is_empty()
    })
}

/// None if there is no way in, or if anything turns on an opinion about numbers of one digit.
fn effort(hand: [&Card; 5]) -> Option<u32> {
    let solve = |hand: [&Card; 5]| Solution::of(hand.map(|card| card.0), hand.map(|card| card.1));
    let solution = solve(hand)?;
    let holds_under = |reading: fn(Numbers, Numbers) -> Numbers| {
        let cards = hand.map(|&(statement, set)| match statement.is_debatable() {
            true => (statement, reading(set, Numbers::ONE_DIGIT)),
            false => (statement, set),
        });
        let hand = cards.each_ref();
        (1..5).all(|place| adds_to(&hand[..place], hand[place])) && solve(hand) == Some(solution)
    };
    let is_debatable = hand.iter().any(|card| card.0.is_debatable());
    let is_sound = !is_debatable || holds_under(Numbers::or) && holds_under(Numbers::without);
    is_sound.then(|| solution.effort())
}
