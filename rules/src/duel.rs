//! Finished games that travel in a puzzle's link, for a friend to beat.

use std::cmp::Ordering;

use base64ct::{Base64UrlUnpadded, Encoding};

use crate::link::{DeadEnd, Link};
use crate::score::Score;

/// In characters.
pub const NAME_LIMIT: usize = 20;
/// Ends every entry, so that a cut one is noticed and no code ends in punctuation.
const END: char = '.';

/// One player's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Empty if they gave none.
    name: String,
    /// The guesses, as that game writes them.
    pub moves: String,
}

impl Entry {
    pub fn new(name: &str, moves: String) -> Self {
        Self { name: tidy_name(name), moves }
    }

    pub fn name_or<'a>(&'a self, nobody: &'a str) -> &'a str {
        if self.name.is_empty() { nobody } else { &self.name }
    }

    fn from_code(code: &str) -> Option<Self> {
        let text = String::from_utf8(Base64UrlUnpadded::decode_vec(code).ok()?).ok()?;
        let (name, moves) = text.strip_suffix(END)?.rsplit_once(':')?;
        Some(Self::new(name, moves.into()))
    }

    fn code(&self) -> String {
        Base64UrlUnpadded::encode_string(format!("{}:{}{END}", self.name, self.moves).as_bytes())
    }
}

/// Without the characters that would break a line, or turn the text around it backwards.
pub fn tidy_name(name: &str) -> String {
    let is_harmless = |c: &char| {
        !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name: String = name.trim().chars().filter(is_harmless).take(NAME_LIMIT).collect();
    name.trim().into()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    /// Who sent the link.
    pub rival: Entry,
    /// In an answer, the game of the challenger, who may open it on a device that lacks it.
    pub challenger: Option<Entry>,
}

impl Duel {
    /// Reads what may follow a puzzle in its link.
    pub fn take(link: &mut Link) -> Result<Option<Self>, DeadEnd> {
        if !link.skip("duelo") {
            return Ok(None);
        }
        let mut entry = || {
            let code = link.take_code();
            code.map(|code| Entry::from_code(&code).ok_or(DeadEnd::BadChallenge)).transpose()
        };
        Ok(Some(Self { rival: entry()?.ok_or(DeadEnd::BadChallenge)?, challenger: entry()? }))
    }

    pub fn path(&self) -> String {
        let challenger = self.challenger.as_ref().map(|entry| format!("/{}", entry.code()));
        format!("/duelo/{}{}", self.rival.code(), challenger.unwrap_or_default())
    }

    /// The names of whoever opened the link and of the rival.
    pub fn names(&self) -> [&str; 2] {
        let own = self.challenger.as_ref().map_or("Você", |entry| entry.name_or("Você"));
        [own, self.rival.name_or("Seu rival")]
    }

    /// `text` is the rival's `score` in words.
    pub fn score_to_beat(&self, score: Score, text: &str) -> String {
        match score.is_won() {
            true => format!("{} acertou em {text}", self.names()[1]),
            false => format!("{} não acertou", self.names()[1]),
        }
    }

    /// In an answer, the guesses of the challenger, who has no other save of that puzzle. A daily
    /// has one, and anyone in a group may tap its link.
    pub fn own_moves(&self, score: Score) -> Option<&str> {
        self.challenger.as_ref().filter(|_| score.daily.is_none()).map(|entry| &*entry.moves)
    }

    /// Who won. Two losses are a draw.
    pub fn verdict(&self, own: Score, rival: Score) -> String {
        let tries = |score: Score| if score.is_won() { score.tries } else { usize::MAX };
        match tries(own).cmp(&tries(rival)) {
            Ordering::Less => format!("{} venceu o duelo!", self.names()[0]),
            Ordering::Equal => "O duelo empatou.".into(),
            Ordering::Greater => format!("{} venceu o duelo.", self.names()[1]),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary::{seeded, text_of};
    use crate::testing::{MISSES, game};

    fn duel(name: &str) -> Duel {
        Duel { rival: Entry::new(name, "termo".into()), challenger: None }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn any_name_comes_back_from_a_link(name in text_of(&["Zé", ":", ".", " ", "/", "🙂", "???"])) {
            let answer = Duel { challenger: Some(duel("Bia").rival), ..duel(&name) };
            for duel in [duel(&name), answer] {
                prop_assert_eq!(Duel::take(&mut Link::new(&(duel.path() + ")."))), Ok(Some(duel)));
            }
        }
    }

    #[test]
    fn a_cut_entry_is_refused() {
        let path = duel("Ana").path();
        for length in "/duelo".len()..path.len() {
            assert_eq!(Duel::take(&mut Link::new(&path[..length])), Err(DeadEnd::BadChallenge));
        }
    }

    #[test]
    fn a_name_is_one_short_line() {
        assert_eq!(tidy_name(" Ana\n\u{202e}Lu "), "AnaLu");
        assert_eq!(tidy_name(&"ã".repeat(21)), "ã".repeat(20));
    }

    #[test]
    fn fewer_tries_win_and_any_win_beats_a_loss() {
        let misses = |count: usize| MISSES[..count].join(" ");
        let [quick, slow, lost] = ["termo".into(), misses(5) + " termo", misses(6)]
            .map(|guesses| game("termo", &guesses).score());
        assert_eq!(duel("Ana").verdict(quick, slow), "Você venceu o duelo!");
        assert_eq!(duel("Ana").verdict(lost, slow), "Ana venceu o duelo.");
        assert_eq!(duel("").verdict(slow, quick), "Seu rival venceu o duelo.");
        assert_eq!(duel("").verdict(lost, lost), "O duelo empatou.");
    }

    #[test]
    fn an_answer_gives_back_the_challengers_game_unless_it_is_a_daily() {
        let entry = |moves: &str| Entry::new("", moves.into());
        let duel = Duel { rival: entry("5"), challenger: Some(entry("9,5")) };
        let score = crate::testing::round(5, None, &[]).score();
        assert_eq!(duel.own_moves(score), Some("9,5"));
        assert_eq!(duel.own_moves(Score { daily: Some(score.began), ..score }), None);
    }
}
