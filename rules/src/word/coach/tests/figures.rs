//! What the review calls ordinary. With `--nocapture` this prints the quartiles of `docs/coach.md`.

use super::games::heeding_clues;
use super::reviewed;
use crate::testing::lexicon;
use crate::word::boards::Boards;
use crate::word::coach::highlights::{USUAL_LUCK, USUAL_SKILL, figures};

const GAMES: usize = 150;

#[test]
fn most_games_get_the_usual_figures_on_any_number_of_boards() {
    let list = lexicon().answers();
    for boards in Boards::ALL {
        let games = heeding_clues(list, list, boards, GAMES as u32);
        let figures = games.iter().map(|game| figures(&reviewed(game)).unwrap());
        let (skill, luck): (Vec<_>, Vec<_>) = figures.map(|it| (it.skill, it.luck)).unzip();
        for (mut values, [low, high]) in [(skill, USUAL_SKILL), (luck, USUAL_LUCK)] {
            values.sort();
            let quartiles = [1, 2, 3].map(|quarter| values[quarter * GAMES / 4]);
            let within = values
                .iter()
                .filter(|value| (low..=high).contains(value))
                .count();
            println!("{boards:?}: quartiles {quartiles:?}, {within} from {low} to {high}");
            assert!(2 * within > GAMES && (low..=high).contains(&quartiles[1]));
        }
    }
}
