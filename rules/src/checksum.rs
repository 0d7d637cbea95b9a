//! The envelope of a turma's code and of a copied history: the content, then its CRC-32.

use crc::{CRC_32_ISO_HDLC, Crc};

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub fn with_checksum(mut content: Vec<u8>) -> Vec<u8> {
    content.extend(CRC.checksum(&content).to_be_bytes());
    content
}

pub fn checked_content(bytes: &[u8]) -> Option<&[u8]> {
    let (content, sum) = bytes.split_last_chunk()?;
    (!content.is_empty() && CRC.checksum(content).to_be_bytes() == *sum).then_some(content)
}
