//! Whoever has seen the answer has finished that game.

use std::collections::BTreeSet;

use rules::Standing;
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::testing::Tab;

/// A link without the games in it, which is the same for everyone who has its puzzle.
fn puzzle_of(link: &str) -> String {
    link.split("/duelo").next().unwrap().into()
}

struct Player {
    tab: Tab,
    /// The puzzles whose answers this device has shown, and that it had not won.
    shown: BTreeSet<String>,
}

impl Player {
    /// Sends the finished game on screen.
    fn share(&mut self, chat: &mut Vec<String>) {
        let link = self.tab.shared_hash();
        if !self.tab.game().unwrap().score().is_won() {
            self.shown.insert(puzzle_of(&link));
        }
        chat.push(link);
    }
}

#[test]
fn in_any_order_no_device_records_a_win_in_a_puzzle_whose_answer_it_has_shown() {
    let mut tries_on_shown_answers = 0;
    for seed in 0..5 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut players = [0, 1].map(|skipped| {
            let tab = Tab::open("#/desafio");
            (0..skipped * 1000).for_each(|_| _ = tab.platform.random_below(2));
            Player {
                tab,
                shown: BTreeSet::new(),
            }
        });
        let mut chat = Vec::new();

        for step in 0..30 {
            random.shuffle(&mut players);
            let [player, other] = &mut players;
            match random.u8(0..8) {
                0 => {
                    chat.push(player.tab.pick(random.choice(["amora", "237"]).unwrap()));
                    player.shown.extend(chat.last().cloned());
                }
                1 => {
                    player.tab.visit("#/palavra");
                    player.tab.give_up();
                    player.share(&mut chat);
                    player.tab.click("NOVA PARTIDA");
                }
                2 => {
                    player.tab.visit(
                        random
                            .choice(["#/palavra/diaria/24", "#/numero/diaria/24"])
                            .unwrap(),
                    );
                    player.tab.win();
                    player.share(&mut chat);
                }
                // A win of the other device is its own, so only what it gave up or picked is
                // checked here.
                3 => {
                    player.tab.import(&other.tab.export());
                    player.shown.retain(|puzzle| other.shown.contains(puzzle));
                }
                _ => {
                    let Some(link) = random.choice(&chat).cloned() else {
                        continue;
                    };
                    player.tab.visit(&link);
                    if player.tab.screen().button("SÓ OLHAR").is_some() && random.bool() {
                        ["SÓ OLHAR", "DESISTIR E VER", "Fechar"]
                            .into_iter()
                            .for_each(|name| player.tab.click(name));
                        player.share(&mut chat);
                    }
                    player.tab.win();
                    if player.shown.contains(&puzzle_of(&link)) {
                        tries_on_shown_answers += 1;
                        let standing = player.tab.game().unwrap().score().standing;
                        assert_ne!(standing, Standing::Won, "seed {seed}, step {step}: {link}");
                    }
                }
            }
        }
    }
    assert!(tries_on_shown_answers > 15, "{tries_on_shown_answers}");
}
