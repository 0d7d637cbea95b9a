//! From the URL's hash to a game.

/// What follows `#/palavra`. Any other hash is the number game's, so every hash leads to a game.
pub fn word_path(hash: &str) -> Option<&str> {
    // Messaging apps append tracking queries to the links that they pass on.
    let path = hash.trim_start_matches(['#', '/']).split('?').next()?;
    path.strip_prefix("palavra").filter(|rest| rest.is_empty() || rest.starts_with('/'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::arbitrary_texts;
    use crate::word::WordRoute;

    fn canonical(hash: &str) -> String {
        word_path(hash).map_or("#/".into(), |path| WordRoute::parse(path).hash())
    }

    #[test]
    fn released_routes_read_back_as_they_are() {
        for hash in [
            "#/",
            "#/palavra",
            "#/palavra/2",
            "#/palavra/diaria",
            "#/palavra/diaria/25",
            "#/palavra/4/diaria",
            "#/palavra/4/diaria/3",
            "#/palavra/desafio/Y2FydGE",
        ] {
            assert_eq!(canonical(hash), hash);
        }
    }

    #[test]
    fn unknown_hashes_lead_to_the_nearest_game() {
        for (hash, nearest) in [
            ("", "#/"),
            ("#/nada", "#/"),
            ("#/palavrao", "#/"),
            ("#palavra/", "#/palavra"),
            ("#/palavra/3", "#/palavra"),
            ("#/palavra/2/diaria/ontem", "#/palavra/2/diaria"),
            ("#/palavra/diaria/0", "#/palavra/diaria"),
            ("#/palavra/desafio/Y2FydGE?via=chat", "#/palavra/desafio/Y2FydGE"),
            ("#/palavra/desafio/Y2F", "#/palavra/desafio/"),
        ] {
            assert_eq!(canonical(hash), nearest);
        }
    }

    #[test]
    fn any_hash_has_a_stable_route() {
        let parts = ["#/palavra", "/", "/2", "/diaria", "/desafio/", "Y2FydGE", "99999", "-", "%"];
        for hash in arbitrary_texts(&parts) {
            assert_eq!(canonical(&canonical(&hash)), canonical(&hash), "{hash}");
        }
    }
}
