use leptos::prelude::*;

use super::help::Help;
use super::statistics::Statistics;
use crate::ui::{Appearance, DialogButton, Icon, Look, Switch, Transfer};
use crate::word::state::WordState;

#[component]
pub fn Tools(state: WordState) -> impl IntoView {
    view! {
        <div class="tools">
            <DialogButton look=Look::Icon(Icon::HELP) label="Como jogar">
                <Help />
            </DialogButton>
            <DialogButton look=Look::Icon(Icon::CHART) label="Estatísticas">
                <Statistics state />
                <Transfer backup=state.services.backup />
            </DialogButton>
            <DialogButton look=Look::Icon(Icon::SLIDERS) label="Ajustes">
                <Switch
                    label="Modo difícil"
                    hint="Com uma palavra só: cada tentativa tem de respeitar todas as pistas. Só dá para ligar antes da primeira tentativa."
                    is_on=Signal::derive(move || state.is_hard())
                    is_locked=Signal::derive(move || !state.can_change_hard_mode())
                    on_toggle=Callback::new(move |on| state.set_hard(on))
                />
                <Appearance settings=state.services.settings />
            </DialogButton>
        </div>
    }
}
