//! Encodings that several formats share.

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc};

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// How many letters a number or a case takes in a link.
const LETTER_COUNT: usize = 12;

/// Appends the content's CRC-32. Turma codes and copied histories both use this.
pub fn with_checksum(mut content: Vec<u8>) -> Vec<u8> {
    content.extend(CRC.checksum(&content).to_be_bytes());
    content
}

pub fn checked_content(bytes: &[u8]) -> Option<&[u8]> {
    let (content, sum) = bytes.split_last_chunk()?;
    (!content.is_empty() && CRC.checksum(content).to_be_bytes() == *sum).then_some(content)
}

pub fn to_base64(text: &str) -> String {
    Base64UrlUnpadded::encode_string(text.as_bytes())
}

pub fn from_base64(code: &str) -> Option<String> {
    String::from_utf8(Base64UrlUnpadded::decode_vec(code).ok()?).ok()
}

/// Writes a number with the letters of `alphabet` as its digits, the highest first.
pub fn to_letters(number: u64, alphabet: &[u8]) -> impl DoubleEndedIterator<Item = char> {
    let base = alphabet.len() as u64;
    let digit = move |place| number / base.pow(place as u32) % base;
    (0..LETTER_COUNT)
        .rev()
        .map(move |place| alphabet[digit(place) as usize].into())
}

pub fn from_letters(letters: &str, alphabet: &[u8]) -> Option<u64> {
    let mut number = 0;
    for letter in Some(letters).filter(|it| it.len() == LETTER_COUNT)?.bytes() {
        let digit = alphabet
            .iter()
            .position(|it| it.eq_ignore_ascii_case(&letter))?;
        number = number * alphabet.len() as u64 + digit as u64;
    }
    Some(number)
}
