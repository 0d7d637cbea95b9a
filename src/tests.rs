//! The app as players meet it, on the fake platform.

/// What needs typing, clicks or a page that stays open. The wasm suite runs these.
#[cfg(target_arch = "wasm32")]
mod browser {
    mod duels;
    mod known_answers;
    mod settings;
    mod today;
    mod turma;

    mod number {
        mod detective;
        mod focus;
        mod liar;
        mod modes;
        mod rounds;
        mod screens;
        mod two_tabs;
    }

    mod word {
        mod days;
        mod play;
        mod saving;
        mod typing;
        mod waiting;
    }
}

/// What the pages show of what is stored. Plain `cargo test` runs these.
#[cfg(not(target_arch = "wasm32"))]
mod rendered {
    mod frames;
    mod layers;
    mod pages;
    mod released;
    mod reviews;
    mod statistics;
    mod streaks;
    mod transfer;
}
