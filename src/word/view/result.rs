use leptos::html::Section;
use leptos::prelude::*;

use super::challenge::{ChallengeForm, ChallengeLink};
use super::review::ReviewPage;
use crate::text::counted;
use crate::ui::{DialogButton, Look, NewGameButton, ShareButton, ShareOutcome, Sharing, live};
use crate::word::day::countdown;
use crate::word::game::Game;
use crate::word::letters::Word;
use crate::word::lexicon::Lexicon;
use crate::word::route::WordRoute;
use crate::word::state::WordState;
use crate::word::telling::{emoji_grid, summary_in_words};

#[component]
pub fn ResultScreen(state: WordState, game: Game, lexicon: &'static Lexicon) -> impl IntoView {
    let host = state.services.host;
    let screen = NodeRef::<Section>::new();
    Effect::new(move || _ = screen.get().map(|screen| screen.focus()));

    let answer = |&word: &Word| {
        let (entry, shown) = (String::from_iter(lexicon.spell(word)), lexicon.in_capitals(word));
        view! {
            <a
                href=format!("https://pt.wiktionary.org/wiki/{entry}")
                target="_blank"
                rel="noreferrer"
                aria-label=format!("{shown}, ver no dicionário")
            >
                {shown.clone()}
            </a>
        }
    };
    let score = match game.is_won() {
        true => format!("Em {}:", counted(game.guesses().len(), "tentativa")),
        false if game.boards().count() > 1 => "As palavras eram".into(),
        false => "A palavra era".into(),
    };
    let day = game.puzzle().day();
    let next_day = move || match day == Some(state.today()) {
        true => format!("Próxima diária em {}", countdown(state.now())),
        false => String::new(),
    };
    let sharing = Sharing::new(host);
    let link = host.link_to(&WordRoute::to_puzzle(game.puzzle()).hash());
    let (puzzle, reviewed) = (game.puzzle().clone(), game.clone());

    view! {
        <section node_ref=screen class="dock result" data-testid="result" data-won=game.is_won() tabindex="-1" aria-labelledby="outcome answers">
            <h2 id="outcome">{game.outcome().map(|outcome| outcome.to_string()).unwrap_or_default()}</h2>
            <p id="answers" class="answers">
                <span>{score}</span>
                {game.puzzle().answers().iter().map(answer).collect_view()}
            </p>
            <div class="actions">
                <NewGameButton on_press=move || state.new_game() />
                <ShareButton sharing label="COMPARTILHAR" class="primary" text=emoji_grid(&game, &link) />
            </div>
            <div class="actions">
                <DialogButton look=Look::Quiet label="ANALISAR" title="Análise do treinador">
                    <ReviewPage host game=reviewed.clone() lexicon />
                </DialogButton>
                <DialogButton look=Look::Quiet label="DESAFIAR" title="Desafie alguém">
                    <h3>"Com esta partida"</h3>
                    <ChallengeLink host puzzle=puzzle.clone() />
                    <h3>"Com outras palavras"</h3>
                    <ChallengeForm state />
                </DialogButton>
                <ShareButton sharing label="EM PALAVRAS" class="quiet" text=summary_in_words(&game, &link) />
            </div>
            <ShareOutcome sharing />
            <p class="aside countdown">{live(next_day)}</p>
        </section>
    }
}
