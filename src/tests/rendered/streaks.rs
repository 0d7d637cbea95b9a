//! Streaks, through storage, edits and imports.

use leptos::prelude::*;
use proptest::prelude::*;
use rules::stats::{StartingBalance, Streak};
use rules::testing::noon;
use rules::word::Boards;
use rules::{Day, Mode, PuzzleKind, Standing};

use crate::storage::backup;
use crate::testing::Tab;

const DAILY: &str = "#/palavra/diaria";
const GAMES: [Mode; 2] = [
    Mode::USUAL_DAILY,
    Mode::Word(Boards::Two, PuzzleKind::Daily),
];

fn bring(tab: &Tab, daily: Mode, games: usize, streak: usize) {
    let earlier = tab.store().balances(daily).latest();
    let typed = [games.to_string(), streak.to_string()];
    let balance = StartingBalance::from_typed(
        [&typed[0], "", &typed[1], ""],
        [""; 10],
        earlier,
        tab.platform.now(),
    );
    tab.store().set_starting_balance(daily, balance.unwrap());
}

#[test]
fn a_loss_on_the_day_that_a_streak_is_brought_holds_nothing_back() {
    let tab = Tab::open(DAILY);
    tab.give_up();
    bring(&tab, GAMES[0], 400, 400);
    tab.win_days("#/palavra/2/diaria", [25]);
    assert_eq!(tab.figures(["day-streak", "day-record"]), ["401", "401"]);
}

#[test]
fn only_changing_the_streak_moves_it_and_raising_it_lowers_no_record() {
    let tab = Tab::open(DAILY);
    bring(&tab, GAMES[0], 400, 400);
    tab.win_days(DAILY, (25..30).chain([33]));
    for (games, streak, figures) in [
        (500, 400, ["1", "405"]),
        (500, 401, ["402", "405"]),
        (500, 3, ["4", "5"]),
    ] {
        bring(&tab, GAMES[0], games, streak);
        assert_eq!(tab.figures(["streak", "record"]), figures);
    }
}

#[test]
fn a_late_win_stands_over_another_devices_loss() {
    let tab = Tab::open(DAILY);
    let loser = Tab::open(DAILY);
    loser.play("aulas");
    loser.give_up();
    tab.win_days(DAILY, [23, 24]);
    tab.win_days("#/palavra/diaria/25", [26]);
    tab.win_days(DAILY, [26]);
    assert_eq!(
        tab.import(&loser.export()),
        "Nenhuma partida nova. Já estavam aqui: 1."
    );
    assert_eq!(tab.figures(["streak"]), ["4"]);

    assert_eq!(
        loser.import(&tab.export()),
        "3 partidas adicionadas. Com resultado melhor que o daqui: 1."
    );
    assert_eq!(
        (
            backup::export(loser.store()).results().len(),
            loser.figures(["games"])
        ),
        (4, ["4".into()])
    );
}

#[derive(Clone, Copy, Debug)]
enum Act {
    Play {
        game: usize,
        is_late: bool,
        standing: Standing,
    },
    /// Never less than before.
    Bring { game: usize, more: usize },
}

fn acts() -> impl Strategy<Value = Act> {
    let standing =
        prop::sample::select(&[Standing::Won, Standing::Won, Standing::Lost, Standing::Open][..]);
    prop_oneof![
        6 => (0..2usize, any::<bool>(), standing).prop_map(|(game, is_late, standing)| Act::Play { game, is_late, standing }),
        1 => (0..2usize, 0..3usize).prop_map(|(game, more)| Act::Bring { game, more }),
    ]
}

/// Does it on a device that knows what `tab` knows of balances, and gives that device's file.
fn done_elsewhere(tab: &Tab, act: Act, today: i32) -> String {
    match act {
        Act::Play {
            game,
            is_late,
            standing,
        } => {
            let day = today - i32::from(is_late);
            let answers = ["termo", "termocarta"][game];
            let (section, guesses) = match standing {
                Standing::Won => ("words", answers),
                Standing::Open => ("word.open", "aulas"),
                _ => ("word.losses", "aulas lost"),
            };
            let id =
                format!("d{}-{day} ", game + 1).repeat(1 + usize::from(standing == Standing::Open));
            let mut file =
                serde_json::json!({ "app": "palpite", "version": 1, "words": [], "numbers": [] });
            file[section] = [format!("{id}{today} {} 0 {answers}:{guesses}", noon(today))].into();
            file.to_string()
        }
        Act::Bring { game, more } => {
            let earlier = tab.store().balances(GAMES[game]).latest();
            let streak = (earlier.map_or(50, |it| it.brought.streak.current) + more).to_string();
            let balance =
                StartingBalance::from_typed(["", "", &streak, ""], [""; 10], earlier, noon(today))
                    .unwrap();
            serde_json::json!({ "app": "palpite", "version": 1, "words": [], "numbers": [], "brought": [balance.encode(GAMES[game])] }).to_string()
        }
    }
}

fn is_kept(tab: &Tab, day: Day) -> bool {
    let games = tab.records().dailies.get().games;
    games
        .iter()
        .any(|game| game.score().daily == Some(day) && game.score().keeps_its_day())
}

/// The day's, and each game's.
fn streaks(tab: &Tab) -> [Streak; 3] {
    let dailies = tab.records().dailies.get();
    [
        dailies.overall,
        dailies.streak_of(GAMES[0]),
        dailies.streak_of(GAMES[1]),
    ]
    .map(|run| run.streak)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn order_does_not_matter_no_record_falls_and_a_streak_at_risk_can_be_saved(days in prop::collection::vec(prop::collection::vec(acts(), 0..4), 1..10)) {
        let tab = Tab::open("#/hoje");
        let reversed = Tab::open("#/hoje");
        let mut before = streaks(&tab);
        let mut kept = Vec::new();
        for (today, acts) in (25..).zip(days) {
            [&tab, &reversed].iter().for_each(|tab| tab.go_to_day(today));
            let mut files = Vec::new();
            for act in acts {
                files.push(done_elsewhere(&tab, act, today));
                prop_assert!(!tab.import(&files[files.len() - 1]).contains("Nada mudou"));
                let now = streaks(&tab);
                prop_assert!(now.iter().zip(before).all(|(now, before)| now.best >= before.best));
                prop_assert!(now.iter().all(|game| game.current <= now[0].current && game.best <= now[0].best));
                prop_assert!(kept.iter().all(|&day| is_kept(&tab, day)));
                (before, kept) = (now, (24..=today).map(Day).filter(|&day| is_kept(&tab, day)).collect());
            }
            files.iter().rev().for_each(|file| _ = reversed.import(file));
            prop_assert_eq!(streaks(&reversed), streaks(&tab));

            let dailies = tab.records().dailies.get();
            let yesterday = Day(today - 1);
            if is_kept(&tab, yesterday.plus(-1)) && !is_kept(&tab, yesterday) {
                let run = dailies.overall;
                prop_assert!(run.streak.current > 0 && run.ended.is_none_or(|(day, _)| day < yesterday));
                prop_assert!(run.waits_on != Some(yesterday) || dailies.rescue().is_some_and(|rescue| rescue.day == yesterday));
            }
        }
    }
}
