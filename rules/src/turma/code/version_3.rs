//! The fields of a code.

use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};

use super::{TurmaLink, name};
use crate::Day;
use crate::turma::facts::{GAME_COLUMNS, Name};
use crate::turma::{MEMBER_NAME_LIMIT, NEW_ID_BITS, Person, TURMA_NAME_LIMIT, Turma, TurmaError};

/// The bits of a result in each column. It is 0 for none, or else its points plus one.
const RESULT_BITS: [u32; 6] = [3, 3, 3, 3, 5, 9];
/// People who joined with an earlier version have longer ids.
const OLD_ID_BITS: u32 = 24;
const MOST_PEOPLE: usize = 63;

pub fn write(bytes: &mut Vec<u8>, turma: &Turma, day: Day) -> io::Result<()> {
    let out = &mut BitWriter::endian(bytes, BigEndian);
    let days = turma.days().min().map_or(0, |first| day.0 - first.0 + 1);
    let has_column =
        |person: &Person, column| person.results.iter().any(|((_, it), _)| *it == column);
    let mut old_columns = GAME_COLUMNS..RESULT_BITS.len();
    let has_old_columns =
        old_columns.any(|column| turma.people.iter().any(|it| has_column(it, column)));

    out.write::<32, _>(turma.id)?;
    out.write::<16, _>(day.0.clamp(0, u16::MAX.into()) as u16)?;
    write_name(out, &turma.name)?;
    out.write::<4, _>(days as u8)?;
    out.write_bit(has_old_columns)?;
    out.write::<6, _>(turma.people.len().min(MOST_PEOPLE) as u8)?;

    for person in turma.people.iter().take(MOST_PEOPLE) {
        let is_old = person.id >> NEW_ID_BITS > 0;
        out.write_bit(is_old)?;
        out.write_var(if is_old { OLD_ID_BITS } else { NEW_ID_BITS }, person.id)?;
        write_name(out, &person.name)?;
        for (column, bits) in columns(has_old_columns) {
            let has_played = has_column(person, column);
            out.write_bit(has_played)?;
            for back in (0..days).filter(|_| has_played) {
                let points = person.points(day.plus(-back), column);
                out.write_var(bits, points.map_or(0, |points| u16::from(points) + 1))?;
            }
        }
    }
    out.byte_align()
}

pub fn read(fields: &[u8]) -> Result<TurmaLink, TurmaError> {
    let input = &mut BitReader::endian(fields, BigEndian);
    let id = input.read::<32, _>()?;
    let day = Day(input.read::<16, u16>()?.into());
    let mut turma = Turma {
        id,
        name: read_name(input, TURMA_NAME_LIMIT)?,
        people: Vec::new(),
    };
    let days = i32::from(input.read::<4, u8>()?);
    let has_old_columns = input.read_bit()?;

    for _ in 0..input.read::<6, u8>()? {
        let id_bits = if input.read_bit()? {
            OLD_ID_BITS
        } else {
            NEW_ID_BITS
        };
        let mut person = Person::new(
            input.read_var(id_bits)?,
            read_name(input, MEMBER_NAME_LIMIT)?,
        );
        for (column, bits) in columns(has_old_columns) {
            let has_played = input.read_bit()?;
            for back in (0..days).filter(|_| has_played) {
                if let Some(points) = input.read_var::<u16>(bits)?.checked_sub(1) {
                    person.record(day.plus(-back), column, points as u8);
                }
            }
        }
        turma.add(person);
    }
    Ok(TurmaLink { turma, day })
}

fn columns(has_old_columns: bool) -> impl Iterator<Item = (usize, u32)> {
    let count = if has_old_columns {
        RESULT_BITS.len()
    } else {
        GAME_COLUMNS
    };
    RESULT_BITS.into_iter().enumerate().take(count)
}

fn write_name(out: &mut impl BitWrite, name: &Name) -> io::Result<()> {
    out.write_vbr::<2, _>(name.revision)?;
    name::write(out, &name.text)
}

fn read_name(input: &mut impl BitRead, limit: usize) -> Result<Name, TurmaError> {
    Ok(Name {
        revision: input.read_vbr::<2, _>()?,
        text: name::read(input, limit)?,
    })
}
