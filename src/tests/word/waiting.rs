//! What is typed before the word lists come belongs to the puzzle that was on screen.

use rules::page::message::Message;
use rules::testing::noon;

use crate::platform::NoReply;
use crate::tests::tab::{Tab, challenge_hash, device};

const DAILY: &str = "#/palavra/diaria";

fn assert_untouched(tab: &Tab) {
    assert!(tab.screen().has("[data-ready]"));
    assert_eq!((tab.rows(0), tab.outcome()), (vec![], None));
}

#[test]
fn it_is_shown_as_waiting_and_never_played_in_another() {
    let (termo, carta) = (challenge_hash("termo"), challenge_hash("carta"));
    for (from, to) in
        [("#/palavra", DAILY), ("#/palavra/diaria/3", "#/palavra/diaria/4"), (&termo, &carta)]
    {
        for fails in [false, true] {
            let tab = Tab::loading(device(), from);
            tab.play("carta");
            tab.enter("si");
            assert_eq!(tab.screen_while_loading().text("tr.waiting"), "CARTA");
            if fails {
                tab.platform.fail(NoReply::Unreachable);
                tab.screen_while_loading();
                tab.word().lists.fetch_words(true);
            }
            tab.visit(to);
            assert_untouched(&tab);
        }
    }
}

#[test]
fn it_does_not_outlive_its_day() {
    let tab = Tab::loading(device(), DAILY);
    tab.play("carta");
    tab.go_to_day(26);
    tab.platform.announce(&Message::TypedEarly { at: noon(25), keys: "sinal\n".into() });
    assert_untouched(&tab);
}

#[test]
fn a_link_to_a_future_day_takes_none() {
    let tab = Tab::loading(device(), "#/palavra/diaria/26");
    assert_eq!(tab.screen_while_loading().text(".obstacle h2"), "Esse dia ainda não chegou");
    tab.type_on_frame("carta\nsi");
    tab.go_to_day(26);
    assert_untouched(&tab);
}
