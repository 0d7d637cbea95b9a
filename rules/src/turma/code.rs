//! A turma inside a link. `docs/turma.md` describes the format, which is frozen.

mod read;
mod write;

use super::games::most_points;
use super::refusal::Refusal;
use super::roster::{MemberId, Turma};
use crate::calendar::Day;
use crate::links::{HASH_LIMIT, Place, Route};

const VERSION: u8 = 1;
/// Base 58 has no zero, so a code that was cut is told from one that was altered.
const END: char = '0';
/// A longer code drops the previous week's detail.
pub const SHORT: usize = 300;
/// A member who is not heard from for longer is left out of links.
const DAYS_OF_SILENCE: i32 = 60;
/// These take six bits in a name. The next number announces any other character.
const COMMON: &str = " abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZáâãçéêíóôú";
const UNCOMMON: u8 = 63;

/// What a link says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub turma: Turma,
    pub sender: Option<MemberId>,
    pub day: Day,
}

impl Report {
    /// `None` for a hash that has no code.
    pub fn in_route(route: Route, today: Day) -> Option<Result<Self, Refusal>> {
        let Route { place: Place::Turma, rest: mut link } = route else { return None };
        let code = link.take_code()?;
        Some(match Self::decode(&code) {
            _ if link.is_too_long && !code.contains(END) => Err(Refusal::TooLong),
            Ok(report) if report.day > today => Err(Refusal::FutureDay),
            other => other,
        })
    }

    pub fn hash(&self) -> String {
        let whole = self.encode(true);
        let code = if whole.len() <= SHORT { whole } else { self.encode(false) };
        format!("{}/{code}", Place::Turma.hash())
    }

    pub fn encode(&self, with_previous_week: bool) -> String {
        let mut bytes = vec![VERSION];
        // Writing to memory fails only on a value too wide for its field, and none is.
        _ = write::report(&mut bytes, self, with_previous_week);
        seal(bytes)
    }

    /// Whatever follows the code's end was stuck to it on the way.
    pub fn decode(code: &str) -> Result<Self, Refusal> {
        let (code, _) = code.split_once(END).ok_or(Refusal::Cut)?;
        let code =
            Some(code).filter(|code| code.len() <= 2 * HASH_LIMIT).ok_or(Refusal::TooLong)?;
        let bytes = bs58::decode(code).into_vec().or(Err(Refusal::Damaged))?;
        let (content, checksum) = bytes.split_last_chunk().ok_or(Refusal::Damaged)?;
        match content {
            _ if crc32fast::hash(content) != u32::from_be_bytes(*checksum) => Err(Refusal::Damaged),
            [VERSION, fields @ ..] => read::report(fields),
            [version, ..] if *version > VERSION => Err(Refusal::Newer),
            _ => Err(Refusal::Damaged),
        }
    }
}

pub(super) fn seal(mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    format!("{}{END}", bs58::encode(bytes).into_string())
}

/// The days that have a field for each game: from a Monday to the day that the member was heard from.
fn days(sent: Day, heard: Day, with_previous_week: bool) -> impl Iterator<Item = Day> {
    let first = sent.monday().plus(if with_previous_week { -7 } else { 0 });
    (first.0..=heard.0).map(Day)
}

/// A game's field is 0 for no result, or else its points plus one.
fn points_bits(place: usize) -> u32 {
    (most_points(crate::turma::games::COUNTED[place]) + 1).ilog2() + 1
}
