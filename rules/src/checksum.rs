use crc::{CRC_32_ISO_HDLC, Crc};

/// The CRC-32 of zip files, which ends a turma's code and a copied history.
pub fn checksum(bytes: &[u8]) -> [u8; 4] {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(bytes).to_be_bytes()
}
