//! Finished games that travel in a puzzle's link, for friends to beat.
//!
//! A link goes to a whole group, so it cannot say which game is the reader's. The device's saves
//! do.

use itertools::Itertools;

use super::Link;
use crate::Score;
use crate::codes::{from_base64, to_base64};
use crate::collection::Collection;

/// Each line is a puzzle's id, then the codes of its rivals' games.
pub const RIVALS: Collection = Collection::of_notes("palpite.rivals");

/// In characters.
pub const NAME_LIMIT: usize = 20;
/// How many other players' games a device keeps for one puzzle.
const RIVALS_LIMIT: usize = 8;
const KEYWORD: &str = "duelo";
/// Ends every entry, so that a cut one is noticed and no code ends in punctuation.
const END: char = '.';
// The hard-mode flag and the tag are encoded as control characters after the name. `tidy_name`
// removes control characters, so they cannot be confused with the name.
const HARD: char = '\u{1}';
const TAG_DIGITS: std::ops::RangeInclusive<char> = '\u{10}'..='\u{1f}';

/// One player's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Empty if they gave none.
    pub name: String,
    /// The guesses, as that game writes them.
    pub moves: String,
    pub is_hard: bool,
    /// A random id of the sending device. It tells apart two players who made the same guesses.
    pub tag: Option<u16>,
}

impl Entry {
    pub fn new(name: &str, moves: String) -> Self {
        Self {
            name: tidy_name(name),
            moves,
            is_hard: false,
            tag: None,
        }
    }

    /// Whether this came from the device whose game is `own`. An older release passes a game on
    /// without its tag, and the player may have had no name yet.
    fn is_own(&self, own: &Self) -> bool {
        let is_same_player = match self.tag {
            Some(_) => self.tag == own.tag || (!self.name.is_empty() && self.name == own.name),
            None => self.name.is_empty() || self.name == own.name,
        };
        self.moves == own.moves && is_same_player
    }

    fn is_copy_of(&self, other: &Self) -> bool {
        let tags = self.tag.zip(other.tag);
        self.moves == other.moves
            && tags.map_or(self.name == other.name, |(this, that)| this == that)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        let text = from_base64(code)?;
        let (name, moves) = text.strip_suffix(END)?.rsplit_once(':')?;
        let digits = name.chars().filter(|digit| TAG_DIGITS.contains(digit));
        let tag = digits
            .map(|digit| digit as u16 % 16)
            .reduce(|tag, digit| tag << 4 | digit);
        Some(Self {
            is_hard: name.contains(HARD),
            tag,
            ..Self::new(name, moves.into())
        })
    }

    pub fn code(&self) -> String {
        let mut name = self.name.clone();
        if self.is_hard {
            name.push(HARD);
        }
        if let Some(tag) = self.tag {
            name.extend([12, 8, 4, 0].map(|shift| char::from(0x10 + (tag >> shift) as u8 % 16)));
        }
        to_base64(&format!("{name}:{}{END}", self.moves))
    }
}

/// Trims and shortens a name, and removes control, line-break and text-direction characters. A name
/// with only invisible characters becomes empty.
pub fn tidy_name(name: &str) -> String {
    let is_harmless = |c: &char| {
        !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name = name
        .trim_start_matches(is_invisible)
        .chars()
        .filter(is_harmless)
        .take(NAME_LIMIT);
    String::from_iter(name).trim().into()
}

/// Spaces, marks with no letter, the Braille blank, and Unicode's default ignorable code points.
fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || matches!(character as u32,
            0xad | 0x300..=0x36f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f
            | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164 | 0xfe00..=0xfe0f
            | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff)
}

/// Games of one puzzle: the latest first, and the one that began the duel last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Duel(pub Vec<Entry>);

impl Duel {
    /// Reads what may follow a puzzle in its link. `None` if that is damaged.
    pub fn take(link: &mut Link) -> Option<Self> {
        let mut entries = Vec::new();
        if link.skip(KEYWORD) {
            entries.push(Entry::from_code(&link.take_code()?)?);
            while let Some(code) = link.take_code() {
                entries.push(Entry::from_code(&code)?);
            }
        }
        Some(Self(entries))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn path(&self) -> String {
        if self.is_empty() {
            String::new()
        } else {
            format!("/{KEYWORD}/{}", self.codes("/"))
        }
    }

    pub fn codes(&self, separator: &str) -> String {
        self.0.iter().map(Entry::code).join(separator)
    }

    /// Adds the games in `link` to these rivals, skipping duplicates and this device's `own` game.
    pub fn meet(mut self, link: &Self, own: Option<&Entry>) -> Self {
        let known = self.0.clone();
        for entry in link.0.iter().rev() {
            let is_own = own.is_some_and(|own| entry.is_own(own));
            if !is_own && !known.iter().any(|other| entry.is_copy_of(other)) {
                self.0.insert(0, entry.clone());
            }
            // If this game was first seen without a name, take the name that it has now.
            let unnamed = self
                .0
                .iter_mut()
                .filter(|other| other.name.is_empty() && entry.is_copy_of(other));
            unnamed.for_each(|other| other.name.clone_from(&entry.name));
        }
        while self.0.len() > RIVALS_LIMIT {
            self.drop_oldest_answer();
        }
        self
    }

    /// Drops the oldest reply. The game that began the duel is kept while there are three or more
    /// games, because its sender's device uses it to find its own saved game.
    pub fn drop_oldest_answer(&mut self) {
        match self.0.len() {
            count @ 3.. => _ = self.0.remove(count - 2),
            _ => _ = self.0.pop(),
        }
    }

    /// Whoever sent the link, if they gave a name.
    pub fn sender(&self) -> Option<&str> {
        Some(self.0.first()?.name.as_str()).filter(|name| !name.is_empty())
    }

    pub fn name(&self, place: usize) -> String {
        match self.0.get(place) {
            Some(entry) if !entry.name.is_empty() => entry.name.clone(),
            _ if self.0.len() == 1 => "Seu rival".into(),
            _ => format!("Rival {}", self.0.len() - place),
        }
    }

    /// The best of the rivals' `scores`.
    pub fn score_to_beat(&self, scores: &[Score]) -> Option<String> {
        let (place, score) = scores
            .iter()
            .enumerate()
            .min_by_key(|(_, score)| rank(**score))?;
        Some(match score.is_won() {
            true => format!("{} acertou {}", self.name(place), score.in_tries()),
            false if scores.len() == 1 => {
                format!("{} {}", self.name(place), score.text().to_ascii_lowercase())
            }
            false => "Ninguém acertou ainda".into(),
        })
    }

    /// Says who won, among the rivals and the player. All losses rank equally. A player who picked
    /// the answer did not compete, and is told the best rival's score instead.
    pub fn verdict(&self, own: Score, rivals: &[Score]) -> String {
        if own.is_own_pick() {
            return self
                .score_to_beat(rivals)
                .unwrap_or("Ninguém respondeu ainda".into())
                + ".";
        }
        let best = rivals.iter().chain([&own]).map(|&score| rank(score)).min();
        let winners = (0..rivals.len()).filter(|&place| Some(rank(rivals[place])) == best);
        let names = Vec::from_iter(winners.map(|place| self.name(place)));
        match &names[..] {
            [] => "Você venceu o desafio!".into(),
            _ if Some(rank(own)) == best => "Deu empate!".into(),
            [name] => format!("{name} venceu o desafio."),
            _ => format!("Empate na frente: {}.", names.join(", ")),
        }
    }
}

/// Lower is better.
fn rank(score: Score) -> usize {
    if score.is_won() {
        score.tries
    } else {
        usize::MAX
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    use crate::arbitrary::{seeded, text_of};
    use crate::testing::{MISSES, game};

    fn entry(name: &str, tag: Option<u16>) -> Entry {
        Entry {
            tag,
            ..Entry::new(name, "termo".into())
        }
    }

    fn duel(names: &[&str]) -> Duel {
        Duel(names.iter().map(|name| entry(name, None)).collect())
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn any_entry_comes_back_from_a_link(
            name in text_of(&["Zé", ":", ".", " ", "/", "🙂", "???", "\u{1}"]), is_hard: bool, tag: Option<u16>,
        ) {
            let own = Entry { is_hard, ..entry(&name, tag) };
            for duel in [Duel(vec![own.clone()]), Duel(vec![own, entry("Bia", None), entry("", None)])] {
                prop_assert_eq!(Duel::take(&mut Link::new(&(duel.path() + ").😀"))), Some(duel));
            }
        }
    }

    #[test]
    fn a_release_that_knows_no_marks_reads_the_same_name_and_moves() {
        let code = Entry {
            is_hard: true,
            ..entry("Ana", Some(0xbeef))
        }
        .code();
        let text = from_base64(&code).unwrap();
        assert_eq!(text.replace(char::is_control, ""), "Ana:termo.");
    }

    #[test]
    fn a_cut_entry_is_refused() {
        let path = duel(&["Ana"]).path();
        for length in "/duelo".len()..path.len() {
            assert_eq!(Duel::take(&mut Link::new(&path[..length])), None);
        }
    }

    #[test]
    fn a_name_is_one_short_visible_line() {
        assert_eq!(tidy_name(" Ana\n\u{202e}Lu "), "AnaLu");
        assert_eq!(tidy_name(&"ã".repeat(21)), "ã".repeat(20));
        assert_eq!(tidy_name("\u{200b}\u{3164} \u{2800}\u{fe0f}\u{ad}"), "");
        assert_eq!(tidy_name("👩‍💻❤️"), "👩‍💻❤️");
    }

    #[test]
    fn fewer_tries_win_and_any_win_beats_a_loss() {
        let misses = |count: usize| MISSES[..count].join(" ");
        let [quick, slow, lost] = ["termo".into(), misses(5) + " termo", misses(6)]
            .map(|guesses| game("termo", &guesses).score());
        for (names, own, rivals, verdict) in [
            (&["Ana"][..], quick, &[slow][..], "Você venceu o desafio!"),
            (&["Ana"], lost, &[slow], "Ana venceu o desafio."),
            (&[""], slow, &[quick], "Seu rival venceu o desafio."),
            (&[""], lost, &[lost], "Deu empate!"),
            (&["", ""], slow, &[quick, lost], "Rival 2 venceu o desafio."),
            (
                &["Bia", "Ana"],
                slow,
                &[quick, quick],
                "Empate na frente: Bia, Ana.",
            ),
        ] {
            assert_eq!(duel(names).verdict(own, rivals), verdict);
        }
    }

    #[test]
    fn only_this_devices_own_game_is_no_rival() {
        for (sent, own, is_rival) in [
            (entry("", Some(1)), entry("Ana", Some(1)), false),
            (entry("", Some(2)), entry("", Some(1)), true),
            (entry("", Some(2)), entry("", None), true),
            (entry("Ana", Some(2)), entry("Ana", Some(1)), false),
            (entry("Ana", None), entry("Ana", Some(1)), false),
            (entry("Ana", None), entry("", None), true),
            (entry("", None), entry("Ana", Some(1)), false),
            (
                Entry::new("Ana", "aulastermo".into()),
                entry("Ana", None),
                true,
            ),
        ] {
            let rivals = Duel::default().meet(&Duel(vec![sent.clone()]), Some(&own));
            assert_eq!(
                rivals.0.len(),
                usize::from(is_rival),
                "{sent:?} for {own:?}"
            );
        }
    }

    #[test]
    fn a_game_that_lost_its_tag_on_the_way_is_still_one_rival() {
        let [with_tag, without] = [Some(1), None].map(|tag| Duel(vec![entry("", tag)]));
        assert_eq!(without.clone().meet(&with_tag, None), without);
        assert_eq!(with_tag.clone().meet(&without, None), with_tag);
    }

    #[test]
    fn a_rival_who_adds_a_name_gets_it_and_an_old_link_does_not_take_it_away() {
        let [unnamed, named] = ["", "Ana"].map(|name| Duel(vec![entry(name, Some(1))]));
        assert_eq!(
            unnamed.clone().meet(&named, None).meet(&unnamed, None),
            named
        );
    }

    #[test]
    fn rivals_add_up_once_each_and_the_challenger_is_never_dropped() {
        let mut rivals = Duel::default();
        for name in "ABCDEFGHIJ".chars().map(String::from) {
            rivals = rivals
                .meet(&duel(&[&name]), None)
                .meet(&duel(&[&name, "A"]), None);
        }
        assert_eq!(rivals, duel(&["J", "I", "H", "G", "F", "E", "D", "A"]));
    }
}
