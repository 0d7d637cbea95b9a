//! Which of the site's screens a hash is for.

use crate::link::Link;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Number,
    Word,
    Today,
    History,
}

impl Page {
    pub const TODAY_HASH: &str = "#/hoje";
    pub const HISTORY_HASH: &str = "#/historico";

    pub fn is_game(self) -> bool {
        matches!(self, Self::Number | Self::Word)
    }

    /// As `index.html` has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::Word => "word",
            Self::Today => "today",
            Self::History => "history",
        }
    }

    /// Any unknown hash is the number game's, so every hash leads somewhere.
    pub fn of(hash: &str) -> Self {
        let mut link = Link::new(hash);
        let page = [("palavra", Self::Word), ("hoje", Self::Today), ("historico", Self::History)]
            .into_iter()
            .find(|(keyword, _)| link.skip(keyword));
        page.map_or(Self::Number, |(_, page)| page)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_part_chooses_the_page() {
        let hashes = ["", "#/palavrao", "#/Palavra/2", Page::TODAY_HASH, Page::HISTORY_HASH];
        use Page::*;
        assert_eq!(hashes.map(Page::of), [Number, Number, Word, Today, History]);
    }

    #[test]
    fn the_html_knows_each_page_by_its_name() {
        let html = include_str!("../../index.html");
        for page in [Page::Number, Page::Word, Page::Today, Page::History] {
            assert!(html.contains(&format!("data-page=\"{}\"", page.name())), "{page:?}");
        }
    }
}
