//! "Qual é o número?": guess a number that a rand API drew. Start reading at `game.rs`.

mod api;
mod ending;
mod game;
mod guess_form;
mod layout;
mod new_game_button;
mod range_left;
mod seven_segment_display;
mod status_text;
mod tries;

pub use api::RandApi;
pub use ending::Ending;
pub use game::NumberGame;
pub use guess_form::GuessForm;
pub use layout::{RoundScore, SourceBadge};
pub use new_game_button::NewGameButton;
pub use range_left::RangeLeft;
pub use seven_segment_display::SevenSegmentDisplay;
pub use status_text::StatusText;
pub use tries::Tries;
