//! SHA-256, in the two forms that the site needs.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// In the form that browsers check.
pub fn integrity(content: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(content)))
}

/// Short enough for a file's name.
pub fn short_digest(content: impl AsRef<[u8]>) -> String {
    format!("{:.16x}", Sha256::digest(content))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_forms_match_the_standard_test_vector() {
        assert_eq!(
            integrity("abc"),
            "sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0="
        );
        assert_eq!(short_digest("abc"), "ba7816bf8f01cfea");
    }
}
