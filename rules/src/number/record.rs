//! A round as one line of text. `docs/storage.md` describes the formats, which are frozen.

use super::case::Case;
use super::challenge::Challenge;
use super::round::{Origin, Round, Source};
use super::rules::Rules;
use super::secret::{Range, Secret};
use crate::calendar::Day;
use crate::shelf::{Shelf, Unread, rest_of};

/// Won rounds in the first release's format. Only an import adds to them.
pub const PLAIN_RESULTS: Shelf = Shelf {
    key: "palpite.number.results",
    check: |line| decode_plain(line).map(drop),
    replaces: |_, _| false,
};

/// Won rounds.
pub const RESULTS: Shelf = Shelf {
    key: "palpite.number.rounds",
    check: |line| decode_result(line).map(drop),
    replaces: has_more_merit,
};

pub const LOSSES: Shelf = Shelf { key: "palpite.number.losses", ..RESULTS };

fn has_more_merit(new: &str, old: &str) -> bool {
    let merit = |line| (decode(line).ok().map(|round| round.score().merit()), line);
    merit(new) > merit(old)
}

/// Rounds under way and the latest finished ones, each after the name of its seat.
pub const OPEN: Shelf = Shelf {
    key: "palpite.number.open",
    check: |line| decode_open(line).map(drop),
    replaces: |new, old| match (decode_open(new), decode_open(old)) {
        (Ok(new), Ok(old)) if new.origin() == old.origin() => {
            new.score().progress() > old.score().progress() || new.tries().starts_with(old.tries())
        }
        _ => true,
    },
};

const SOURCES: [(Source, &str); 3] =
    [(Source::Site, "api"), (Source::Device, "device"), (Source::Practice, "practice")];

pub const DAILY_PREFIX: &str = "d";

const CASE: &str = "case:";

pub fn daily_id(rules: Rules, day: Day) -> String {
    format!("{DAILY_PREFIX}{}{}", if rules == Rules::Detective { "t" } else { "" }, day.0)
}

/// The same puzzle has the same id on every device.
pub fn id(round: &Round) -> String {
    match round.origin() {
        Origin::Drawn { dealt_at, serial, .. } => format!("n{dealt_at}-{serial}"),
        Origin::Daily(day) => daily_id(round.rules(), day),
        Origin::Challenge { salt } => {
            format!("c{}", Challenge { secret: round.secret(), salt }.code())
        }
    }
}

/// Each range of each kind has one drawn round at a time.
pub fn drawn_seat(rules: Rules, range: Range) -> String {
    format!("{}{}", rules.seat_letter(), range.max())
}

/// Any other puzzle has a seat to itself.
pub fn seat(round: &Round) -> String {
    round.source().map_or_else(|| id(round), |_| drawn_seat(round.rules(), round.range()))
}

fn source_name(round: &Round) -> &'static str {
    SOURCES.iter().find(|(source, _)| round.source() == Some(*source)).map_or("-", |(_, name)| name)
}

fn source_named(name: &str) -> Option<Source> {
    SOURCES.iter().find(|(_, known)| *known == name).map(|(source, _)| *source)
}

pub fn encode(round: &Round) -> String {
    let (score, secret) = (round.score(), round.secret());
    format!(
        "{} {} {} {} {} {} {}:{}{}{}{}",
        id(round),
        score.began.0,
        score.played_at,
        source_name(round),
        secret.range().max(),
        secret.lie().unwrap_or(0),
        secret.number(),
        round.moves(),
        if round.is_hard() { " hard" } else { "" },
        if round.is_lost() { " lost" } else { "" },
        secret.case().map(|case| format!(" {CASE}{}", case.code())).unwrap_or_default(),
    )
}

pub fn encode_open(round: &Round) -> String {
    format!("{} {}", seat(round), encode(round))
}

/// Where a finished round belongs.
pub fn result_shelf(round: &Round) -> &'static Shelf {
    if round.is_lost() { &LOSSES } else { &RESULTS }
}

/// Replays the tries through the rules, so only a round that could have been played comes back.
pub fn decode(line: &str) -> Result<Round, Unread> {
    let fields: Vec<_> = line.split(' ').collect();
    let [id, began, played_at, source, max, lie, play, ref flags @ ..] = fields[..] else {
        return Err(origin(fields[0], "api").map_or(Unread::foreign(line), |_| Unread::Damaged));
    };
    let origin = origin(id, source).ok_or(Unread::foreign(line))?;
    let range = range(max)?;
    let read = || {
        let (number, tries) = play.split_once(':')?;
        let lie = Some(lie.parse().ok()?).filter(|&lie| lie > 0);
        let mut secret = Secret::new(number.parse().ok()?, range, lie)?;
        if let Some(code) = flags.iter().find_map(|flag| flag.strip_prefix(CASE)) {
            secret = Secret::of_case(
                Case::from_code(code).filter(|case| case.number() == secret.number())?,
            );
        }
        let round = Round::new(origin, secret, Day(began.parse().ok()?));
        let round = round.with_hard_mode(flags.contains(&"hard"));
        round.replay(tries.split_terminator(','), played_at.parse().ok()?, flags.contains(&"lost"))
    };
    read().filter(|round| self::id(round) == id).ok_or(Unread::Damaged)
}

pub fn decode_result(line: &str) -> Result<Round, Unread> {
    Some(decode(line)?).filter(Round::is_over).ok_or(Unread::Damaged)
}

pub fn decode_open(line: &str) -> Result<Round, Unread> {
    decode(rest_of(line))
}

/// The secret is the last try. What follows the numbers is a later release's.
pub fn decode_plain(line: &str) -> Result<Round, Unread> {
    let mut fields = line.split(' ');
    let (id, source) = (fields.next().unwrap_or_default(), fields.next().unwrap_or_default());
    let Some(origin @ Origin::Drawn { dealt_at, .. }) = origin(id, source) else {
        return Err(Unread::foreign(line));
    };
    let range = range(fields.next().unwrap_or_default())?;
    let tries = fields.take_while(|field| field.starts_with(|c: char| c.is_ascii_digit()));
    let read = || {
        let secret = Secret::new(tries.clone().last()?.parse().ok()?, range, None)?;
        Round::new(origin, secret, Day::at(dealt_at)).replay(tries.clone(), dealt_at, false)
    };
    read().ok_or(Unread::Damaged)
}

fn range(max: &str) -> Result<Range, Unread> {
    Range::up_to(max.parse().map_err(|_| Unread::Damaged)?).ok_or(Unread::Later)
}

fn origin(id: &str, source: &str) -> Option<Origin> {
    match id.split_at_checked(1)? {
        ("d", day) => Some(Day(day.strip_prefix('t').unwrap_or(day).parse().ok()?))
            .filter(|&day| day >= Day::FIRST)
            .map(Origin::Daily),
        ("c", code) => Some(Origin::Challenge { salt: Challenge::from_code(code)?.salt }),
        ("n", rest) => {
            let (dealt_at, serial) = rest.rsplit_once('-')?;
            let (dealt_at, serial) = (dealt_at.parse().ok()?, serial.parse().ok()?);
            Some(Origin::Drawn { source: source_named(source)?, dealt_at, serial })
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary::{mangled, seeded};

    const LINES: [&str; 6] = [
        "n1798200000-7 25 0 api 300 0 15:",
        "n1798200000-8 25 1798200009 device 999 0 15:500,15",
        "n1798200000-9 25 1798200009 practice 300 2 15:150,150,15",
        "d24 25 1798200009 - 300 9 7:150",
        "cgchfqvtcsdhq 25 1798200009 - 300 0 42:42",
        "d25 25 1798200009 - 300 9 7:1,1,1,1,1,1,1,1,1,1,1,1,1,1,1 hard lost",
    ];

    #[test]
    fn lines_survive_a_round_trip() {
        for line in LINES {
            assert_eq!(encode(&decode(line).expect(line)), line);
        }
        let seats = LINES.map(|line| seat(&decode(line).unwrap()));
        assert_eq!(seats, ["n300", "n999", "l300", "d24", "cgchfqvtcsdhq", "d25"]);
    }

    #[test]
    fn a_plain_line_gives_its_tries_and_time() {
        let round = decode_plain("n1798114200-7 api 300 150 75 40 later=1").unwrap();
        assert_eq!((round.tries(), round.secret().number()), (&[150, 75, 40][..], 40));
        assert_eq!((round.score().played_at, round.source()), (1_798_114_200, Some(Source::Site)));
    }

    #[test]
    fn an_impossible_round_is_damage_and_an_unknown_kind_is_not() {
        use Unread::*;
        for (shelf, line, unread) in [
            (&PLAIN_RESULTS, "n1-1 api 300", Damaged),
            (&PLAIN_RESULTS, "n1-1 api 300 301", Damaged),
            (&PLAIN_RESULTS, "n1-1 api 300 5 5", Damaged),
            (&PLAIN_RESULTS, "n1-1 api x 5", Damaged),
            (&PLAIN_RESULTS, "n1-1 api 50 5", Later),
            (&PLAIN_RESULTS, "n1-1 dice 300 5", Later),
            (&PLAIN_RESULTS, "z1 api 300 5", Later),
            (&RESULTS, "d24 25 9 - 300 9 7:150", Damaged),
            (&RESULTS, "d24 25 9", Damaged),
            (&LOSSES, "d24 25 9 - 300 9 7:150 lost", Damaged),
            (&RESULTS, "cgchfqvtcsdhq 25 9 - 300 0 43:43", Damaged),
            (&RESULTS, "z24 25 9", Later),
            (&OPEN, "z z24 25 9 - 300 9 7:150", Later),
            (&OPEN, "?", Damaged),
        ] {
            assert_eq!((shelf.check)(line), Err(unread), "{line}");
        }
    }

    #[test]
    fn a_merge_keeps_the_better_result_and_the_longer_open_round() {
        let [own_day, archive] = ["d5 5 1796460000 - 300 9 7:1,7", "d5 9 1796800000 - 300 9 7:7"];
        assert!((RESULTS.replaces)(own_day, archive) && !(RESULTS.replaces)(archive, own_day));
        let [short, long] = ["d5 d5 5 1796460000 - 300 9 7:1", "d5 d5 5 1796460000 - 300 9 7:2,3"];
        assert!((OPEN.replaces)(long, short) && !(OPEN.replaces)(short, long));
        assert!((OPEN.replaces)("n300 n2-2 5 9 api 300 0 7:1", "n300 n1-1 5 9 api 300 0 7:2,3"));
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn a_mangled_line_is_refused_or_keeps_its_meaning(line in mangled(&LINES)) {
            if let Ok(round) = decode(&line) {
                prop_assert_eq!(decode(&encode(&round)), Ok(round));
            }
        }
    }
}
