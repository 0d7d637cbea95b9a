//! A family with ordinary habits and ordinary mistakes, over four weeks.

use super::code::TurmaLink;
use super::facts::two_weeks_to;
use super::tests::Device;
use crate::calendar::Day;
use crate::mode::Mode;

const FIRST_MONDAY: Day = Day(7);
const DAYS: i32 = 28;

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    TapsEveryLink,
    TapsTheLatest,
    /// Taps only the invitation.
    NeverTaps,
    /// The founder again.
    SecondDevice,
    /// Taps the founder's name, and takes that back after one post.
    WrongTap,
    Leaves,
    ClockOff(i32),
}

const FAMILY: [(&str, Habit); 8] = [
    ("Mãe", Habit::TapsEveryLink),
    ("Pai", Habit::TapsTheLatest),
    ("Vô", Habit::NeverTaps),
    ("", Habit::SecondDevice),
    ("Bia", Habit::WrongTap),
    ("Duda", Habit::Leaves),
    ("Tio", Habit::ClockOff(1)),
    ("Vó", Habit::ClockOff(-1)),
];

/// Everything that a phone has seen is in its table, or something better is.
fn assert_nothing_lost(phone: &Device, today: Day) {
    let known = phone.membership.current(&phone.dailies, today);
    for link in &phone.seen {
        for person in link.turma.during(&two_weeks_to(today)).people {
            for ((day, column), points) in person.results {
                assert!(known.person(person.id).unwrap().points(day, column) >= Some(points));
            }
        }
    }
}

fn live_four_weeks(seed: u64) {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut founder = Device::founding("Mãe", FIRST_MONDAY.plus(-1));
    let invitation = founder.post(FIRST_MONDAY.plus(-1));
    let mut phones = vec![founder];
    for (id, (name, habit)) in (10..).zip(&FAMILY[1..]) {
        phones.push(match habit {
            Habit::SecondDevice | Habit::WrongTap => {
                Device::tapping(&invitation, "Mãe", FIRST_MONDAY)
            }
            _ => Device::joining(&invitation, name, id, FIRST_MONDAY),
        });
    }

    let mut chat = vec![invitation];
    let mut read = [0; FAMILY.len()];
    for day in (0..DAYS).map(|days| FIRST_MONDAY.plus(days)) {
        let mut order = Vec::from_iter(0..FAMILY.len());
        random.shuffle(&mut order);
        for who in order {
            let (name, habit) = FAMILY[who];
            let phone = &mut phones[who];
            let today = if let Habit::ClockOff(days) = habit {
                day.plus(days)
            } else {
                day
            };
            if habit == Habit::Leaves && day > FIRST_MONDAY.plus(4) {
                phone.membership.leave();
                continue;
            }
            if random.u8(0..8) == 0 {
                continue;
            }
            let unread = match habit {
                Habit::NeverTaps => chat.len(),
                Habit::TapsTheLatest => chat.len() - 1,
                _ => read[who],
            };
            // A link from a clock that is ahead is refused today.
            chat[unread..]
                .iter()
                .for_each(|link| _ = phone.try_open(link, today));
            read[who] = chat.len();

            phone.play(today, random.usize(0..7));
            chat.push(phone.post(today));
            if habit == Habit::WrongTap && phone.membership.my_name().unwrap() == "Mãe" {
                phone.membership.return_to_invitation();
                phone.membership.join_as_new(name, 99, today).unwrap();
                chat.push(phone.post(today));
            }
            assert_nothing_lost(phone, today);
        }
    }

    let today = FIRST_MONDAY.plus(DAYS + 1);
    let members = || FAMILY.iter().map(|(_, habit)| *habit != Habit::Leaves);
    let mut phones = Vec::from_iter(
        phones
            .into_iter()
            .zip(members())
            .filter(|it| it.1)
            .map(|it| it.0),
    );
    for phone in &mut phones {
        random.shuffle(&mut chat);
        chat.iter().for_each(|link| phone.open(link, today));
    }
    let table = |phone: &Device| {
        let week = phone
            .board(today)
            .week(Mode::USUAL_DAILY, today.monday().plus(-7));
        Vec::from_iter(
            week.rows
                .into_iter()
                .map(|row| (row.name, row.days, row.points)),
        )
    };
    for phone in &mut phones {
        let link = TurmaLink::decode(phone.post(today).rsplit('/').next().unwrap()).unwrap();
        assert!(
            link.turma
                .people
                .iter()
                .all(|person| person.name.text != "Duda"),
            "seed {seed}"
        );
    }
    assert_eq!(table(&phones[0]).len(), 6, "seed {seed}");
    assert!(
        phones.iter().all(|phone| table(phone) == table(&phones[0])),
        "seed {seed}"
    );
}

#[test]
fn no_posted_result_is_lost_and_phones_with_the_same_posts_show_the_same_table() {
    (0..6).for_each(live_four_weeks);
}
