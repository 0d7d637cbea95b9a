//! A history as text that chats leave alone. `docs/storage.md` describes the format, which is
//! frozen.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::{ImportError, SIZE_LIMIT, blocks};
use crate::codes::{checked_content, with_checksum};

/// Both markers contain an I, which base 58 lacks, so neither can occur in the encoded data.
pub(super) const START: &str = "PALPITEINICIO";
const END: &str = "FIM";
const VERSION: u8 = 1;
/// No word is this long, so such a run of base 58 is taken for a part of a copy.
const LONG_RUN: usize = 60;
const COMPRESSION_LEVEL: u8 = 9;
/// The longest message that WhatsApp allows, in characters.
pub const MESSAGE_LIMIT: usize = 65_536;

pub(super) fn seal(json: &str) -> String {
    sealed(
        [
            vec![VERSION],
            compress_to_vec(json.as_bytes(), COMPRESSION_LEVEL),
        ]
        .concat(),
    )
}

fn sealed(content: Vec<u8>) -> String {
    let bytes = with_checksum(content);
    format!("{START}\n{}\n{END}", blocks::encode(&bytes))
}

/// Extracts the JSON from a pasted copy. If that fails, it tries again without the sender headings
/// that chats add to copied messages.
pub(super) fn open(text: &str) -> Result<String, ImportError> {
    let bytes = unsealed(text.lines()).or_else(|cause| {
        match unsealed(text.lines().map(without_heading)) {
            Err(ImportError::Foreign) => Err(cause),
            outcome => outcome,
        }
    })?;
    let [VERSION, compressed @ ..] = &bytes[..] else {
        return Err(ImportError::Newer);
    };
    let json = decompress_to_vec_with_limit(compressed, SIZE_LIMIT).map_err(|error| match error
        .status
    {
        TINFLStatus::HasMoreOutput => ImportError::TooLarge,
        _ => ImportError::DamagedCopy,
    })?;
    String::from_utf8(json).or(Err(ImportError::DamagedCopy))
}

fn unsealed<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Result<Vec<u8>, ImportError> {
    let text = String::from_iter(
        lines
            .clone()
            .flat_map(str::chars)
            .filter(char::is_ascii_alphanumeric),
    );
    let Some((_, rest)) = text.rsplit_once(START) else {
        let is_code = |word: &str| {
            word.len() >= LONG_RUN
                && bs58::decode(&word.as_bytes()[..LONG_RUN])
                    .into_vec()
                    .is_ok()
        };
        let is_later_part =
            text.ends_with(END) || lines.flat_map(str::split_whitespace).any(is_code);
        return Err(if is_later_part {
            ImportError::NoStart
        } else {
            ImportError::Foreign
        });
    };
    let (code, _) = rest.split_once(END).ok_or(ImportError::CutCopy(1))?;
    let bytes = blocks::decode(code).ok_or(ImportError::DamagedCopy)?;
    checked_content(&bytes)
        .map(Vec::from)
        .ok_or(ImportError::DamagedCopy)
}

/// A heading ends in `Ana: `, or has a line to itself with the time in it. A copy has no colon.
fn without_heading(line: &str) -> &str {
    match line.rsplit_once(": ") {
        Some((_, message)) => message,
        None if line.contains(':') => "",
        None => line,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::arbitrary::seeded;
    use crate::transfer::{Export, Pieces};

    const FILE: &str =
        include_str!("../../../tests/fixtures/played-4fed919/palpite-historico.json");
    const JOINTS: &[&str] = &[
        "",
        " ",
        "\r\n",
        "\n\n> ",
        "\u{a0}”\n“",
        "\n[27/12/2026, 10:52] Ana: ",
        "\n27/12/2026 10:52 - +55 11 98765-4321: ",
        "\n\nVó Zezé, [27.12.2026 10:52]\n",
        "\nAna — Hoje às 10:52\n",
    ];

    fn copy() -> String {
        Export::read(FILE).unwrap().copy()
    }

    fn parts(cuts: &[Index]) -> Vec<String> {
        let copy = copy();
        let mut places = Vec::from_iter(
            cuts.iter()
                .map(|cut| cut.index(copy.len()))
                .chain([0, copy.len()]),
        );
        places.sort();
        places
            .windows(2)
            .map(|ends| copy[ends[0]..ends[1]].trim().into())
            .collect()
    }

    #[test]
    fn the_frozen_copy_opens() {
        assert_eq!(
            Export::read(include_str!("../../../tests/fixtures/copy-v1.txt")),
            Export::read(FILE)
        );
        assert!(
            copy()
                .chars()
                .all(|character| character.is_ascii_alphanumeric() || character == '\n')
        );
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let copy = copy();
        for length in START.len()..copy.len() {
            assert_eq!(Export::read(&copy[..length]), Err(ImportError::CutCopy(1)));
        }
        let bomb = [
            vec![VERSION],
            compress_to_vec(&vec![b' '; SIZE_LIMIT + 1], 1),
        ]
        .concat();
        for (text, cause) in [
            (copy[100..].into(), ImportError::NoStart),
            (
                format!("[10:52] Ana: {}", &copy[100..300]),
                ImportError::NoStart,
            ),
            (
                format!("{}{}", &copy[..100], &copy[111..]),
                ImportError::DamagedCopy,
            ),
            (sealed(vec![VERSION + 1]), ImportError::Newer),
            (sealed(bomb), ImportError::TooLarge),
        ] {
            assert_eq!(Export::read(&text), Err(cause));
        }
    }

    #[test]
    fn each_pasted_part_is_counted_and_one_pasted_twice_is_ignored() {
        let copy = copy();
        let [first, second, third] = [&copy[..200], &copy[200..400], &copy[400..]];
        let mut pieces = Pieces::default();
        assert_eq!(pieces.add(second), Err(ImportError::NoStart));
        for (piece, count) in [(first, 1), (first, 1), (second, 2), (second, 2), (first, 2)] {
            assert_eq!(pieces.add(piece), Err(ImportError::CutCopy(count)));
        }
        for whole in [third, third, FILE, &copy] {
            assert_eq!(pieces.add(whole), Export::read(FILE));
        }
        let lines = Vec::from_iter(copy.lines().map(|line| Pieces::default().add(line).is_ok()));
        assert_eq!(lines, [false; 3]);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn cuts_wraps_trims_and_headings_make_no_difference(cuts in prop::collection::vec(any::<Index>(), 0..12), joint in select(JOINTS)) {
            let text = format!("Segue o meu histórico{joint}{}{joint}Bom dia!", parts(&cuts).join(joint));
            prop_assert_eq!(Export::read(&text), Export::read(FILE));

        }

        #[test]
        fn parts_that_are_dropped_or_swapped_are_never_misread(cuts in prop::collection::vec(any::<Index>(), 1..6), one: Index, other: Index, drops: bool, joint in select(JOINTS)) {
            let mut parts = parts(&cuts);
            let one = one.index(parts.len());
            let other = other.index(parts.len());
            if drops { parts.remove(one); } else { parts.swap(one, other); }
            let is_whole = parts.concat().replace('\n', "").contains(&copy().replace('\n', ""));
            prop_assert_eq!(Export::read(&parts.join(joint)).ok(), Export::read(FILE).ok().filter(|_| is_whole));
        }
    }
}
