//! The first format, which is read and never written.

use std::collections::BTreeMap;
use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader};

use super::{Report, name};
use crate::calendar::Day;
use crate::mode::Mode;
use crate::turma::names::{MEMBER_NAME_LIMIT, TURMA_NAME_LIMIT};
use crate::turma::points::most_points;
use crate::turma::refusal::Refusal;
use crate::turma::roster::{ID_BITS, LIAR, Member, Stamp, Turma};

/// Its four games: the column of each, and the bits of its field.
const GAMES: [(usize, u32); 4] = [(LIAR, 5), (1, 3), (2, 3), (3, 3)];
/// Its "sou eu" was for good, so it comes after any of its names.
const CLAIMED: Stamp = Stamp { revision: 256, ..Stamp::FIRST };

pub fn read(fields: &[u8]) -> Result<Report, Refusal> {
    let input = &mut BitReader::endian(fields, BigEndian);
    let (id, day) = (input.read::<32, _>()?, Day(input.read::<16, u16>()?.into()));
    let (stamp, counted) = (stamp(input)?, input.read::<4, u8>()?);
    let games = Vec::from_iter((0..4).filter(|bit| counted >> bit & 1 == 1).map(|bit| GAMES[bit]));
    let _maker = input.read::<ID_BITS, u32>()?;
    let name = stamp.on(name::read(input, TURMA_NAME_LIMIT)?);
    let (with_last_week, has_sender) = (input.read_bit()?, input.read_bit()?);
    let first_day = day.monday().plus(if with_last_week { -7 } else { 0 });

    let (mut members, mut sender) = (BTreeMap::new(), None);
    for _ in 0..input.read::<5, u8>()? {
        let id = input.read::<ID_BITS, _>()?;
        sender = sender.or(has_sender.then_some(id));
        members.insert(id, member(input, day, first_day, &games)?);
    }
    for _ in 0..input.read::<4, u8>()? {
        let (id, heard) = (input.read::<ID_BITS, _>()?, heard(input, day)?);
        let same_as = CLAIMED.on(Some(input.read::<ID_BITS, _>()?));
        members.insert(id, Member { same_as, ..Member::new(heard) });
    }
    Ok(Report { turma: Turma { id, name, members }, sender, day, counts_liar: counted & 1 == 1 })
}

fn member(
    input: &mut impl BitRead,
    sent: Day,
    first_day: Day,
    games: &[(usize, u32)],
) -> Result<Member, Refusal> {
    let mut member = Member::new(heard(input, sent)?);
    member.name = stamp(input)?.on(name::read(input, MEMBER_NAME_LIMIT)?);
    let (last_monday, total) = (sent.monday().plus(-7), input.read::<8, u8>()?);
    let most = |column: usize| most_points(Mode::ALL_DAILIES[column]);
    if total > 7 * games.iter().map(|&(column, _)| most(column)).sum::<u8>() {
        return Err(Refusal::ImpossibleScore);
    }
    for day in (first_day.0..=member.heard.0).map(Day) {
        for &(column, bits) in games {
            match input.read_var::<u8>(bits)?.checked_sub(1) {
                Some(points) if points > most(column) => return Err(Refusal::ImpossibleScore),
                Some(points) => member.score((day, column), points),
                None => {}
            }
        }
    }
    if usize::from(total) > member.total(last_monday) {
        member.totals.insert(last_monday, total);
    }
    Ok(member)
}

fn heard(input: &mut impl BitRead, sent: Day) -> io::Result<Day> {
    Ok(sent.plus(-i32::from(input.read::<6, u8>()?)))
}

fn stamp(input: &mut impl BitRead) -> io::Result<Stamp> {
    let revision = if input.read_bit()? { input.read::<8, _>()? } else { 0 };
    Ok(Stamp { revision, ..Stamp::FIRST })
}
