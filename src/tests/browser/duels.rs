//! A game sent to a friend, and their answer.

use rules::links::{Duel, Entry};
use rules::settings::HARD;
use rules::testing::MISSES;
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::testing::{Tab, challenge_hash};
use crate::ui::Panel;

/// Opens on another device the link that COMPARTILHAR gives.
fn challenged_by(sender: &Tab, name: &str) -> Tab {
    sender.store().duels().set_name(name);
    Tab::open(&sender.shared_hash())
}

#[test]
fn a_word_duel_goes_there_and_back() {
    let sender = Tab::open("#/palavra/2");
    sender.play(&MISSES[..2].join(" "));
    sender.win();
    let receiver = challenged_by(&sender, "<b>Ana</b>");
    assert_eq!(receiver.answers(), sender.answers());
    assert_eq!(
        receiver.screen().text(".to-beat"),
        "<b>Ana</b> acertou em 4 de 7"
    );

    receiver.store().duels().set_name("Bia");
    receiver.win();
    assert_eq!(receiver.screen().text(".lead .primary"), "VER QUEM VENCEU");
    let duel = receiver.panel(Panel::Duel);
    assert_eq!(duel.text(".headline"), "Você venceu o desafio!");
    assert_eq!(duel.texts(".side-by-side h3"), ["Você", "<b>Ana</b>"]);

    sender.visit(&receiver.shared_hash());
    sender.wake();
    assert_eq!(sender.outcome().unwrap(), "Muito bom");
    assert_eq!(
        sender.panel(Panel::Duel).text(".headline"),
        "Bia venceu o desafio."
    );
}

#[test]
fn a_number_duel_has_the_same_secret_and_the_same_lie() {
    let sender = Tab::open("#/numero/mentiroso");
    sender.draw(40);
    sender.play("150 40");
    let receiver = challenged_by(&sender, "");
    let secret = |tab: &Tab| tab.round().secret();
    assert_eq!(secret(&receiver), secret(&sender));
    assert_eq!(
        receiver.screen().text(".to-beat"),
        "Seu rival acertou em 2 de 15"
    );
    receiver.play("1 40");
    assert_eq!(receiver.panel(Panel::Duel).text(".headline"), "Deu empate!");
    assert_eq!(
        receiver
            .panel(Panel::Duel)
            .texts(".side-by-side .aside")
            .len(),
        2
    );

    sender.visit(&receiver.shared_hash());
    sender.wake();
    assert_eq!(sender.round().tries(), [150, 40]);
}

#[test]
fn a_duel_on_a_daily_counts_as_that_daily() {
    let sender = Tab::open("#/palavra/diaria");
    sender.win();
    let receiver = challenged_by(&sender, "Ana");
    receiver.win();
    assert_eq!(receiver.screen().text("[data-testid=streak]"), "1");

    let bystander = Tab::open(&receiver.shared_hash());
    assert_eq!((bystander.rows(0).len(), bystander.outcome()), (0, None));
}

#[test]
fn a_lost_game_is_a_challenge_too() {
    let sender = Tab::against("termo");
    sender.play(&MISSES[..6].join(" "));
    assert_eq!(
        challenged_by(&sender, "Ana").screen().text(".to-beat"),
        "Ana perdeu"
    );
}

#[test]
fn a_daily_whose_duel_was_cut_leads_to_the_daily() {
    for hash in [
        "#/palavra/diaria/25/duelo/QW5hOnNlc",
        "#/numero/diaria/25/duelo/QW5hOjE",
    ] {
        let screen = Tab::open(hash).screen();
        assert_eq!(screen.text(".obstacle h2"), "Desafio inválido");
        assert_eq!(screen.button("JOGAR O DE HOJE"), Some(true));
    }
}

#[test]
fn a_link_with_a_guess_that_is_no_word_is_refused() {
    for (moves, is_sound) in [("aulastermo", true), ("zzzzztermo", false)] {
        let duel = Duel(vec![Entry::new("Ana", moves.into())]);
        let tab = Tab::open(&(challenge_hash("termo") + &duel.path()));
        assert_eq!(tab.screen().has("[data-ready]"), is_sound);
    }
}

#[test]
fn the_hard_mode_star_travels() {
    let sender = Tab::open("#/palavra");
    sender.store().choose(HARD, true);
    sender.win();
    assert_eq!(
        challenged_by(&sender, "Ana").screen().text(".to-beat"),
        "Ana acertou de primeira, no difícil"
    );
}

#[test]
fn two_nameless_players_who_play_alike_are_still_two() {
    let [first, second] = [(); 2].map(|()| Tab::open("#/palavra/diaria"));
    second.platform.random_below(2);
    let links = [&first, &second].map(|tab| {
        tab.win();
        tab.shared_hash()
    });
    first.visit(&links[0]);
    assert!(!first.screen().has(".to-beat"));
    first.visit(&links[1]);
    assert_eq!(first.panel(Panel::Duel).text(".headline"), "Deu empate!");
}

#[test]
fn an_old_challenge_still_finds_its_makers_game_after_many_others() {
    let sender = Tab::with_secret(15);
    sender.play("20 15");
    let link = sender.shared_hash();
    sender.click("NOVA PARTIDA");
    sender.draw(99);
    sender.win();
    let later = Tab::on(sender.platform, &link);
    assert_eq!(later.round().tries(), [20, 15]);
}

#[test]
fn whoever_picked_a_word_sees_how_the_friend_did_in_their_own_spelling() {
    let maker = Tab::open("#/desafio");
    let link = maker.pick("sabiá");
    maker.visit(&link);
    assert_eq!(
        maker
            .screen()
            .texts(".own-pick :is(b, .headline, .primary)"),
        [
            "SABIÁ",
            "Ninguém respondeu ainda.",
            "COMPARTILHAR O DESAFIO"
        ]
    );
    let friend = Tab::open(&link);
    friend.store().duels().set_name("Bia");
    friend.play("aulas sabia");
    maker.visit(&friend.shared_hash());
    for screen in [maker.screen(), maker.reloaded().screen()] {
        assert_eq!(screen.text(".own-pick .headline"), "Bia acertou em 2 de 6.");
        assert!(
            screen
                .text(".side-by-side")
                .replace(' ', "")
                .contains("SABIÁ")
        );
        assert!(!screen.has(".keyboard, #invitation"));
    }
}

#[test]
fn a_random_game_that_was_given_up_stays_lost_beside_the_answer() {
    let sender = Tab::open("#/palavra");
    sender.play(MISSES[0]);
    sender.give_up();
    let friend = challenged_by(&sender, "Ana");
    sender.click("NOVA PARTIDA");
    friend.store().duels().set_name("Bia");
    friend.win();
    sender.visit(&friend.shared_hash());
    assert_eq!(sender.outcome().unwrap(), "Você perdeu");
    assert_eq!(
        sender.screen().text(".missed"),
        format!("A palavra era {}", sender.screen().text(".answer a"))
    );
    assert_eq!(
        sender
            .panel(Panel::Duel)
            .texts(".headline, .side-by-side h3"),
        ["Bia venceu o desafio.", "Você", "Bia"]
    );
}

#[test]
fn looking_gives_the_game_up_and_that_travels_in_links_and_exports() {
    for hash in ["#/palavra/diaria", "#/numero/detetive/diaria"] {
        let sender = Tab::open(hash);
        sender.win();
        let looker = challenged_by(&sender, "Ana");
        looker.click("SÓ OLHAR");
        looker.click("DESISTIR E VER AS PARTIDAS");
        assert_eq!(
            looker.screen().texts(".headline, .side-by-side h3"),
            ["Ana venceu o desafio.", "Você", "Ana"]
        );
        looker.fill("dialog input", "Bia");
        looker.click("MANDAR MEU RESULTADO");
        looker.click("Fechar");
        assert_eq!(looker.figures(["games"]), ["0"]);

        sender.visit(looker.platform.handed_out().rsplit("test/").next().unwrap());
        assert_eq!(sender.screen().text(".to-beat"), "Bia desistiu");
        let elsewhere = Tab::open(hash);
        elsewhere.import(&looker.export());
        assert_eq!(elsewhere.screen().button("NOVA PARTIDA"), Some(true));
    }
}

#[test]
fn two_people_who_pick_the_same_word_make_two_challenges() {
    let ana = Tab::open("#/");
    let own = ana.pick("amora");
    let bia = Tab::open("#/");
    (0..5).for_each(|_| _ = bia.platform.random_below(2));
    let theirs = bia.pick("amora");
    ana.visit(&theirs);
    ana.play("amora");
    assert_eq!(ana.outcome().unwrap(), "Excelente");
    ana.visit(&own);
    assert!(ana.screen().has(".own-pick"));
}

#[test]
fn a_first_duel_asks_for_the_name_before_it_is_sent() {
    let tab = Tab::against("termo");
    tab.win();
    tab.click("COMPARTILHAR");
    assert_eq!(tab.platform.handed_out(), "");
    tab.fill("dialog input", "Ana");
    tab.click("MANDAR O DESAFIO");
    let link = tab.platform.handed_out();
    assert_eq!(
        Tab::open(link.rsplit("test/").next().unwrap())
            .screen()
            .text(".to-beat"),
        "Ana acertou de primeira"
    );
}

#[test]
fn a_duel_of_a_past_day_has_its_date_and_the_way_to_today() {
    let sender = Tab::open("#/palavra/diaria/23");
    sender.win();
    let receiver = challenged_by(&sender, "Ana");
    receiver.win();
    for screen in [receiver.screen(), receiver.panel(Panel::Duel)] {
        assert_eq!(screen.text(".day-name"), "Dia passado #23 · 23 de dezembro");
        assert_eq!(screen.attrs("a.in-text", "href"), ["#/palavra/diaria/25"]);
    }
}
