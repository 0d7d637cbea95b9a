//! A URL's hash, as messaging apps leave it.

use percent_encoding::percent_decode;

use crate::calendar::day::Day;

/// In bytes. Of a longer hash only this much is looked at, to choose the page that refuses it.
pub const HASH_LIMIT: usize = 2000;

/// The parts between a hash's slashes, without what was stuck to them on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    parts: Vec<String>,
    pub is_too_long: bool,
}

impl Link {
    pub fn new(hash: &str) -> Self {
        let head = &hash.as_bytes()[..hash.len().min(HASH_LIMIT)];
        let decoded = percent_decode(head).decode_utf8_lossy();
        // Tracking parameters come after either.
        let path = decoded.split(['?', '&']).next().unwrap_or_default();
        let parts = before_emoji(path)
            .split(['/', '#'])
            .map(|part| part.trim_start().trim_end_matches(is_debris));
        let parts = parts.filter(|part| !part.is_empty()).map(String::from).collect();
        Self { parts, is_too_long: hash.len() > HASH_LIMIT }
    }

    /// Moves past the next parts if they are those of `path`, in any case and with any accents.
    pub fn skip(&mut self, path: &str) -> bool {
        let mut count = 0;
        for keyword in path.split_terminator('/') {
            if !self.parts.get(count).is_some_and(|part| plain(part).eq(keyword.chars())) {
                return false;
            }
            count += 1;
        }
        self.parts.drain(..count);
        true
    }

    pub fn take(&mut self) -> Option<String> {
        (!self.parts.is_empty()).then(|| self.parts.remove(0))
    }

    /// The next part as a code, which has no spaces of its own.
    pub fn take_code(&mut self) -> Option<String> {
        Some(self.take()?.split_whitespace().collect())
    }

    /// What follows `diaria`: a day, or none for today's.
    pub fn take_day(&mut self) -> Result<Option<Day>, DeadEnd> {
        let Some(part) = self.take() else { return Ok(None) };
        let day = part.parse().ok().map(Day).filter(|&day| day >= Day::FIRST);
        day.map(Some).ok_or(DeadEnd::BadDay)
    }
}

/// Chats take an emoji at a link's end, and any text after it, for part of the link.
fn before_emoji(path: &str) -> &str {
    let is_emoji = |character| matches!(character, '©' | '®' | '\u{2100}'..='\u{32ff}' | '\u{fe0f}' | '\u{1f000}'..);
    // A keycap starts with an ordinary character.
    let path = match path.split_once('\u{20e3}') {
        Some((before, _)) => {
            let mut before = before.trim_end_matches('\u{fe0f}').chars();
            before.next_back();
            before.as_str()
        }
        None => path,
    };
    path.split(is_emoji).next().unwrap_or_default()
}

fn is_debris(character: char) -> bool {
    let is_typographic = matches!(character, '\u{2000}'..='\u{206f}' | '»' | '\u{feff}');
    character.is_ascii_punctuation() || character.is_whitespace() || is_typographic
}

fn plain(part: &str) -> impl Iterator<Item = char> {
    part.chars().filter_map(|character| match character {
        '\u{300}'..='\u{36f}' => None,
        'À'..='Å' | 'à'..='å' => Some('a'),
        'È'..='Ë' | 'è'..='ë' => Some('e'),
        'Ì'..='Ï' | 'ì'..='ï' => Some('i'),
        'Ò'..='Ö' | 'ò'..='ö' => Some('o'),
        'Ù'..='Ü' | 'ù'..='ü' => Some('u'),
        other => Some(other.to_ascii_lowercase()),
    })
}

/// Why a link leads to no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    TooLong,
    BadChallenge,
    /// A daily's duel is damaged.
    BadDuel,
    BadDay,
    FutureDay,
    ClockTooEarly,
}

impl DeadEnd {
    /// Whether `day`'s puzzle may be played yet.
    pub fn check_day(day: Day, today: Day) -> Result<Day, Self> {
        match day {
            _ if today < Day::FIRST => Err(Self::ClockTooEarly),
            _ if day > today => Err(Self::FutureDay),
            _ => Ok(day),
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::TooLong => "Link inválido",
            Self::BadChallenge | Self::BadDuel => "Desafio inválido",
            Self::BadDay => "Dia inválido",
            Self::FutureDay => "Esse dia ainda não chegou",
            Self::ClockTooEarly => "Confira a data do aparelho",
        }
    }

    pub fn cause(self) -> &'static str {
        match self {
            Self::TooLong => "O link é longo demais: o limite é de 2.000 caracteres.",
            Self::BadChallenge | Self::BadDuel => {
                "O link veio cortado ou alterado. Peça outro a quem mandou."
            }
            Self::BadDay => "Não deu para ler o número do dia neste link.",
            Self::FutureDay => "Cada dia abre à meia-noite de Brasília.",
            Self::ClockTooEarly => {
                "O relógio marca uma data anterior ao primeiro dia, 1º de dezembro de 2026."
            }
        }
    }

    /// Today's puzzle is the nearest thing to what the link was after.
    pub fn leads_to_today(self) -> bool {
        matches!(self, Self::BadDuel | Self::BadDay | Self::FutureDay)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_messaging_apps_add_makes_no_difference() {
        for hash in [
            "#/a/7.",
            "#/a/7)…",
            "#/a/7==",
            "#/a/7%20",
            "#/ a / 7",
            "#a//7/",
            "#/a/7&fbclid=x/8",
            "#/a/7?via=chat",
            "#%2Fa%2F%37",
            "#/a/#7",
            "#/a/7”,\u{200b}",
            "#/a/7%F0%9F%98%80",
            "#/a/7!❤️👩🏽‍💻kkk",
            "#/a/71️⃣",
        ] {
            assert_eq!(Link::new(hash), Link::new("#/a/7"), "{hash}");
        }
    }

    #[test]
    fn keywords_take_any_case_and_accents() {
        for hash in ["#/AEIOU", "#/áêíõú", "#/ÀÉÍÓÜ", "#/a%CC%81eiou"] {
            assert!(Link::new(hash).skip("aeiou"), "{hash}");
        }
        let mut other = Link::new("#/aeious");
        assert!(!other.skip("aeiou"));
        assert_eq!(other.take().unwrap(), "aeious");
    }

    #[test]
    fn a_day_that_cannot_be_read_is_never_another_day() {
        assert_eq!(Link::new("#/").take_day(), Ok(None));
        assert_eq!(Link::new("#/01").take_day(), Ok(Some(Day(1))));
        for part in ["0", "-7", "7.5", "1 2", "ontem", "７", "99999999999"] {
            assert_eq!(Link::new(part).take_day(), Err(DeadEnd::BadDay), "{part}");
        }
    }

    #[test]
    fn the_limit_is_the_stated_one() {
        let lengths = [2000, 2001].map(|length| Link::new(&"/".repeat(length)).is_too_long);
        assert_eq!(lengths, [false, true]);
    }

    #[test]
    fn a_day_opens_once_it_has_come() {
        let check = |day, today| DeadEnd::check_day(Day(day), Day(today));
        assert_eq!([check(1, 1), check(1, 2)], [Ok(Day(1)); 2]);
        assert_eq!(
            [check(2, 1), check(0, 0)],
            [Err(DeadEnd::FutureDay), Err(DeadEnd::ClockTooEarly)]
        );
    }
}
