use std::collections::BTreeMap;
use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader};

use super::{COMMON, Report, days, points_bits};
use crate::calendar::Day;
use crate::turma::games::{Games, most_points};
use crate::turma::names;
use crate::turma::names::CHARACTER_BITS;
use crate::turma::refusal::Refusal;
use crate::turma::roster::{Charter, ID_BITS, MEMBER_LIMIT, Member, Turma};

impl From<io::Error> for Refusal {
    fn from(_: io::Error) -> Self {
        Self::Damaged
    }
}

pub fn report(fields: &[u8]) -> Result<Report, Refusal> {
    let input = &mut BitReader::endian(fields, BigEndian);
    let (id, day) = (input.read::<32, _>()?, Day(input.read::<16, u16>()?.into()));
    let charter = Charter {
        revision: mostly_zero(input)?,
        games: Games::from_bits(input.read::<4, _>()?).ok_or(Refusal::Damaged)?,
        maker: input.read::<ID_BITS, _>()?,
        name: name(input, names::TURMA_NAME_LIMIT)?,
    };
    let (with_previous_week, has_sender) = (input.read_bit()?, input.read_bit()?);

    let (mut members, mut sender) = (BTreeMap::new(), None);
    let count = input.read::<5, u8>()?;
    if usize::from(count) > MEMBER_LIMIT {
        return Err(Refusal::Full);
    }
    for _ in 0..count {
        let id = input.read::<ID_BITS, _>()?;
        sender = sender.or(has_sender.then_some(id));
        members.insert(id, member(input, day, charter.games, with_previous_week)?);
    }

    for _ in 0..input.read::<4, u8>()? {
        let (id, heard) = (input.read::<ID_BITS, _>()?, heard(input, day)?);
        let same_as = Some(input.read::<ID_BITS, _>()?).filter(|&lower| lower < id);
        if same_as.is_some() {
            members.insert(id, Member { same_as, ..Member::new(String::new(), heard) });
        }
    }
    Ok(Report { turma: Turma { id, charter, members }, sender, day })
}

fn member(
    input: &mut impl BitRead,
    sent: Day,
    games: Games,
    with_previous_week: bool,
) -> Result<Member, Refusal> {
    let mut member = Member::new(String::new(), heard(input, sent)?);
    member.name = (mostly_zero(input)?, name(input, names::MEMBER_NAME_LIMIT)?);

    let total = input.read::<8, u8>()?;
    if total > 7 * games.modes().into_iter().map(most_points).sum::<u8>() {
        return Err(Refusal::ImpossibleScore);
    }
    member.totals.insert((sent.monday().plus(-7), games), total);

    for day in days(sent, member.heard, with_previous_week) {
        for place in games.places() {
            let Some(points) = input.read_var::<u8>(points_bits(place))?.checked_sub(1) else {
                continue;
            };
            if points > most_points(crate::turma::games::COUNTED[place]) {
                return Err(Refusal::ImpossibleScore);
            }
            member.points.insert((day, place), points);
        }
    }
    Ok(member)
}

fn heard(input: &mut impl BitRead, sent: Day) -> io::Result<Day> {
    Ok(sent.plus(-i32::from(input.read::<6, u8>()?)))
}

fn mostly_zero(input: &mut impl BitRead) -> io::Result<u8> {
    if input.read_bit()? { input.read::<8, _>() } else { Ok(0) }
}

fn name(input: &mut impl BitRead, limit: usize) -> Result<String, Refusal> {
    let mut name = String::new();
    for _ in 0..input.read::<5, u8>()? {
        name.extend(match COMMON.chars().nth(input.read::<6, u8>()?.into()) {
            None => char::from_u32(input.read::<CHARACTER_BITS, _>()?),
            common => common,
        });
    }
    names::tidy(&name, limit).ok_or(Refusal::Damaged)
}
