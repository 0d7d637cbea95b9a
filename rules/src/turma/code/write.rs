use std::cmp::Reverse;
use std::io;

use bitstream_io::{BigEndian, BitWrite, BitWriter};

use super::{COMMON, DAYS_OF_SILENCE, Report, UNCOMMON, days, points_bits};
use crate::turma::names::CHARACTER_BITS;
use crate::turma::roster::{ID_BITS, MEMBER_LIMIT};

/// Of ids that were given up for another, this many are passed on.
const ALIAS_LIMIT: usize = 10;

pub fn report(bytes: &mut Vec<u8>, report: &Report, with_previous_week: bool) -> io::Result<()> {
    let Report { turma, sender, day } = report;
    let (charter, is_recent) = (&turma.charter, |heard| heard >= day.plus(-DAYS_OF_SILENCE));
    let mut people = Vec::from_iter(turma.people());
    people.retain(|(_, member)| is_recent(member.heard));
    people.sort_by_key(|(id, member)| (Some(*id) != *sender, Reverse(member.heard)));
    people.truncate(MEMBER_LIMIT);
    let aliases = turma
        .members
        .iter()
        .filter(|(_, member)| member.same_as.is_some() && is_recent(member.heard));
    let aliases = Vec::from_iter(aliases.take(ALIAS_LIMIT));

    let out = &mut BitWriter::endian(bytes, BigEndian);
    out.write::<32, _>(turma.id)?;
    out.write::<16, _>(day.0.clamp(0, u16::MAX.into()) as u16)?;
    mostly_zero(out, charter.revision)?;
    out.write::<4, _>(charter.games.bits())?;
    out.write::<ID_BITS, _>(turma.person(charter.maker))?;
    name(out, &charter.name)?;
    out.write_bit(with_previous_week)?;
    out.write_bit(people.first().is_some_and(|(id, _)| Some(*id) == *sender))?;

    out.write::<5, _>(people.len() as u8)?;
    for (id, member) in &people {
        let heard = member.heard.min(*day);
        out.write::<ID_BITS, _>(*id)?;
        out.write::<6, _>((day.0 - heard.0) as u8)?;
        mostly_zero(out, member.name.0)?;
        name(out, &member.name.1)?;
        out.write::<8, _>(member.week_total(day.monday().plus(-7), charter.games))?;
        for day in days(*day, heard, with_previous_week) {
            for place in charter.games.places() {
                let field = member.points.get(&(day, place)).map_or(0, |points| points + 1);
                out.write_var(points_bits(place), field)?;
            }
        }
    }

    out.write::<4, _>(aliases.len() as u8)?;
    for (&id, member) in aliases {
        out.write::<ID_BITS, _>(id)?;
        out.write::<6, _>((day.0 - member.heard.0).max(0) as u8)?;
        out.write::<ID_BITS, _>(turma.person(id))?;
    }
    out.byte_align()
}

fn mostly_zero(out: &mut impl BitWrite, value: u8) -> io::Result<()> {
    out.write_bit(value > 0)?;
    if value > 0 { out.write::<8, _>(value) } else { Ok(()) }
}

fn name(out: &mut impl BitWrite, name: &str) -> io::Result<()> {
    out.write::<5, _>(name.chars().count() as u8)?;
    for character in name.chars() {
        let place = COMMON.chars().position(|common| common == character);
        out.write::<6, _>(place.map_or(UNCOMMON, |place| place as u8))?;
        if place.is_none() {
            out.write::<CHARACTER_BITS, _>(u32::from(character))?;
        }
    }
    Ok(())
}
