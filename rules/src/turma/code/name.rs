//! A name in a code, the same in every version.

use std::io;

use bitstream_io::{BitRead, BitWrite};

use crate::links::tidy_name;
use crate::turma::TurmaError;
use crate::turma::names::CHARACTER_BITS;

/// Each of these characters is written as its six-bit index. Any other is written as `UNCOMMON`
/// followed by its code point.
const COMMON: &str = " abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZáâãçéêíóôú";
const UNCOMMON: u8 = 63;

pub fn write(out: &mut impl BitWrite, name: &str) -> io::Result<()> {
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

pub fn read(input: &mut impl BitRead, limit: usize) -> Result<String, TurmaError> {
    let mut name = String::new();
    for _ in 0..input.read::<5, u8>()? {
        name.extend(match COMMON.chars().nth(input.read::<6, u8>()?.into()) {
            None => char::from_u32(input.read::<CHARACTER_BITS, _>()?),
            common => common,
        });
    }
    (name.chars().count() <= limit)
        .then(|| tidy_name(&name))
        .ok_or(TurmaError::Damaged)
}
