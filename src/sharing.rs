//! What COMPARTILHAR hands out.

use rules::AnyGame;
use rules::links::Duel;
use rules::settings::{CONTRAST, SHARE_IN_WORDS};
use rules::share::{Post, Style};
use rules::word::Spellings;

use crate::services::Services;

pub fn post_style(services: Services) -> Style {
    let Services { platform, store, .. } = services;
    match store.setting(CONTRAST).is_high(platform.asks_for_contrast()) {
        _ if store.setting(SHARE_IN_WORDS) => Style::InWords,
        true => Style::HighContrast,
        false => Style::Plain,
    }
}

/// A result, with the link that lets a friend try to beat it and the rivals met.
pub fn duel_text(services: Services, game: &AnyGame) -> String {
    let Services { platform, store, .. } = services;
    let own = game.entry(&store.name(), Some(store.tag_for_link()));
    let duel = Duel(own.into_iter().chain(store.rivals(&game.id()).0).collect());
    let spellings = match game {
        AnyGame::Word(game) => store.spellings(game.puzzle()),
        AnyGame::Number(_) => Spellings::default(),
    };
    let link = platform.link_to(&game.hash(&spellings, duel));
    Post::of_game(game.clone()).text(post_style(services), &link)
}
