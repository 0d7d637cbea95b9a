use leptos::prelude::*;
use rules::turma::Role;

use super::naming::{ClaimButton, OwnNameForm};
use super::state::use_turmas;
use crate::platform::dom;
use crate::records::use_records;
use crate::services::use_services;
use crate::ui::Text;

/// One field, and one button that joins and starts the first game.
#[component]
pub fn Invitation() -> impl IntoView {
    let (services, records, turmas) = (use_services(), use_records(), use_turmas());
    let name = move || turmas.shown.get().map(|turma| turma.name()).unwrap_or_default();
    let has_left = move || turmas.role() == Some(Role::Left);
    let occasion = move || {
        let (turma, link) = (turmas.shown.get(), turmas.link.get());
        match turma.zip(link).and_then(|(turma, (sender, _))| turma.name_of(sender?)) {
            _ if has_left() => "Você saiu da turma".into(),
            Some(sender) => format!("{sender} convida você para a turma"),
            None => "Convite para a turma".into(),
        }
    };
    let first_game = move || records.first_daily(turmas.table.read().as_ref()?);
    let then = move || match first_game() {
        Some(daily) => format!("e jogar {}", daily.game_name()),
        None => "com os seus jogos de hoje".into(),
    };
    let start = Callback::new(move |()| match first_game() {
        Some(daily) => services.platform.go_to(&daily.hash()),
        None => dom::close_dialogs(),
    });

    view! {
        <section class="invitation">
            <header class="hero">
                <p class="aside" translate="no">
                    <Text text=occasion />
                </p>
                <h1 translate="no">
                    <Text text=name />
                </h1>
                <p>"Jogos de adivinhar a cada dia, e um placar da semana."</p>
            </header>
            <OwnNameForm name=untrack(|| services.store.name()) on_done=start>
                <button class="primary two-lines">
                    "ENTRAR NA TURMA " <small>
                        <Text text=then />
                    </small>
                </button>
            </OwnNameForm>
        </section>
        <Show when=move || !has_left()>
            <div class="offer">"Seu nome já está aqui?" <ClaimButton on_done=start /></div>
        </Show>
    }
}
