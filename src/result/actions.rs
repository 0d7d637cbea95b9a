use leptos::html::Div;
use leptos::prelude::*;
use rules::links::Place;
use rules::number::Rules;
use rules::stats::NextStep;
use rules::turma::points;
use rules::{AnyGame, Day, Mode, PuzzleKind};

use crate::platform::dom;
use crate::records::use_records;
use crate::services::use_services;
use crate::statistics::keep_history_safe;
use crate::turma::{OthersLine, ShareDay};
use crate::ui::{DuelButton, Icon, Keyed, Panel, PanelButton, ShareOutcome, ShareState, icon};

/// After a free game, NOVA PARTIDA is the main action, and these are the quiet ones.
#[component]
pub fn Actions(game: AnyGame) -> impl IntoView {
    let sharing = ShareState::new();
    keep_history_safe(|| true);

    // Detetive's result has its whole deduction already.
    let has_review = game.score().tries > 0 && game.mode().rules() != Some(Rules::Detective);
    let share = match game.mode().kind() {
        PuzzleKind::Free => view! {
            <DuelButton game sharing class="quiet">
                "COMPARTILHAR"
            </DuelButton>
        }
        .into_any(),
        _ => view! { <MainActions game sharing /> }.into_any(),
    };
    view! {
        {share}
        {has_review
            .then(|| {
                view! {
                    <PanelButton panel=Panel::Review class="quiet">
                        "ANALISAR"
                    </PanelButton>
                }
            })}
        <ShareOutcome sharing />
    }
}

/// After a daily or a challenge. For a member of a turma, COMPARTILHAR after today's daily sends
/// the whole day's post. In any other case it sends this game as a duel.
#[component]
fn MainActions(game: AnyGame, sharing: ShareState) -> impl IntoView {
    let store = use_services().store;
    let records = use_records();
    let dailies = records.dailies;
    let mode = game.mode();
    let score = game.score();
    let game = StoredValue::new(game);

    let post_day = move || {
        dailies
            .read()
            .day_of_post(&game.read_value())
            .filter(|_| records.is_in_turma())
    };
    let step = move || {
        let has_rivals = !store.duels().rivals(&game.read_value().id()).is_empty();
        dailies
            .read()
            .step_after(&game.read_value(), has_rivals, records.is_in_turma())
    };
    let has_no_points =
        move || records.is_in_turma() && Mode::DAILIES.contains(&mode) && points(score).is_none();

    let platform = use_services().platform;
    let row = NodeRef::<Div>::new();
    row.on_load(move |_| {
        if !dom::has_open_dialog() {
            dom::focus_first_child(platform, row);
        }
    });
    let buttons = move |(step, post_day): (NextStep, Option<Day>)| {
        let class = if step == NextStep::Share {
            "primary"
        } else {
            "secondary"
        };
        let share = match post_day {
            Some(day) => view! { <ShareDay day sharing class /> }.into_any(),
            None => view! {
                <DuelButton game=game.get_value() sharing class>
                    <Icon path=icon::SHARE />
                    "COMPARTILHAR"
                </DuelButton>
            }
            .into_any(),
        };
        view! {
            <StepButton step after=mode />
            {share}
        }
    };
    view! {
        <Show when=has_no_points>
            <p class="aside">"Jogo de dia passado não vale pontos na turma."</p>
        </Show>
        {score.daily.map(|day| view! { <OthersLine mode day /> })}
        <div class="lead" node_ref=row>
            <Keyed value=move || Some((step(), post_day())) children=buttons />
        </div>
        <Show when=move || post_day().is_some()>
            <DuelButton game=game.get_value() sharing class="quiet">
                "DESAFIAR"
            </DuelButton>
        </Show>
    }
}

#[component]
fn StepButton(step: NextStep, after: Mode) -> impl IntoView {
    let today = use_services().today.get();
    let play = |daily: Mode, when| {
        format!(
            "JOGAR {} DE {when}",
            daily.in_sentence().to_ascii_uppercase()
        )
    };
    let (href, text) = match step {
        NextStep::Share => return ().into_any(),
        NextStep::Duel => {
            return view! {
                <PanelButton panel=Panel::Duel class="primary">
                    "VER QUEM VENCEU"
                </PanelButton>
            }
            .into_any();
        }
        NextStep::Play(daily, day) if day != today => {
            (daily.hash_of_day(day), play(daily, "ONTEM"))
        }
        NextStep::Play(daily, day) if daily == after => {
            (daily.hash_of_day(day), play(daily, "HOJE"))
        }
        NextStep::Play(daily, _) => (
            daily.hash(),
            format!("JOGAR {}", daily.game_name().to_ascii_uppercase()),
        ),
        NextStep::Today => (Place::Today.hash(), "VER MEU DIA".into()),
    };
    view! {
        <a class="button primary" href=href>
            {text}
        </a>
    }
    .into_any()
}
