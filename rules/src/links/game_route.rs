//! A link to a game of either kind.

use super::{Duel, Link, Place, Route};
use crate::number::Challenge;
use crate::word::{Puzzle, Salt, Spellings};
use crate::{Day, DeadEnd, Mode, PuzzleKind};

pub(super) const SALT: &str = "n";
pub(super) const SPELLINGS: &str = "grafia";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRoute {
    pub mode: Mode,
    pub target: Target,
    /// Empty unless the link has games to beat.
    pub duel: Duel,
}

/// Which of its mode's puzzles a link asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Free,
    Today,
    Day(Day),
    Number(Challenge),
    /// A word challenge, with the accented spellings that its sender chose.
    Words(Puzzle, Spellings),
    Broken(DeadEnd),
}

impl GameRoute {
    pub fn of(route: Route) -> Self {
        let mode = match route.place {
            Place::Game(mode) => mode,
            _ => Mode::PLAIN_NUMBER,
        };
        let (target, duel) = read(mode, route.rest)
            .unwrap_or_else(|dead_end| (Target::Broken(dead_end), Duel::default()));
        // The path does not give a challenge's exact rules or number of boards, but its code does.
        let mode = match &target {
            Target::Number(challenge) => Mode::NumberChallenge(challenge.secret.rules()),
            Target::Words(puzzle, _) => Mode::of_puzzle(puzzle),
            _ => mode,
        };
        Self { mode, target, duel }
    }

    /// Whether it leads to a game today, as far as that can be told without the word lists.
    pub fn check(&self, today: Day) -> Result<(), DeadEnd> {
        match self.target {
            Target::Broken(dead_end) => Err(dead_end),
            Target::Today | Target::Day(_) if today < Day::FIRST => Err(DeadEnd::ClockTooEarly),
            Target::Day(day) if day > today => Err(DeadEnd::FutureDay),
            _ => Ok(()),
        }
    }
}

fn read(mode: Mode, mut link: Link) -> Result<(Target, Duel), DeadEnd> {
    match mode.kind() {
        _ if link.is_too_long => Err(DeadEnd::TooLong),
        PuzzleKind::Free => Ok((Target::Free, Duel::default())),
        PuzzleKind::Daily => {
            let target = link.take_day()?.map_or(Target::Today, Target::Day);
            Ok((target, Duel::take(&mut link).ok_or(DeadEnd::BadDuel)?))
        }
        PuzzleKind::Challenge => read_challenge(mode, &mut link)
            .zip(Duel::take(&mut link))
            .ok_or(DeadEnd::BadChallenge),
    }
}

fn read_challenge(mode: Mode, link: &mut Link) -> Option<Target> {
    let code = link.take_code()?;
    if mode.rules().is_some() {
        return Challenge::from_code(&code).map(Target::Number);
    }
    let salt = if link.skip(SALT) {
        Some(Salt::parse(&link.take_code()?)?)
    } else {
        None
    };
    let spellings = if link.skip(SPELLINGS) {
        Spellings::from_code(&link.take_code().unwrap_or_default())
    } else {
        Spellings::default()
    };
    Some(Target::Words(Puzzle::from_code(&code, salt)?, spellings))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::any_game::AnyGame;
    use crate::links::Entry;
    use crate::number::{Range, Rules, daily_round};
    use crate::testing::{challenge, round};
    use crate::word::Boards::{Four, One, Two};

    fn open(hash: &str) -> GameRoute {
        GameRoute::of(Route::parse(hash))
    }

    #[test]
    fn released_links_open_the_same_however_they_were_passed_on() {
        use PuzzleKind::{Challenge, Daily, Free};
        let liar = Mode::Number(Rules::Liar, Range::CLASSIC);
        let detective = Mode::NumberDaily(Rules::Detective);
        let words =
            |answer, spelled| Target::Words(challenge(answer), Spellings::from_text(spelled));
        for (hash, mode, target, rivals) in [
            ("#/", Mode::PLAIN_NUMBER, Target::Free, 0),
            ("#/numero/mentiroso", liar, Target::Free, 0),
            ("#/numero/diaria", Mode::LIAR_DAILY, Target::Today, 0),
            (
                "#/numero/detetive/diaria/7",
                detective,
                Target::Day(Day(7)),
                0,
            ),
            ("#/palavra/2", Mode::Word(Two, Free), Target::Free, 0),
            (
                "#/palavra/diaria/25",
                Mode::USUAL_DAILY,
                Target::Day(Day(25)),
                0,
            ),
            (
                "#/palavra/4/diaria",
                Mode::Word(Four, Daily),
                Target::Today,
                0,
            ),
            (
                "#/palavra/desafio/bG91Y2E/grafia/bG91Y2E",
                Mode::Word(One, Challenge),
                words("louca", "louca"),
                0,
            ),
            (
                "#/palavra/desafio/Y2FydGE/duelo/QW5hOmNhcnRhLg",
                Mode::Word(One, Challenge),
                words("carta", ""),
                1,
            ),
            (
                "#/palavra/2/diaria/3/duelo/QW5hOmNhcnRhLg/OmNhcnRhLg",
                Mode::Word(Two, Daily),
                Target::Day(Day(3)),
                2,
            ),
        ] {
            let route = open(hash);
            assert_eq!(
                (route.mode, &route.target, route.duel.0.len()),
                (mode, &target, rivals)
            );
            let shouted = hash
                .replace("palavra", "PALAVRA")
                .replace("numero", "N%C3%BAmero")
                .replace("diaria", "Di%C3%A1ria");
            for tail in [
                "",
                ".",
                ")",
                "=",
                "%3D",
                " ",
                "/",
                ").&fbclid=x",
                "?via=chat",
            ] {
                assert_eq!(open(&format!("{hash}{tail}")), route);
                assert_eq!(open(&format!("{shouted}{tail}")), route);
            }
        }
    }

    #[test]
    fn a_day_opens_once_it_has_come() {
        for (day, today, outcome) in [
            ("/1", 1, Ok(())),
            ("/1", 2, Ok(())),
            ("/2", 1, Err(DeadEnd::FutureDay)),
            ("/1", 0, Err(DeadEnd::ClockTooEarly)),
            ("", 0, Err(DeadEnd::ClockTooEarly)),
        ] {
            assert_eq!(
                open(&format!("#/palavra/diaria{day}")).check(Day(today)),
                outcome
            );
        }
    }

    #[test]
    fn a_rounds_link_leads_to_its_puzzle_and_its_duel() {
        let daily = |rules| (daily_round(rules, Day(7), Day(9)), Target::Day(Day(7)));
        let picked = |lie| {
            let round = round(15, lie, &[]);
            (round.clone(), Target::Number(round.challenge()))
        };
        let duel = Duel(vec![Entry::new("Ana", "15".into())]);
        for (round, target) in [
            daily(Rules::Detective),
            daily(Rules::Liar),
            picked(None),
            picked(Some(3)),
        ] {
            let game = AnyGame::Number(round);
            let route = open(&game.hash(&Spellings::default(), duel.clone()));
            assert_eq!(
                (route.mode, route.target, &route.duel),
                (game.mode(), target, &duel)
            );
        }
    }

    #[test]
    fn a_damaged_link_says_so_and_an_unknown_one_leads_to_the_nearest_game() {
        use DeadEnd::*;
        use Target::*;
        let one_free = Mode::Word(One, PuzzleKind::Free);
        let endless = "/".repeat(100_000);
        for (hash, mode, target) in [
            ("#/nada/diaria", Mode::PLAIN_NUMBER, Free),
            ("#/numero/nada", Mode::PLAIN_NUMBER, Free),
            ("#/numero/diaria/ontem", Mode::LIAR_DAILY, Broken(BadDay)),
            (
                "#/numero/diaria/7/duelo/x",
                Mode::LIAR_DAILY,
                Broken(BadDuel),
            ),
            (
                "#/numero/desafio",
                Mode::NumberChallenge(Rules::Plain),
                Broken(BadChallenge),
            ),
            (&endless, Mode::PLAIN_NUMBER, Broken(TooLong)),
            ("#palavra/", one_free, Free),
            ("#/palavra/3", one_free, Free),
            ("#/palavra/1/diaria", Mode::USUAL_DAILY, Today),
            ("#/palavra/diaria/0", Mode::USUAL_DAILY, Broken(BadDay)),
            (
                "#/palavra/2/diaria/ontem",
                Mode::Word(Two, PuzzleKind::Daily),
                Broken(BadDay),
            ),
            (
                "#/palavra/desafio/Y2F",
                Mode::Word(One, PuzzleKind::Challenge),
                Broken(BadChallenge),
            ),
            (
                "#/palavra/desafio/Y2FydGE/n/12",
                Mode::Word(One, PuzzleKind::Challenge),
                Broken(BadChallenge),
            ),
            (&format!("#/palavra{endless}"), one_free, Broken(TooLong)),
        ] {
            let route = open(hash);
            assert_eq!((route.mode, route.target), (mode, target), "{hash:.40}");
        }
    }
}
