//! The programs as players meet them: rendered, on the fake platform, sharing a page.

mod frames;
mod layers;
mod released;
mod tab;

mod number {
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

mod history {
    mod duels;
    mod reviews;
    mod settings;
    mod statistics;
    mod today;
    mod transfer;
    mod turma;
}
