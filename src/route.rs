//! From the URL's hash to a game.

use crate::word::WordRoute;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Number,
    Word(WordRoute),
}

impl Route {
    /// Any hash leads to a game: what is not the word game is the number game.
    pub fn parse(hash: &str) -> Self {
        // Messaging apps append tracking queries to the links that they pass on.
        let path = hash.trim_start_matches('#').split('?').next().unwrap_or_default();
        let segments: Vec<_> = path.split('/').filter(|part| !part.is_empty()).take(5).collect();
        match segments.as_slice() {
            ["palavra", rest @ ..] => Self::Word(WordRoute::parse(rest)),
            _ => Self::Number,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::arbitrary_texts;

    fn canonical(hash: &str) -> String {
        match Route::parse(hash) {
            Route::Number => "#/".into(),
            Route::Word(route) => route.hash(),
        }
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
            assert_eq!(Route::parse(&canonical(&hash)), Route::parse(&hash), "{hash}");
        }
    }
}
