//! A turma's last two weeks, as one device shows them.

use itertools::Itertools;

use super::facts::{GAME_COLUMNS, LIAR_COLUMN, TOTAL_COLUMN};
use super::points::tries_for;
use super::{Membership, Person, PersonId};
use crate::text::listed;
use crate::{AnyGame, Day, Mode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoreboard {
    pub id: u32,
    pub name: String,
    pub me: Option<PersonId>,
    /// The player, and whoever has a result and is not hidden, in alphabetical order.
    pub(super) people: Vec<Person>,
}

impl Scoreboard {
    /// `dailies` are this device's.
    pub fn of(membership: &Membership, dailies: &[AnyGame], today: Day) -> Self {
        let turma = membership.current(dailies, today);
        let me = membership.my_id();
        let shown = |(id, name): (PersonId, String)| {
            let mut person = turma.person(id)?.clone();
            person.name.text = name;
            let is_present = !person.results.is_empty() && !membership.hidden.contains(&id);
            (is_present || me == Some(id)).then_some(person)
        };
        let people = membership.names().into_iter().filter_map(shown).collect();
        Self {
            id: turma.id,
            name: membership.name(),
            me,
            people,
        }
    }

    /// The game with the most results and, on a tie, the single word.
    pub fn main_game(&self) -> Mode {
        let games = Mode::DAILIES.into_iter().rev();
        games
            .max_by_key(|&game| self.count_results(game))
            .unwrap_or(Mode::USUAL_DAILY)
    }

    /// The dailies that have results, or only the one-word daily if none has.
    pub fn games(&self) -> Vec<Mode> {
        let is_played = |&game: &Mode| self.count_results(game) > 0 || game == self.main_game();
        Mode::DAILIES.into_iter().filter(is_played).collect()
    }

    pub fn my_name(&self) -> Option<&str> {
        let me = self
            .people
            .iter()
            .find(|person| Some(person.id) == self.me)?;
        Some(&me.name.text)
    }

    /// Everyone but the player, in short.
    pub fn company(&self) -> String {
        let others = self
            .people
            .iter()
            .filter(|person| Some(person.id) != self.me);
        match &Vec::from_iter(others.map(|person| person.name.text.clone()))[..] {
            [] => "Só você, por enquanto".into(),
            [one, other, rest @ ..] if rest.len() > 1 => {
                format!("{one}, {other} e mais {}", rest.len())
            }
            names => listed(names),
        }
    }

    /// "Bia 2 · Carla 3 · Zé ×", fewest tries first. `None` until someone else has played.
    pub fn tries_of_day(&self, game: Mode, day: Day) -> Option<String> {
        let column = game.daily_index()?;
        let mut results = Vec::<(u8, &Person)>::new();
        for person in &self.people {
            if let Some(points) = person.points(day, column) {
                results.insert(
                    results.partition_point(|(other, _)| *other >= points),
                    (points, person),
                );
            }
        }
        let mut said = results
            .iter()
            .map(|&(points, person)| match tries_for(game, points) {
                Some(tries) => format!("{} {tries}", person.name.text),
                None => format!("{} ×", person.name.text),
            });
        let has_others = results.iter().any(|(_, person)| Some(person.id) != self.me);
        has_others.then(|| said.join(" · "))
    }

    /// What version 1 counted in that week and no table shows: all games together, with Mentiroso.
    pub fn earlier_totals(&self, monday: Day) -> Option<String> {
        let total = |person: &Person| {
            let points = |column| person.week_points(monday, column);
            let sum: usize = (0..GAME_COLUMNS)
                .chain([LIAR_COLUMN])
                .filter_map(points)
                .sum();
            let total = points(TOTAL_COLUMN).unwrap_or(0);
            let is_untold = total > sum || points(LIAR_COLUMN).is_some();
            is_untold.then(|| format!("{} {}", person.name.text, total.max(sum)))
        };
        let totals = self.people.iter().filter_map(total).join(" · ");
        (!totals.is_empty()).then(|| format!("Soma dos jogos, pela contagem antiga: {totals}"))
    }

    fn count_results(&self, game: Mode) -> usize {
        let results = self.people.iter().flat_map(|person| &person.results);
        results
            .filter(|((_, column), _)| Some(*column) == game.daily_index())
            .count()
    }
}
