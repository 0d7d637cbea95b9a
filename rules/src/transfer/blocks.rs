//! Base 58, eight bytes at a time. As one number, a long history would take quadratic time.

/// How many characters a block of that many bytes takes. Shorter ones are padded with the digit 0.
const WIDTHS: [usize; 9] = [0, 2, 3, 5, 6, 7, 9, 10, 11];

pub fn encode(bytes: &[u8]) -> String {
    let block = |block: &[u8]| {
        format!(
            "{:1>1$}",
            bs58::encode(block).into_string(),
            WIDTHS[block.len()]
        )
    };
    bytes.chunks(8).map(block).collect()
}

pub fn decode(code: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for block in code.as_bytes().chunks(WIDTHS[8]) {
        let length = WIDTHS.iter().position(|&width| width == block.len())?;
        // Each padding character has become a byte of zero.
        let decoded = bs58::decode(block).into_vec().ok()?;
        let (padding, content) = decoded.split_at(decoded.len().checked_sub(length)?);
        if padding.iter().any(|&byte| byte > 0) {
            return None;
        }
        bytes.extend(content);
    }
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary::seeded;

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_bytes_come_back(bytes in vec(prop_oneof![Just(0u8), Just(1), any::<u8>()], 0..30)) {
            prop_assert_eq!(decode(&encode(&bytes)), Some(bytes));
        }
    }

    #[test]
    fn a_block_has_a_fixed_width_and_cannot_overflow() {
        assert_eq!(encode(&[0, 0, 0, 0, 0, 0, 0, 57, 255]), "1111111111z5Q");
        assert_eq!([decode("zz"), decode("1")], [None, None]);
    }
}
