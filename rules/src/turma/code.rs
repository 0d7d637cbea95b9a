//! A turma inside a link. `docs/formats.md` describes the formats, which are frozen.

mod earlier;
mod name;
mod version_3;

use std::io;

use super::{Turma, TurmaError};
use crate::Day;
use crate::codes::{checked_content, with_checksum};
use crate::links::{HASH_LIMIT, Place, Route};

pub use earlier::person_of_row;

const VERSION: u8 = 3;
/// Ends every code. Base 58 has no zero, so a missing one shows that the code was cut.
const END: char = '0';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurmaLink {
    /// With results of at most two weeks, up to `day`.
    pub turma: Turma,
    /// When it was made.
    pub day: Day,
}

impl TurmaLink {
    /// `None` for a hash that has no code.
    pub fn in_route(route: Route, today: Day) -> Option<Result<Self, TurmaError>> {
        let Route {
            place: Place::Turma,
            rest: mut link,
        } = route
        else {
            return None;
        };
        let code = link.take_code()?;
        Some(match Self::decode(&code) {
            _ if link.is_too_long && !code.contains(END) => Err(TurmaError::TooLong),
            Ok(link) if link.day > today => Err(TurmaError::FutureDay),
            Ok(link) if link.day < Day::FIRST => Err(TurmaError::BeforeFirstDay),
            other => other,
        })
    }

    pub fn hash(&self) -> String {
        format!("{}/{}", Place::Turma.hash(), self.turma.encode(self.day))
    }

    pub fn decode(code: &str) -> Result<Self, TurmaError> {
        match &unseal(code)?[..] {
            [VERSION, fields @ ..] => version_3::read(fields),
            content => earlier::read(content),
        }
    }
}

impl Turma {
    /// Its code, as sent on `day`.
    pub fn encode(&self, day: Day) -> String {
        let mut bytes = vec![VERSION];
        // Writing to memory fails only on a value too wide for its field, and none is.
        _ = version_3::write(&mut bytes, self, day);
        seal(bytes)
    }
}

impl From<io::Error> for TurmaError {
    fn from(_: io::Error) -> Self {
        Self::Damaged
    }
}

pub(super) fn seal(content: Vec<u8>) -> String {
    format!(
        "{}{END}",
        bs58::encode(with_checksum(content)).into_string()
    )
}

/// Whatever follows the code's end was stuck to it on the way.
fn unseal(code: &str) -> Result<Vec<u8>, TurmaError> {
    let (code, _) = code.split_once(END).ok_or(TurmaError::Cut)?;
    if code.len() > HASH_LIMIT {
        return Err(TurmaError::TooLong);
    }
    let bytes = bs58::decode(code).into_vec().or(Err(TurmaError::Damaged))?;
    match checked_content(&bytes).ok_or(TurmaError::Damaged)? {
        [version, ..] if *version > VERSION => Err(TurmaError::Newer),
        content => Ok(content.into()),
    }
}
