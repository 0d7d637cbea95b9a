//! `site-sizes FOLDER` prints the sizes of a built site, and fails if a first load is over budget.

mod loads;
mod size;

use std::env;
use std::path::Path;

use anyhow::{Context, Result};
use site::Site;

use loads::{GAMES, WORD_LISTS, total};
use size::Size;

fn main() -> Result<()> {
    let folder = env::args().nth(1).context("Usage: site-sizes FOLDER")?;
    let site = Site::read(Path::new(&folder))?;
    let files = site.files().map(|(name, content)| Ok((name, Size::of(content)?)));
    let files = files.collect::<Result<Vec<_>>>()?;

    println!("{}", Size::HEADINGS);
    for (name, size) in &files {
        println!("{size}  {name}");
    }
    println!("\n{}  the word lists", total(&files, &[WORD_LISTS]));
    for game in GAMES {
        let (name, budget) = (game.name, game.budget / 1000);
        println!("{}  {name} game: page, font and code", game.before_play(&files));
        println!("{}  {name} game: whole first load (budget {budget} KB)", game.first_load(&files));
    }
    GAMES.iter().try_for_each(|game| game.check_budget(&files))
}
