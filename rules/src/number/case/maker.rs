//! Finds five statements for a number. Any change to this file changes past days.

use super::Case;
use super::numbers::{MAX, Numbers};
use super::random::{Random, WeightedList};
use super::solution::Solution;
use super::statement::{Statement, StatementKind, StatementKind::*};

/// The least and the most effort of each level, from Monday to Sunday.
pub const EFFORTS: [(u32, u32); 7] = [(1, 2), (3, 4), (5, 6), (7, 9), (10, 13), (14, 16), (17, 22)];

/// The statements in use: a kind, its lowest and highest value, and its weights as a truth and as
/// a lie. The weights are fitted so that every row comes up, and lies about one time in five.
const WEIGHTS: [(StatementKind, u16, u16, u32, u32); 25] = [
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

/// Limits the search so that a slow phone makes a free game within one animation frame.
const FREE_DRAWS: u32 = 250;
const TRIES_PER_TRUTH: u32 = 6;
const LIES_PER_DRAW: u32 = 12;

/// A statement, and the numbers that fit it.
type Claim = (Statement, Numbers);

impl Case {
    /// A free game, at the level of any weekday. A number out of range gives the nearest in it.
    pub fn around(number: u16, seed: u32) -> Self {
        let mut random = Random(u64::from(number) << 40 | u64::from(seed));
        let level = random.below(EFFORTS.len());
        make(number.clamp(1, MAX), level, FREE_DRAWS, random)
    }
}

/// `level` is a weekday, and `draws` bounds the work.
pub fn make(number: u16, level: usize, draws: u32, mut random: Random) -> Case {
    let found = search(number, EFFORTS[level], draws, &mut random);
    Case {
        statements: found.unwrap_or_else(|| last_resort(number)),
        number,
    }
}

/// The fallback if the seeded search finds nothing. Its seed is fixed, so a test can check that it
/// succeeds for every number.
pub fn last_resort(number: u16) -> [Statement; 5] {
    search(number, (0, u32::MAX), 4_000, &mut Random(0)).expect("every number has a case")
}

/// The first case drawn whose effort is from `least` to `most`, or else the nearest.
fn search(
    number: u16,
    (least, most): (u32, u32),
    draws: u32,
    random: &mut Random,
) -> Option<[Statement; 5]> {
    let (truths, lies) = weighted_statements(number);
    let mut nearest = None;
    let mut nearest_miss = u32::MAX;
    for _ in 0..draws {
        let Some([a, b, c, d]) = four_truths(&truths, random) else {
            continue;
        };
        let (_, fit_three) = Numbers::in_all_and_nearly_all(&[a.1, b.1, c.1, d.1]);
        for _ in 0..LIES_PER_DRAW {
            let lie = lies.draw(random);
            if !(lie.1 & fit_three).is_empty() || !adds_to(&[a, b, c, d], lie) {
                continue;
            }
            // Shuffle before measuring the effort, because the order breaks ties between clashes.
            let mut chosen = [a, b, c, d, lie];
            random.shuffle(&mut chosen);
            let Some(effort) = effort(chosen) else {
                continue;
            };
            let miss = effort.abs_diff(effort.clamp(least, most));
            if miss < nearest_miss {
                (nearest, nearest_miss) = (Some(chosen.map(|claim| claim.0)), miss);
            }
            if miss == 0 {
                return nearest;
            }
        }
    }
    nearest
}

/// The true claims and the false ones, each in as many copies as its weight.
fn weighted_statements(number: u16) -> (WeightedList<Claim>, WeightedList<Claim>) {
    let mut truths = WeightedList::new();
    let mut lies = WeightedList::new();
    for (kind, lowest, highest, truth_weight, lie_weight) in WEIGHTS {
        for statement in (lowest..=highest).filter_map(|value| kind.with(value)) {
            let set = statement.numbers();
            if set.has(number) {
                truths.add((statement, set), truth_weight);
            } else {
                // A statement that is seldom true must be as seldom a lie, or players would learn
                // to suspect it.
                lies.add((statement, set), (lie_weight * set.count()).div_ceil(100));
            }
        }
    }
    (truths, lies)
}

/// Draws four true statements. Returns them only if exactly one number fits all four.
fn four_truths<'a>(truths: &'a WeightedList<Claim>, random: &mut Random) -> Option<[&'a Claim; 4]> {
    let mut chosen = [truths.draw(random); 4];
    for place in 1..4 {
        let mut drawn = (0..TRIES_PER_TRUTH).map(|_| truths.draw(random));
        chosen[place] = drawn.find(|claim| adds_to(&chosen[..place], claim))?;
    }
    let [a, b, c, d] = chosen;
    ((a.1 & b.1 & c.1 & d.1).count() == 1).then_some(chosen)
}

/// Whether it is of a new kind, and neither follows from a chosen claim nor implies one.
fn adds_to(chosen: &[&Claim], (statement, set): &Claim) -> bool {
    chosen.iter().all(|(held, held_set)| {
        held.kind != statement.kind && ![*set, *held_set].contains(&(*set & *held_set))
    })
}

/// The case's difficulty. `None` if it has no usable clash, or if its solution depends on whether a
/// one-digit number counts as rising, falling or mirrored.
fn effort(chosen: [&Claim; 5]) -> Option<u32> {
    let solve = |chosen: [&Claim; 5]| {
        Solution::of(chosen.map(|claim| claim.0), chosen.map(|claim| claim.1))
    };
    let solution = solve(chosen)?;
    let holds_under = |reading: fn(Numbers) -> Numbers| {
        let claims = chosen.map(|&(statement, set)| {
            if statement.is_debatable() {
                (statement, reading(set))
            } else {
                (statement, set)
            }
        });
        let chosen = claims.each_ref();
        (1..5).all(|place| adds_to(&chosen[..place], chosen[place]))
            && solve(chosen) == Some(solution)
    };
    let is_debatable = chosen.iter().any(|claim| claim.0.is_debatable());
    let is_sound = !is_debatable
        || holds_under(|set| set | Numbers::ONE_DIGIT)
            && holds_under(|set| set & !Numbers::ONE_DIGIT);
    is_sound.then(|| solution.effort())
}
