//! The app as players meet it: rendered, on the fake platform.

mod duels;
mod frames;
mod layers;
mod released;
mod reviews;
mod settings;
mod statistics;
mod streaks;
mod tab;
mod today;
mod transfer;
mod turma;

mod number {
    mod detective;
    mod liar;
    mod modes;
    mod rounds;
    mod screens;
}

mod word {
    mod days;
    mod play;
    mod saving;
    mod waiting;
}
