use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::duel::Duel;
use rules::panel::{Panel, Scene};
use rules::score::Score;

use crate::platform::dom::has_open_dialog;
use crate::services::Services;

/// Time for the last guess to show before a dialog covers it.
const PAUSE_MILLIS: u32 = 900;

/// Opens a duel's two games side by side, as soon as that spoils nothing.
pub fn follow_duel(services: Services, game: impl Fn() -> Option<(Duel, Scene, Score)> + 'static) {
    Effect::new(move |shown: Option<Option<Duel>>| {
        let (duel, scene, _) = game().filter(|(.., score)| score.is_over())?;
        if shown.flatten().as_ref() != Some(&duel) {
            let hash = services.host.hash();
            spawn_local(async move {
                services.host.sleep(PAUSE_MILLIS).await;
                if services.host.hash() == hash && !has_open_dialog() {
                    services.open_panel(Panel::Duel, &scene);
                }
            });
        }
        Some(duel)
    });
}
