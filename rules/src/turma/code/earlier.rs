//! Versions 1 and 2, which are read and never written. They had a row for each device, and a row
//! could name another as the same person.

use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader};

use super::{TurmaLink, name, unseal};
use crate::turma::facts::{LIAR_COLUMN, Name, TOTAL_COLUMN};
use crate::turma::points::most_points;
use crate::turma::{MEMBER_NAME_LIMIT, Person, PersonId, TURMA_NAME_LIMIT, Turma, TurmaError};
use crate::{Day, Mode};

type Input<'a> = BitReader<&'a [u8], BigEndian>;

/// Each version's games in its own order, as the current column index and the bits of a result.
const GAMES_1: [(usize, u32); 4] = [(LIAR_COLUMN, 5), (0, 3), (2, 3), (3, 3)];
const GAMES_2: [(usize, u32); 5] = [(1, 3), (0, 3), (2, 3), (3, 3), (LIAR_COLUMN, 5)];

struct DeviceRow {
    person: Person,
    same_as: Option<PersonId>,
}

pub fn read(content: &[u8]) -> Result<TurmaLink, TurmaError> {
    let (mut link, rows) = read_rows(content)?;
    for row in &rows {
        let mut person = Person {
            id: person_of(&rows, row.person.id),
            ..row.person.clone()
        };
        // On a tie, a person's own name stands over that of a row which joined them.
        if person.id == row.person.id && !person.name.text.is_empty() {
            person.name = person.name.changed_to(row.person.name.text.clone());
        }
        link.turma.add(person);
    }
    link.turma
        .people
        .retain(|person| !person.name.text.is_empty());
    Ok(link)
}

/// The person whom a row of that code stood for.
pub fn person_of_row(code: &str, row: &str) -> Option<PersonId> {
    let (_, rows) = read_rows(&unseal(code).ok()?).ok()?;
    Some(person_of(&rows, row.parse().ok()?))
}

/// Follows `same_as` links from row `id` to the last row. If they loop, returns the loop's lowest
/// id.
fn person_of(rows: &[DeviceRow], id: PersonId) -> PersonId {
    let find = |id| rows.iter().find(|row| row.person.id == id);
    let mut path = vec![id];
    let mut last = id;
    while let Some(next) = find(last).and_then(|row| find(row.same_as?)) {
        last = next.person.id;
        if let Some(start) = path.iter().position(|&id| id == last) {
            return path[start..]
                .iter()
                .fold(last, |lowest, &id| lowest.min(id));
        }
        path.push(last);
    }
    last
}

fn read_rows(content: &[u8]) -> Result<(TurmaLink, Vec<DeviceRow>), TurmaError> {
    let input = &mut BitReader::endian(content, BigEndian);
    let version = input.read::<8, u8>()?;
    let id = input.read::<32, _>()?;
    let day = Day(input.read::<16, u16>()?.into());
    let (name, rows) = match version {
        1 => version_1(input, day)?,
        2 => version_2(input, day)?,
        _ => return Err(TurmaError::Damaged),
    };
    Ok((
        TurmaLink {
            turma: Turma {
                id,
                name,
                people: Vec::new(),
            },
            day,
        },
        rows,
    ))
}

fn version_1(input: &mut Input, sent: Day) -> Result<(Name, Vec<DeviceRow>), TurmaError> {
    let read_revision = |input: &mut Input| match input.read_bit()? {
        true => input.read::<8, u32>(),
        false => Ok(0),
    };
    let revision = read_revision(input)?;
    let counted = input.read::<4, u8>()?;
    let games = (0..4)
        .filter(|bit| counted >> bit & 1 == 1)
        .map(|bit| GAMES_1[bit]);
    let _maker = input.read::<24, u32>()?;
    let name = Name {
        revision,
        text: name::read(input, TURMA_NAME_LIMIT)?,
    };
    let last_monday = sent.monday().plus(-7);
    let first_day = if input.read_bit()? {
        last_monday
    } else {
        sent.monday()
    };
    let _has_sender = input.read_bit()?;

    let mut rows = Vec::new();
    for _ in 0..input.read::<5, u8>()? {
        let id = input.read::<24, _>()?;
        let last_day = sent.plus(-i32::from(input.read::<6, u8>()?));
        let name = Name {
            revision: read_revision(input)?,
            text: name::read(input, MEMBER_NAME_LIMIT)?,
        };
        let mut person = Person::new(id, name);
        let total = input.read::<8, u8>()?;
        if total > 0 {
            person.record(last_monday, TOTAL_COLUMN, total);
        }
        for day in first_day.0..=last_day.0 {
            read_day_results(input, &mut person, Day(day), games.clone())?;
        }
        rows.push(DeviceRow {
            person,
            same_as: None,
        });
    }
    for _ in 0..input.read::<4, u8>()? {
        let person = Person::new(input.read::<24, _>()?, Name::default());
        let _last_day = input.read::<6, u8>()?;
        rows.push(DeviceRow {
            person,
            same_as: Some(input.read::<24, _>()?),
        });
    }
    Ok((name, rows))
}

fn version_2(input: &mut Input, sent: Day) -> Result<(Name, Vec<DeviceRow>), TurmaError> {
    let name = Name {
        revision: read_stamp(input, sent)?,
        text: name::read(input, TURMA_NAME_LIMIT)?,
    };
    let mut rows = Vec::new();
    for _ in 0..input.read::<6, u8>()? {
        let id = input.read::<24, _>()?;
        let _is_sender = input.read_bit()?;
        let last_day = read_day(input, sent)?;
        let mut name = Name {
            revision: read_stamp(input, sent)?,
            text: name::read(input, MEMBER_NAME_LIMIT)?,
        };
        let claimed_at = read_stamp(input, sent)?;
        let same_as = input
            .read_bit()?
            .then(|| input.read::<24, _>())
            .transpose()?;
        // A name set before this row was linked to another person must not override that person's
        // name.
        if same_as.is_some() && name.revision <= claimed_at {
            name.revision = 0;
        }

        let mut person = Person::new(id, name);
        let games = GAMES_2
            .into_iter()
            .take(if input.read_bit()? { 5 } else { 4 });
        for back in 0..input.read::<4, u8>()? {
            read_day_results(
                input,
                &mut person,
                last_day.plus(-i32::from(back)),
                games.clone(),
            )?;
        }
        for monday in [last_day.monday().plus(-7), last_day.monday()] {
            if input.read_bit()? {
                person.record(monday, TOTAL_COLUMN, input.read::<8, _>()?);
            }
        }
        rows.push(DeviceRow { person, same_as });
    }
    Ok((name, rows))
}

fn read_day_results(
    input: &mut Input,
    person: &mut Person,
    day: Day,
    games: impl Iterator<Item = (usize, u32)>,
) -> Result<(), TurmaError> {
    for (column, bits) in games {
        let Some(points) = input.read_var::<u8>(bits)?.checked_sub(1) else {
            continue;
        };
        if points > most_points(Mode::ALL_DAILIES[column]) {
            return Err(TurmaError::Damaged);
        }
        person.record(day, column, points);
    }
    Ok(())
}

/// A stamp was a day and a revision within it. Their sum keeps later changes higher.
fn read_stamp(input: &mut Input, sent: Day) -> io::Result<u32> {
    if !input.read_bit()? {
        return Ok(0);
    }
    let day = read_day(input, sent)?.0.max(0) as u32;
    Ok(day.saturating_add(input.read_vbr::<2, _>()?))
}

fn read_day(input: &mut Input, sent: Day) -> io::Result<Day> {
    Ok(sent.plus(-i32::from(input.read_vbr::<4, u16>()?)))
}
