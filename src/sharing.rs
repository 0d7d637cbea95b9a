//! What COMPARTILHAR hands out.

use rules::AnyGame;
use rules::links::Duel;
use rules::settings::{CONTRAST, SHARE_IN_WORDS};
use rules::share::{Post, Style, challenge_text};

use crate::services::Services;

pub fn post_style(services: Services) -> Style {
    let Services {
        platform, store, ..
    } = services;
    match store
        .setting(CONTRAST)
        .is_high(platform.device().asks_for_contrast())
    {
        _ if store.setting(SHARE_IN_WORDS) => Style::InWords,
        true => Style::HighContrast,
        false => Style::Plain,
    }
}

/// A result, with the link that lets a friend try to beat it and the rivals met. Whoever picked the
/// answer sends the puzzle alone.
pub fn duel_text(services: Services, game: &AnyGame) -> String {
    let duels = services.store.duels();
    let spellings = services.store.spellings(&game.id());
    let link = |duel| services.link_to(&game.hash(&spellings, duel));
    if game.score().is_own_pick() {
        return challenge_text(game.mode(), &link(Duel::default()));
    }
    let mut duel = duels.rivals(&game.id());
    duel.0
        .insert(0, game.entry(&duels.name(), Some(duels.tag_for_link())));
    Post::of_game(game.clone()).text(post_style(services), &link(duel))
}
