//! The fields of a code. Each part's reader stands beside its writer.

use std::collections::BTreeMap;
use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};

use super::{ROW_LIMIT, Report, name};
use crate::calendar::Day;
use crate::turma::names::{MEMBER_NAME_LIMIT, TURMA_NAME_LIMIT};
use crate::turma::refusal::Refusal;
use crate::turma::roster::{ID_BITS, LIAR, Member, Stamp, Turma};

pub fn write(bytes: &mut Vec<u8>, report: &Report) -> io::Result<()> {
    let (Report { turma, sender, day, .. }, out) =
        (report, &mut BitWriter::endian(bytes, BigEndian));
    out.write::<32, _>(turma.id)?;
    out.write::<16, _>(day.0.clamp(0, u16::MAX.into()) as u16)?;
    write_stamp(out, turma.name.stamp, *day)?;
    name::write(out, &turma.name.value)?;
    out.write::<6, _>(turma.members.len() as u8)?;
    for (id, row) in &turma.members {
        out.write::<ID_BITS, _>(*id)?;
        out.write_bit(Some(*id) == *sender)?;
        write_row(out, row, *day)?;
    }
    out.byte_align()
}

pub fn read(fields: &[u8]) -> Result<Report, Refusal> {
    let input = &mut BitReader::endian(fields, BigEndian);
    let (id, day) = (input.read::<32, _>()?, Day(input.read::<16, u16>()?.into()));
    let name = read_stamp(input, day)?.on(name::read(input, TURMA_NAME_LIMIT)?);
    let (mut members, mut sender) = (BTreeMap::new(), None);
    for _ in 0..input.read::<6, u8>()? {
        let id = input.read::<ID_BITS, _>()?;
        sender = input.read_bit()?.then_some(id).or(sender);
        members.insert(id, read_row(input, day)?);
    }
    if members.len() > ROW_LIMIT {
        return Err(Refusal::Damaged);
    }
    Ok(Report { turma: Turma { id, name, members }, sender, day, counts_liar: false })
}

fn write_row(out: &mut impl BitWrite, row: &Member, sent: Day) -> io::Result<()> {
    write_day(out, row.heard, sent)?;
    write_stamp(out, row.name.stamp, sent)?;
    name::write(out, &row.name.value)?;
    write_stamp(out, row.same_as.stamp, sent)?;
    out.write_bit(row.same_as.value.is_some())?;
    row.same_as.value.map_or(Ok(()), |id| out.write::<ID_BITS, _>(id))?;

    let has_liar = row.points.keys().any(|&(_, column)| column == LIAR);
    let days = row.points.keys().next().map_or(0, |(first, _)| row.heard.0 - first.0 + 1);
    out.write_bit(has_liar)?;
    out.write::<4, _>(days as u8)?;
    for (game, bits) in point_fields(row.heard, days, has_liar) {
        out.write_var(bits, row.points.get(&game).map_or(0, |points| points + 1))?;
    }
    for monday in mondays(row.heard) {
        out.write_bit(row.totals.contains_key(&monday))?;
        row.totals.get(&monday).map_or(Ok(()), |&total| out.write::<8, _>(total))?;
    }
    Ok(())
}

fn read_row(input: &mut impl BitRead, sent: Day) -> Result<Member, Refusal> {
    let mut row = Member::new(read_day(input, sent)?);
    row.name = read_stamp(input, sent)?.on(name::read(input, MEMBER_NAME_LIMIT)?);
    let (stamp, is_claimed) = (read_stamp(input, sent)?, input.read_bit()?);
    row.same_as = stamp.on(is_claimed.then(|| input.read::<ID_BITS, _>()).transpose()?);

    let (has_liar, days) = (input.read_bit()?, input.read::<4, u8>()?);
    for (game, bits) in point_fields(row.heard, days.into(), has_liar) {
        if let Some(points) = input.read_var::<u8>(bits)?.checked_sub(1) {
            row.score(game, points);
        }
    }
    for monday in mondays(row.heard) {
        if input.read_bit()? {
            row.totals.insert(monday, input.read::<8, _>()?);
        }
    }
    Ok(row)
}

/// Each game of the last `days`, and its bits. A field is 0 for no result, or else its points plus one.
fn point_fields(
    heard: Day,
    days: i32,
    has_liar: bool,
) -> impl Iterator<Item = ((Day, usize), u32)> {
    let columns = 0..LIAR + usize::from(has_liar);
    let field =
        move |back: i32, column| ((heard.plus(-back), column), if column == LIAR { 5 } else { 3 });
    (0..days).flat_map(move |back| columns.clone().map(move |column| field(back, column)))
}

fn mondays(heard: Day) -> [Day; 2] {
    [heard.monday().plus(-7), heard.monday()]
}

fn write_stamp(out: &mut impl BitWrite, stamp: Stamp, sent: Day) -> io::Result<()> {
    out.write_bit(stamp != Stamp::FIRST)?;
    if stamp != Stamp::FIRST {
        write_day(out, stamp.day, sent)?;
        out.write_vbr::<2, _>(stamp.revision)?;
    }
    Ok(())
}

fn read_stamp(input: &mut impl BitRead, sent: Day) -> io::Result<Stamp> {
    if !input.read_bit()? {
        return Ok(Stamp::FIRST);
    }
    Ok(Stamp { day: read_day(input, sent)?, revision: input.read_vbr::<2, _>()? })
}

/// As the days before the code was sent, so that no code speaks of a later one.
fn write_day(out: &mut impl BitWrite, day: Day, sent: Day) -> io::Result<()> {
    out.write_vbr::<4, _>((sent.0 - day.0).clamp(0, u16::MAX.into()) as u16)
}

fn read_day(input: &mut impl BitRead, sent: Day) -> io::Result<Day> {
    Ok(sent.plus(-i32::from(input.read_vbr::<4, u16>()?)))
}
