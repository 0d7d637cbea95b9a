//! Who won last week, as far as one device can know.

use super::code::DAYS_OF_SILENCE;
use super::table::{Best, Row, Table, a_few_of};
use crate::calendar::Day;
use crate::text::{counted, listed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastWeek {
    pub monday: Day,
    /// Whether the leaders have won. Until then, news may still change them.
    pub is_settled: bool,
    pub leaders: Vec<String>,
    pub points: usize,
    /// Heard from during the week, and not since.
    pub awaited: Vec<String>,
    /// Who is not waited for: people who are away, and the silent devices of people who are not.
    pub left_out: Vec<String>,
    pub bests: Vec<Best>,
}

impl LastWeek {
    /// `None` if nobody is known to have scored in it, or the turma has one person.
    pub fn of(table: &Table) -> Option<Self> {
        let (monday, ended) = (table.today.monday().plus(-7), table.today.monday());
        let (leaders, points) =
            table.leaders(|row| row.scores.total(monday)).filter(|_| table.rows.len() > 1)?;
        let has_reported = |row: &Row| row.scores.heard >= ended;
        let awaited = table.names(|row| !has_reported(row) && !table.is_away(row));
        let is_settled =
            awaited.is_empty() && table.rows.iter().any(|row| !row.is_me && has_reported(row));

        let mut left_out = table.names(|row| table.is_away(row));
        let silent = table.today.plus(-DAYS_OF_SILENCE)..ended;
        let is_partly_silent =
            |row: &Row| has_reported(row) && row.devices.iter().any(|day| silent.contains(day));
        let devices = table.names(is_partly_silent).into_iter();
        left_out.extend(devices.map(|name| format!("um aparelho de {name}")));
        Some(Self {
            monday,
            is_settled,
            leaders,
            points,
            awaited,
            left_out,
            bests: table.bests(monday),
        })
    }

    pub fn headline(&self) -> String {
        match (self.is_settled, &self.awaited[..]) {
            (true, _) => format!("{} a semana", self.leaders_who("venceu", "venceram")),
            (false, []) => "Faltam notícias da turma".into(),
            (false, awaited) => format!("Faltam notícias de {}", listed(awaited)),
        }
    }

    pub fn detail(&self) -> String {
        let points = counted(self.points, "ponto");
        match self.is_settled {
            true => format!("{points}, na semana de {}.", self.monday.day_and_month()),
            false => {
                format!(
                    "A semana passada ainda pode virar. {}, com {points}.",
                    self.leaders_who("lidera", "lideram")
                )
            }
        }
    }

    pub fn reservation(&self) -> Option<String> {
        let left_out = Some(&self.left_out).filter(|names| self.is_settled && !names.is_empty())?;
        Some(format!("Sem contar {}, por falta de notícias.", listed(left_out)))
    }

    /// For Monday's post.
    pub fn line(&self) -> String {
        let points = counted(self.points, "ponto");
        match (self.is_settled, &self.left_out[..]) {
            (true, []) => format!("🏆 {}: {points}", self.headline()),
            (true, left_out) => {
                format!("🏆 {}: {points} (sem contar {})", self.headline(), a_few_of(left_out))
            }
            (false, _) => {
                format!("Semana passada: {}, {points}", self.leaders_who("lidera", "lideram"))
            }
        }
    }

    fn leaders_who(&self, one_does: &str, several_do: &str) -> String {
        let verb = if self.leaders.len() == 1 { one_does } else { several_do };
        format!("{} {verb}", a_few_of(&self.leaders))
    }
}
