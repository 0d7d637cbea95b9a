//! Lines that earlier releases wrote in another form. They are rewritten as they come in, from
//! storage or from a file, so the rest of the code knows only today's forms.

use crate::stats::balance_id;
use crate::turma::{Membership, Person, TurmaLink, person_of_row};
use crate::{Day, Mode};

/// Where the first release stored won rounds.
pub const PLAIN_ROUNDS_KEY: &str = "palpite.number.results";

/// The line in today's form, or `None` if it is in no earlier one.
pub fn upgrade(line: &str) -> Option<String> {
    plain_round(line)
        .or_else(|| balance(line))
        .or_else(|| turma(line))
}

/// `ID SOURCE MAX TRIES…`, whose last try is the secret.
pub fn plain_round(line: &str) -> Option<String> {
    let is_number = |field: &&str| field.parse::<i64>().is_ok();
    let [id, source, max, ref rest @ ..] = Vec::from_iter(line.split(' '))[..] else {
        return None;
    };
    let (time, _) = id.strip_prefix('n')?.rsplit_once('-')?;
    let day = Day::at(time.parse().ok()?).0;
    let (tries, extras) = rest.split_at(rest.iter().copied().take_while(is_number).count());
    let secret = tries.last().filter(|_| !is_number(&source))?;
    let tries = tries.join(",");
    let round = format!("{id} {day} {time} {source} {max} 0 {secret}:{tries}");
    Some([&[round.as_str()], extras].concat().join(" "))
}

/// Upgrades a starting balance whose id has no day. The oldest form also lacks the field for the
/// day on which the streak was brought.
pub fn balance(line: &str) -> Option<String> {
    let (id, rest) = line.split_once(' ')?;
    if !Mode::ALL_DAILIES.map(balance_id).contains(&id) {
        return None;
    }
    match Vec::from_iter(rest.split(' '))[..] {
        [_, _, _, _, _, _, on, ..] => Some(format!("{id}-{on} {rest}")),
        [since, ..] => Some(format!("{id}-{since} {rest} {since}")),
        [] => None,
    }
}

/// Upgrades a turma stored as a single code for all its people, whose role field named this
/// device's row in that code.
pub fn turma(line: &str) -> Option<String> {
    let [id, role, hidden, code] = Vec::from_iter(line.split(' '))[..] else {
        return None;
    };
    let turma = TurmaLink::decode(code).ok()?.turma;
    let (role, row, since) = match Vec::from_iter(role.split(','))[..] {
        [role, row, since] => (role, row, since),
        [row] => ("member", row, "0"),
        _ => return None,
    };
    let me = person_of_row(code, row).and_then(|id| turma.person(id));
    let me = me.map(|person| Person::new(person.id, person.name.clone()));
    let role = if me.is_some() { role } else { "invited" };
    let own_code = turma.with_people(Vec::from_iter(me)).encode(Day::FIRST);
    let line = format!("{id} {role},{since} {hidden} {own_code} {code}");
    Some(Membership::decode(&line).ok()?.encode())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collection::LineError;
    use crate::number::RESULTS;
    use crate::stats::StartingBalance;
    use crate::turma::Role;

    #[test]
    fn a_plain_round_keeps_its_tries_its_time_and_any_later_field() {
        assert_eq!(
            upgrade("n1798114200-7 api 300 150 75 40 later=1").unwrap(),
            "n1798114200-7 24 1798114200 api 300 0 40:150,75,40 later=1"
        );
    }

    #[test]
    fn a_plain_round_that_could_not_be_read_still_cannot() {
        use LineError::*;
        for (line, error) in [
            ("n1-1 api 300", Damaged),
            ("n1-1 api 300 301", Damaged),
            ("n1-1 api 300 5 5", Damaged),
            ("n1-1 api x 5", Damaged),
            ("n1-1 api 50 5", Later),
            ("n1-1 dice 300 5", Later),
            ("z1 api 300 5", Later),
        ] {
            let upgraded = upgrade(line).unwrap_or(line.into());
            assert_eq!((RESULTS.check)(&upgraded), Err(error), "{line}");
        }
    }

    #[test]
    fn a_balance_gets_the_day_on_which_it_was_brought() {
        for (old, new) in [
            ("words1 25 9 430 421 9 40", "words1-25 25 9 430 421 9 40 25"),
            ("number 24 9 3 2 2 2 25 66", "number-25 24 9 3 2 2 2 25 66"),
        ] {
            assert_eq!(upgrade(old).unwrap(), new);
            assert!(StartingBalance::decode(new).is_ok());
        }
    }

    #[test]
    fn each_earlier_role_of_a_turma_is_read() {
        let stored = include_str!("../../tests/fixtures/turmas/palpite.turmas");
        let line = stored.lines().nth(1).unwrap();
        for (old, role, me, since) in [
            ("102", Role::Member, Some(102), 0),
            ("left,102,21", Role::Left, Some(102), 21),
            ("member,999,21", Role::Invited, None, 21),
            ("looking", Role::Invited, None, 0),
        ] {
            let new = upgrade(&line.replace(" 102 ", &format!(" {old} "))).unwrap();
            let turma = Membership::decode(&new).unwrap();
            assert_eq!(
                (turma.role, turma.me.map(|me| me.id), turma.since),
                (role, me, Day(since))
            );
            assert_eq!(turma.hidden, [104]);
            assert_eq!(upgrade(&new), None);
        }
    }

    #[test]
    fn todays_lines_are_left_alone() {
        for line in [
            "n1798114200-7 24 1798114200 api 300 0 40:150,75,40",
            "n300 n1-1 5 9 api 300 0 7:1",
            "words1-25 25 9 430 421 9 40 25",
            "d1-23 23 1798027200 6 carro:corarcarro",
            "r42 sábia maçãs força",
            "",
        ] {
            assert_eq!(upgrade(line), None, "{line}");
        }
    }
}
