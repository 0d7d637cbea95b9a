//! A turma inside a link. `docs/turma.md` describes the format, which is frozen.

mod name;
mod version_1;
mod version_2;

use std::cmp::Reverse;
use std::io;

use super::refusal::Refusal;
use super::roster::{Member, MemberId, Turma};
use crate::calendar::Day;
use crate::checksum::checksum;
use crate::links::{HASH_LIMIT, Place, Route};

const VERSION: u8 = 2;
/// Base 58 has no zero, so a code that was cut is told from one that was altered.
const END: char = '0';
/// A member who is not heard from for longer is left out of links.
pub const DAYS_OF_SILENCE: i32 = 60;
/// Twenty people, with two devices each.
pub const ROW_LIMIT: usize = 40;

/// What a link says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub turma: Turma,
    pub sender: Option<MemberId>,
    pub day: Day,
    /// It is of version 1, and Mentiroso scored in it.
    pub counts_liar: bool,
}

impl Report {
    /// This week and the last, of everyone who was heard from lately, and of the rows that they claim.
    pub fn of(turma: &Turma, sender: Option<MemberId>, day: Day) -> Self {
        let is_recent = |row: &Member| row.heard >= day.plus(-DAYS_OF_SILENCE);
        let is_claimed = |id| turma.members.values().any(|row| row.same_as.value == Some(id));
        let is_present = |id| turma.rows_of(turma.person(id)).any(|(_, row)| is_recent(row));
        let mut report = Self::with_rows(turma, sender, day, |row| row.as_of(day));
        report
            .turma
            .members
            .retain(|&id, row| is_recent(row) || (is_claimed(id) && is_present(id)));
        report
    }

    /// Each row with its own last two weeks, however old.
    pub fn for_storage(turma: &Turma, own: Option<MemberId>) -> Self {
        let days = |row: &Member| [row.heard, row.name.stamp.day, row.same_as.stamp.day];
        let day = turma.members.values().flat_map(days).fold(turma.name.stamp.day, Day::max);
        Self::with_rows(turma, own, day.max(Day::FIRST), |row| row.as_of(row.heard))
    }

    fn with_rows(
        turma: &Turma,
        sender: Option<MemberId>,
        day: Day,
        trim: impl Fn(&Member) -> Member,
    ) -> Self {
        let mut rows = Vec::from_iter(turma.members.iter().map(|(&id, row)| (id, trim(row))));
        rows.sort_by_key(|(id, row)| (Some(*id) != sender, Reverse(row.heard)));
        let members = rows.into_iter().take(ROW_LIMIT).collect();
        let turma = Turma { id: turma.id, name: turma.name.clone(), members };
        Self { turma, sender, day, counts_liar: false }
    }

    /// `None` for a hash that has no code.
    pub fn in_route(route: Route, today: Day) -> Option<Result<Self, Refusal>> {
        let Route { place: Place::Turma, rest: mut link } = route else { return None };
        let code = link.take_code()?;
        Some(match Self::decode(&code) {
            _ if link.is_too_long && !code.contains(END) => Err(Refusal::TooLong),
            Ok(report) if report.day > today => Err(Refusal::FutureDay),
            Ok(report) if report.day < Day::FIRST => Err(Refusal::BeforeFirstDay),
            other => other,
        })
    }

    pub fn hash(&self) -> String {
        format!("{}/{}", Place::Turma.hash(), self.encode())
    }

    pub fn encode(&self) -> String {
        let mut bytes = vec![VERSION];
        // Writing to memory fails only on a value too wide for its field, and none is.
        _ = version_2::write(&mut bytes, self);
        seal(bytes)
    }

    /// Whatever follows the code's end was stuck to it on the way.
    pub fn decode(code: &str) -> Result<Self, Refusal> {
        let (code, _) = code.split_once(END).ok_or(Refusal::Cut)?;
        let code = Some(code).filter(|code| code.len() <= HASH_LIMIT).ok_or(Refusal::TooLong)?;
        let bytes = bs58::decode(code).into_vec().or(Err(Refusal::Damaged))?;
        let (content, sum) = bytes.split_last_chunk().ok_or(Refusal::Damaged)?;
        match content {
            _ if checksum(content) != *sum => Err(Refusal::Damaged),
            [1, fields @ ..] => version_1::read(fields),
            [VERSION, fields @ ..] => version_2::read(fields),
            [version, ..] if *version > VERSION => Err(Refusal::Newer),
            _ => Err(Refusal::Damaged),
        }
    }
}

impl From<io::Error> for Refusal {
    fn from(_: io::Error) -> Self {
        Self::Damaged
    }
}

pub(super) fn seal(mut bytes: Vec<u8>) -> String {
    bytes.extend(checksum(&bytes));
    format!("{}{END}", bs58::encode(bytes).into_string())
}
