//! Which files each game loads, by how their names start.

use anyhow::{Result, ensure};

use crate::size::Size;

pub const WORD_LISTS: &str = "words-";
const PAGE: &[&str] = &["index.html"];
/// Every first visit fetches these too, but play does not wait for them.
const FOR_INSTALLING: &[&str] = &["app.webmanifest", "sw.js", "icons/icon.svg", "icons/icon-192"];

pub const GAMES: [Game; 2] = [
    Game { name: "number", code: "number-", data: &[], budget: 160_000 },
    Game { name: "word", code: "word-", data: &[WORD_LISTS], budget: 185_000 },
];

pub struct Game {
    pub name: &'static str,
    code: &'static str,
    data: &'static [&'static str],
    /// For the whole first load, in bytes with brotli.
    pub budget: u64,
}

impl Game {
    pub fn before_play(&self, files: &[(&str, Size)]) -> Size {
        total(files, &[PAGE, &[self.code]].concat())
    }

    pub fn first_load(&self, files: &[(&str, Size)]) -> Size {
        total(files, &[PAGE, &[self.code], self.data, FOR_INSTALLING].concat())
    }

    pub fn check_budget(&self, files: &[(&str, Size)]) -> Result<()> {
        let excess = self.first_load(files).brotli.saturating_sub(self.budget);
        ensure!(excess == 0, "the {} game's first load is {excess} bytes over budget", self.name);
        Ok(())
    }
}

pub fn total(files: &[(&str, Size)], prefixes: &[&str]) -> Size {
    let is_counted = |name: &str| prefixes.iter().any(|prefix| name.starts_with(prefix));
    files.iter().filter(|(name, _)| is_counted(name)).map(|&(_, size)| size).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(name: &str, brotli: u64) -> (&str, Size) {
        (name, Size { brotli, ..Size::default() })
    }

    #[test]
    fn a_game_counts_the_shared_files_and_its_own() {
        let files = [
            file("index.html", 1),
            file("sw.js", 10),
            file("number-0.wasm", 100),
            file("word-0.wasm", 1_000),
            file("words-0.txt", 10_000),
            file("history-0.wasm", 100_000),
            file("meanings-0.txt", 100_000),
            file("icons/icon-512.png", 100_000),
        ];
        assert_eq!(GAMES.map(|game| game.before_play(&files).brotli), [101, 1_001]);
        assert_eq!(GAMES.map(|game| game.first_load(&files).brotli), [111, 11_011]);
    }

    #[test]
    fn one_byte_over_the_budget_fails() {
        let pass = |bytes| GAMES.map(|game| game.check_budget(&[file("sw.js", bytes)]).is_ok());
        assert_eq!(pass(160_000), [true, true]);
        assert_eq!(pass(160_001), [false, true]);
        assert_eq!(pass(185_001), [false, false]);
    }
}
