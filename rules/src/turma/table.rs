//! A turma's table, as one device shows it.

use std::cmp::Reverse;

use super::games::tries_for;
use super::membership::Membership;
use super::roster::MemberId;
use crate::calendar::Day;
use crate::mode::Mode;
use crate::text::{counted, listed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub today: Day,
    pub games: Vec<Mode>,
    /// In the order of the week's ranking.
    pub rows: Vec<Row>,
    pub hidden: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    pub id: MemberId,
    /// Numbered, if it is not the first of its kind.
    pub name: String,
    pub is_me: bool,
    pub points: u8,
    pub last_week: u8,
    /// Today's points in each of the table's games, as far as they are known.
    pub today: Vec<Option<u8>>,
    pub days_silent: i32,
}

impl Table {
    pub fn of(membership: &Membership, today: Day) -> Self {
        let (games, monday) = (membership.turma.charter.games, today.monday());
        let people = membership.turma.people();
        let rows = people.iter().map(|(&id, member)| {
            let name = &member.name.1;
            let namesakes = people.range(..id).filter(|(_, other)| other.name.1 == *name).count();
            Row {
                id,
                name: if namesakes == 0 {
                    name.clone()
                } else {
                    format!("{name} {}", namesakes + 1)
                },
                is_me: membership.me() == Some(id),
                points: member.week_total(monday, games),
                last_week: member.week_total(monday.plus(-7), games),
                today: games
                    .places()
                    .map(|place| member.points.get(&(today, place)).copied())
                    .collect(),
                days_silent: (today.0 - member.heard.0).max(0),
            }
        });
        let (hidden, mut rows): (Vec<_>, Vec<_>) =
            rows.partition(|row| !row.is_me && membership.hidden.contains(&row.id));
        rows.sort_by_key(|row| (Reverse(row.points), row.name.clone()));
        Self { today, games: games.modes(), rows, hidden }
    }

    /// Who won last week, and with how many points. Someone alone beat nobody.
    pub fn champion(&self) -> Option<(String, String)> {
        let most = self.rows.iter().map(|row| row.last_week).max();
        let most = most.filter(|&most| most > 0 && self.rows.len() > 1)?;
        let winners = self.rows.iter().filter(|row| row.last_week == most);
        let names = Vec::from_iter(winners.map(|row| row.name.clone()));
        let verb = if names.len() == 1 { "venceu" } else { "venceram" };
        Some((
            format!("{} {verb} na semana passada", listed(&names)),
            counted(most.into(), "ponto"),
        ))
    }

    /// "2º", which those who tie share, or a dash while nobody has scored.
    pub fn place_of(&self, row: &Row) -> String {
        if self.rows.iter().all(|other| other.points == 0) {
            "–".into()
        } else {
            format!("{}º", 1 + self.rows.iter().filter(|other| other.points > row.points).count())
        }
    }

    /// How fresh a row is, so that silence never reads as a loss.
    pub fn freshness(&self, row: &Row) -> String {
        match row.days_silent {
            0 if row.is_me => match row.today.iter().flatten().count() {
                0 => "Ainda não jogou hoje".into(),
                games => format!("{} hoje", counted(games, "jogo")),
            },
            0 => "Atualizado hoje".into(),
            days if days > self.today.weekday() => "Sem notícias nesta semana".into(),
            1 => "Última notícia: ontem".into(),
            days => format!("Última notícia: {}", self.today.plus(-days).weekday_name()),
        }
    }

    /// Whether nobody is known to have done better today in the game of that column.
    pub fn is_best_today(&self, row: &Row, column: usize) -> bool {
        row.today[column] > Some(0)
            && self.rows.iter().all(|other| other.today[column] <= row.today[column])
    }

    /// The player's place, and what it means.
    pub fn my_place(&self) -> Option<(String, String)> {
        let me = self.rows.iter().find(|row| row.is_me)?;
        let best_other = self.rows.iter().filter(|row| !row.is_me).map(|row| row.points).max();
        let gap = |other: u8| counted(other.abs_diff(me.points).into(), "ponto");
        let place = format!("{} na turma", self.place_of(me));
        Some(match best_other {
            None => ("Só você na turma".into(), ": compartilhe o seu dia".into()),
            Some(0) if me.points == 0 => {
                ("Turma".into(), ": sem pontos nesta semana, por enquanto".into())
            }
            Some(other) if other == me.points => (place, ", em empate".into()),
            Some(other) if other < me.points => (place, format!(", {} à frente", gap(other))),
            Some(other) => (place, format!(", a {} do 1º", gap(other))),
        })
    }

    /// How the others did in that daily today: "Mãe acertou em 2; Pai e Vó acertaram em 4".
    pub fn others_in(&self, daily: Mode) -> Option<String> {
        let column = self.games.iter().position(|&game| game == daily)?;
        let others = self.rows.iter().filter(|row| !row.is_me);
        let mut results = Vec::from_iter(
            others.filter_map(|row| Some((Reverse(row.today[column]?), row.name.clone()))),
        );
        results.sort();
        let group = |alike: &[(Reverse<u8>, String)]| {
            let names = listed(&Vec::from_iter(alike.iter().map(|(_, name)| name.clone())));
            let verb = if alike.len() == 1 { "acertou" } else { "acertaram" };
            match tries_for(daily, alike[0].0.0) {
                Some(tries) => format!("{names} {verb} em {tries}"),
                None => format!("{names} não {verb}"),
            }
        };
        let groups = Vec::from_iter(results.chunk_by(|one, other| one.0 == other.0).map(group));
        (!groups.is_empty()).then(|| groups.join("; "))
    }
}
