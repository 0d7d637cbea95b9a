//! A round as one line of text. `docs/storage.md` describes the formats, which are frozen.

use itertools::Itertools;

use super::{Case, Challenge, Draw, Range, Round, RoundOrigin, Rules, Secret, Source};
use crate::collection::{Collection, LineError};
use crate::saved_game::{is_better_result, takes_slot};
use crate::{Day, SavedGame, Score, Standing};

/// Won rounds.
pub const RESULTS: Collection = Collection {
    key: "palpite.number.rounds",
    check: |line| Round::decode_result(line).map(drop),
    replaces: is_better_result::<Round>,
};

pub const LOSSES: Collection = Collection {
    key: "palpite.number.losses",
    ..RESULTS
};

/// Rounds under way and the latest finished ones, each after the name of its slot.
pub const OPEN: Collection = Collection {
    key: "palpite.number.open",
    check: |line| Round::decode_open(line).map(drop),
    replaces: takes_slot::<Round>,
};

const SOURCES: [(Source, &str); 3] = [
    (Source::Site, "api"),
    (Source::Device, "device"),
    (Source::Practice, "practice"),
];

/// What follows `lost` in the record of a round whose secret was seen.
const REVEALED: [(Standing, &str); 2] = [(Standing::GaveUp, "gave-up"), (Standing::Picked, "made")];

pub const DAILY_PREFIX: &str = "d";

const CASE: &str = "case:";

pub fn daily_id(rules: Rules, day: Day) -> String {
    format!(
        "{DAILY_PREFIX}{}{}",
        if rules == Rules::Detective { "t" } else { "" },
        day.0
    )
}

/// Each range of each kind has one drawn round at a time.
pub fn free_slot(rules: Rules, range: Range) -> String {
    format!("{}{}", rules.slot_letter(), range.max())
}

impl SavedGame for Round {
    const OPEN: &'static Collection = &OPEN;
    const RESULTS: [&'static Collection; 2] = [&RESULTS, &LOSSES];

    fn id(&self) -> String {
        match self.origin() {
            RoundOrigin::Drawn(draw) => format!("n{}-{}", draw.at, draw.serial),
            RoundOrigin::Daily(day) => daily_id(self.rules(), day),
            RoundOrigin::Challenge { .. } => format!("c{}", self.challenge().code()),
        }
    }

    fn slot(&self) -> String {
        match self.source() {
            Some(_) => free_slot(self.rules(), self.range()),
            None => self.id(),
        }
    }

    fn result_collection(&self) -> &'static Collection {
        if self.is_lost() { &LOSSES } else { &RESULTS }
    }

    fn encode(&self) -> String {
        let score = self.score();
        let secret = self.secret();
        let source = SOURCES.iter().find(|(it, _)| self.source() == Some(*it));
        let revealed = REVEALED.iter().find(|(it, _)| *it == score.standing);
        let mut line = format!(
            "{} {} {} {} {} {} {}:{}",
            self.id(),
            score.began.0,
            score.played_at,
            source.map_or("-", |(_, name)| name),
            secret.range().max(),
            secret.lie().unwrap_or(0),
            secret.number(),
            self.moves(),
        );
        line.extend(self.is_hard().then_some(" hard"));
        line.extend(self.is_lost().then_some(" lost"));
        line.extend(revealed.map(|(_, flag)| format!(" {flag}")));
        line.extend(secret.case().map(|case| format!(" {CASE}{}", case.code())));
        line
    }

    fn decode(line: &str) -> Result<Self, LineError> {
        let fields: Vec<_> = line.split(' ').collect();
        let [id, began, played_at, source, max, lie, play, ref flags @ ..] = fields[..] else {
            return Err(
                origin(fields[0], "api").map_or(LineError::foreign(line), |_| LineError::Damaged)
            );
        };
        let origin = origin(id, source).ok_or(LineError::foreign(line))?;
        let max = max.parse().or(Err(LineError::Damaged))?;
        let range = Range::up_to(max).ok_or(LineError::Later)?;
        let read = || {
            let (number, tries) = play.split_once(':')?;
            let lie = Some(lie.parse().ok()?).filter(|&lie| lie > 0);
            let mut secret = Secret::new(number.parse().ok()?, range, lie)?;
            if let Some(code) = flags.iter().find_map(|flag| flag.strip_prefix(CASE)) {
                let case = Case::from_code(code).filter(|case| case.number() == secret.number())?;
                secret = Secret::of_case(case);
            }
            let round = Self::new(origin, secret, Day(began.parse().ok()?));
            let round = round.with_hard_mode(flags.contains(&"hard"));
            let tries = tries.split_terminator(',');
            let played_at = played_at.parse().ok()?;
            match REVEALED.into_iter().find(|(_, flag)| flags.contains(flag)) {
                Some((standing, _)) => Some(
                    round
                        .replay(tries, played_at, false)?
                        .revealed(standing, played_at),
                ),
                None => round.replay(tries, played_at, flags.contains(&"lost")),
            }
        };
        read()
            .filter(|round| round.id() == id)
            .ok_or(LineError::Damaged)
    }

    fn score(&self) -> Score {
        Round::score(self)
    }

    fn moves(&self) -> String {
        self.tries().iter().join(",")
    }

    fn untouched(&self) -> Self {
        Self::new(self.origin(), self.secret(), self.score().began)
    }

    fn revealed(self, standing: Standing, now: i64) -> Self {
        self.with_secret_seen(standing, now)
    }

    fn as_played(&self, moves: &str, is_hard: bool) -> Option<Self> {
        let round = self.untouched().with_hard_mode(is_hard);
        let replay = |is_lost| {
            round
                .clone()
                .replay(moves.split_terminator(','), 0, is_lost)
        };
        Some(
            replay(true)
                .or_else(|| replay(false))?
                .revealed(Standing::GaveUp, 0),
        )
    }

    fn as_challenge(&self, challenge: &Self) -> Option<Self> {
        let is_sent = self.is_free() && self.challenge() == challenge.challenge();
        is_sent.then(|| challenge.as_played(&self.moves(), self.is_hard()))?
    }
}

fn origin(id: &str, source: &str) -> Option<RoundOrigin> {
    match id.split_at_checked(1)? {
        ("d", day) => Day::parse(day.strip_prefix('t').unwrap_or(day)).map(RoundOrigin::Daily),
        ("c", code) => Some(RoundOrigin::Challenge {
            salt: Challenge::from_code(code)?.salt,
        }),
        ("n", rest) => {
            let (at, serial) = rest.rsplit_once('-')?;
            Some(RoundOrigin::Drawn(Draw {
                source: SOURCES.iter().find(|(_, name)| *name == source)?.0,
                at: at.parse().ok()?,
                serial: serial.parse().ok()?,
            }))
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
            assert_eq!(Round::encode(&Round::decode(line).expect(line)), line);
        }
        let slots = LINES.map(|line| Round::slot(&Round::decode(line).unwrap()));
        assert_eq!(
            slots,
            ["n300", "n999", "l300", "d24", "cgchfqvtcsdhq", "d25"]
        );
    }

    #[test]
    fn an_impossible_round_is_damage_and_an_unknown_kind_is_not() {
        use LineError::*;
        for (collection, line, unread) in [
            (&RESULTS, "d24 25 9 - 300 9 7:150", Damaged),
            (&RESULTS, "d24 25 9", Damaged),
            (&LOSSES, "d24 25 9 - 300 9 7:150 lost", Damaged),
            (&RESULTS, "cgchfqvtcsdhq 25 9 - 300 0 43:43", Damaged),
            (&RESULTS, "z24 25 9", Later),
            (&OPEN, "z z24 25 9 - 300 9 7:150", Later),
            (&OPEN, "?", Damaged),
        ] {
            assert_eq!((collection.check)(line), Err(unread), "{line}");
        }
    }

    #[test]
    fn a_merge_keeps_the_better_result_and_the_longer_open_round() {
        let [own_day, archive] = [
            "d5 5 1796460000 - 300 9 7:1,7",
            "d5 9 1796800000 - 300 9 7:7",
        ];
        assert!((RESULTS.replaces)(own_day, archive) && !(RESULTS.replaces)(archive, own_day));
        let [short, long] = [
            "d5 d5 5 1796460000 - 300 9 7:1",
            "d5 d5 5 1796460000 - 300 9 7:2,3",
        ];
        assert!((OPEN.replaces)(long, short) && !(OPEN.replaces)(short, long));
        assert!((OPEN.replaces)(
            "n300 n2-2 5 9 api 300 0 7:1",
            "n300 n1-1 5 9 api 300 0 7:2,3"
        ));
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn a_mangled_line_is_refused_or_keeps_its_meaning(line in mangled(&LINES)) {
            if let Ok(round) = Round::decode(&line) {
                prop_assert_eq!(Round::decode(&Round::encode(&round)), Ok(round));
            }
        }
    }
}
