//! A family with ordinary habits, over four weeks.

use std::cell::Cell;

use super::last_week::LastWeek;
use super::table::Table;
use super::tests::Device;
use crate::calendar::Day;

const FIRST_MONDAY: Day = Day(7);
const SEEDS: u64 = 12;

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    TapsEveryLink,
    TapsTheLatest,
    /// Taps only the invitation.
    NeverTaps,
    /// Never comes by Hoje, so it taps the latest link only after it has shared.
    SharesFromTheResult,
    PlaysOneGame,
    JoinsOnAMonday,
    Quits,
    /// The founder again, in another browser.
    SecondBrowser,
}

const FAMILY: [(&str, Habit); 8] = [
    ("Mãe", Habit::TapsEveryLink),
    ("Pai", Habit::TapsTheLatest),
    ("Vô", Habit::NeverTaps),
    ("Bia", Habit::SharesFromTheResult),
    ("Vó", Habit::PlaysOneGame),
    ("Tio", Habit::JoinsOnAMonday),
    ("Duda", Habit::Quits),
    ("", Habit::SecondBrowser),
];

struct Dice(Cell<u64>);

impl Dice {
    fn below(&self, bound: usize) -> usize {
        self.0
            .set(self.0.get().wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407));
        (self.0.get() >> 33) as usize % bound
    }
}

fn is_about(habit: Habit, day: Day, dice: &Dice) -> bool {
    match habit {
        Habit::JoinsOnAMonday if day < FIRST_MONDAY.plus(7) => false,
        Habit::Quits if day > FIRST_MONDAY.plus(9) => false,
        Habit::SecondBrowser => dice.below(3) == 0,
        _ => dice.below(8) > 0,
    }
}

/// What must be the same on phones that have seen the same links.
fn in_common(table: &Table) -> impl PartialEq + std::fmt::Debug + use<> {
    let rows = Vec::from_iter(table.rows.iter().map(|row| (row.name.clone(), row.points)));
    (rows, LastWeek::of(table), table.bests(table.today.monday()))
}

/// Returns how many pairs of phones had both named a winner outright.
fn compare_winners(phones: &[Option<Device>], day: Day) -> usize {
    let named = phones.iter().flatten().filter_map(|phone| {
        let week = LastWeek::of(&phone.table(day))?;
        let rows = phone.membership.turma.members.iter();
        let known = Vec::from_iter(rows.map(|(&id, row)| (id, row.same_as.value)));
        (week.is_settled && week.left_out.is_empty()).then_some((known, week.leaders, week.points))
    });
    let named = Vec::from_iter(named);
    let pairs = named
        .iter()
        .enumerate()
        .flat_map(|(place, one)| named[..place].iter().map(move |other| (one, other)));
    pairs
        .filter(|(one, other)| one.0 == other.0)
        .inspect(|(one, other)| assert_eq!(one, other))
        .count()
}

fn live_four_weeks(seed: u64) -> usize {
    let (dice, mut compared) = (Dice(Cell::new(seed)), 0);
    let founder = Device::founding("Mãe", FIRST_MONDAY);
    let mut chat = vec![founder.post(FIRST_MONDAY)];
    let mut phones =
        Vec::from_iter([Some(founder)].into_iter().chain((1..FAMILY.len()).map(|_| None)));
    let mut read = [0; FAMILY.len()];

    for day in (0..28).map(|days| FIRST_MONDAY.plus(days)) {
        let mut order = Vec::from_iter(0..FAMILY.len());
        order.sort_by_cached_key(|_| dice.below(1000));
        for who in order.into_iter().filter(|&who| is_about(FAMILY[who].1, day, &dice)) {
            let ((name, habit), latest) = (FAMILY[who], chat[chat.len() - 1].clone());
            let phone = phones[who].get_or_insert_with(|| match habit {
                Habit::SecondBrowser => Device::claiming(&latest, who as u32, day),
                _ => Device::joining(&latest, name, who as u32, day),
            });
            match habit {
                Habit::TapsEveryLink => {
                    chat[read[who]..].iter().for_each(|link| phone.open(link, day))
                }
                Habit::NeverTaps | Habit::SharesFromTheResult => {}
                _ => phone.open(&latest, day),
            }
            read[who] = chat.len();
            phone.play(day, dice.below(7));
            if habit != Habit::PlaysOneGame {
                phone.play_two_words(day, dice.below(6));
            }
            chat.push(phone.post(day));
            if habit == Habit::SharesFromTheResult {
                phone.open(&latest, day);
            }
        }
        compared += compare_winners(&phones, day);
    }

    let monday = FIRST_MONDAY.plus(28);
    let mut phones = Vec::from_iter(phones.into_iter().flatten());
    let posts = Vec::from_iter(phones.iter().map(|phone| phone.post(monday)));
    for phone in &mut phones {
        (0..posts.len())
            .cycle()
            .skip(dice.below(posts.len()))
            .take(posts.len())
            .for_each(|post| phone.open(&posts[post], monday));
    }
    for phone in &phones {
        assert_eq!(
            in_common(&phone.table(monday)),
            in_common(&phones[0].table(monday)),
            "seed {seed}"
        );
    }
    assert!(LastWeek::of(&phones[0].table(monday)).unwrap().is_settled);
    compared
}

#[test]
fn phones_never_name_different_winners_and_agree_once_they_have_the_same_links() {
    let compared: usize = (0..SEEDS).map(live_four_weeks).sum();
    assert!(compared > 100, "{compared}");
}
