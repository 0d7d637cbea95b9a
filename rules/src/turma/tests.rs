use proptest::collection::{btree_map, vec};
use proptest::prelude::*;

use super::code::{Report, SHORT, seal};
use super::games::{Games, most_points};
use super::membership::{Membership, make_room};
use super::pasted::Pasted;
use super::refusal::Refusal;
use super::roster::{Charter, ID_BITS, Member, Turma};
use super::table::Table;
use crate::any_game::AnyGame;
use crate::arbitrary::seeded;
use crate::calendar::Day;
use crate::links::{HASH_LIMIT, Route};
use crate::testing::{MISSES, noon};
use crate::word::decode;

const MONDAY: Day = Day(21);
const SUNDAY: Day = Day(27);

/// One word's daily, played on `played_on`. Six misses lose it.
fn daily(day: Day, misses: usize, played_on: Day) -> AnyGame {
    let guesses =
        MISSES[..misses].concat().replace('ê', "e") + if misses < 6 { "termo" } else { "" };
    let line = format!("d1-{} {} {} 0 termo:{guesses}", day.0, played_on.0, noon(played_on.0));
    AnyGame::Word(decode(&line).unwrap())
}

struct Device {
    membership: Membership,
    games: Vec<AnyGame>,
}

impl Device {
    fn founding(name: &str) -> Self {
        Self {
            membership: Membership::create("Família", name, (7, 50), MONDAY).unwrap(),
            games: vec![],
        }
    }

    fn joining(link: &str, name: &str, id: u32) -> Self {
        let mut membership = Membership::invited(
            Report::in_route(Route::parse(link), SUNDAY).unwrap().unwrap().turma,
        );
        membership.join(name, id, MONDAY).unwrap();
        Self { membership, games: vec![] }
    }

    fn play(&mut self, day: Day, misses: usize) {
        self.games.push(daily(day, misses, day));
    }

    fn post(&self, today: Day) -> String {
        self.membership.clone().with_own(&self.games, today).report(today).hash()
    }

    /// As on a real device, it goes through storage.
    fn open(&mut self, link: &str, today: Day) {
        self.membership
            .turma
            .merge(Report::in_route(Route::parse(link), today).unwrap().unwrap().turma);
        self.membership = Membership::decode(&self.membership.encode(today)).unwrap();
    }

    fn table(&self, today: Day) -> Table {
        Table::of(&self.membership.clone().with_own(&self.games, today), today)
    }

    fn ranking(&self, today: Day) -> Vec<String> {
        let table = self.table(today);
        let line = |row| format!("{} {} {}", table.place_of(row), row.name, row.points);
        table.rows.iter().map(line).collect()
    }
}

/// Everyone has played every game of two weeks.
fn busy_turma(names: &[String]) -> Report {
    let member = |name: &String| {
        let mut member = Member::new(name.clone(), SUNDAY);
        member
            .points
            .extend((14..=27).flat_map(|day| (0..4).map(move |place| ((Day(day), place), 6))));
        member
    };
    let charter =
        Charter {
            revision: 3, games: Games::ALL, name: "Família Gonçalves Sá".into(), maker: 100
        };
    let members = (100..).zip(names.iter().map(member)).collect();
    Report { turma: Turma { id: u32::MAX, charter, members }, sender: Some(100), day: SUNDAY }
}

#[test]
fn a_win_scores_one_and_its_tries_left_but_only_on_its_day() {
    let mut ana = Device::founding("Ana");
    for (day, misses) in [(20, 0), (21, 2), (22, 5), (23, 6)] {
        ana.play(Day(day), misses);
    }
    ana.games.push(daily(Day(24), 0, Day(25)));
    assert_eq!(ana.ranking(SUNDAY), ["1º Ana 5"]);
    assert_eq!(ana.ranking(SUNDAY.plus(1)), ["– Ana 0"]);

    assert_eq!(ana.table(SUNDAY).champion(), None);
    assert_eq!(
        Device::joining(&ana.post(SUNDAY), "Bia", 1).table(SUNDAY).champion().unwrap(),
        ("Ana venceu na semana passada".into(), "6 pontos".into())
    );
}

#[test]
fn a_newcomer_with_a_taken_name_is_the_one_who_gets_a_number() {
    for id in [0, 49, 51, (1 << ID_BITS) - 1] {
        let rows =
            Device::joining(&Device::founding("Ana").post(MONDAY), "Ana", id).table(MONDAY).rows;
        assert_eq!(
            Vec::from_iter(rows.iter().map(|row| (&*row.name, row.is_me))),
            [("Ana", false), ("Ana 2", true)]
        );
    }
}

#[test]
fn the_table_tells_silence_from_a_loss_and_shares_places() {
    let mut ana = Device::founding("Ana");
    let wednesday = MONDAY.plus(2);
    for (id, name, day, misses) in
        [(1, "Bia", wednesday, 1), (20, "Bia", MONDAY, 1), (3, "Caio", wednesday, 6)]
    {
        let mut other = Device::joining(&ana.post(MONDAY), name, id);
        other.play(day, misses);
        ana.open(&other.post(day), wednesday);
    }
    ana.play(wednesday, 3);
    assert_eq!(ana.ranking(wednesday), ["1º Bia 5", "1º Bia 2 5", "3º Ana 3", "4º Caio 0"]);
    let table = ana.table(wednesday);
    let freshness = Vec::from_iter(table.rows.iter().map(|row| table.freshness(row)));
    assert_eq!(
        freshness,
        ["Atualizado hoje", "Última notícia: segunda", "1 jogo hoje", "Atualizado hoje"]
    );
    assert_eq!(table.my_place().unwrap(), ("3º na turma".into(), ", a 2 pontos do 1º".into()));
    assert_eq!(
        table.others_in(crate::turma::games::COUNTED[1]).unwrap(),
        "Bia acertou em 2; Caio não acertou"
    );

    ana.membership.toggle_hidden(1);
    assert_eq!(ana.ranking(wednesday).len(), 3);
    assert_eq!(Device::joining(&ana.post(wednesday), "Duda", 4).ranking(wednesday).len(), 5);
}

#[test]
fn two_devices_of_one_person_become_one_row_and_each_keeps_its_own_results() {
    for both_say_so in [false, true] {
        let mut phone = Device::founding("Ana");
        let mut tablet = Device::joining(&phone.post(MONDAY), "Aninha", 60);
        phone.play(MONDAY, 4);
        tablet.play(MONDAY, 0);
        tablet.play(MONDAY.plus(1), 0);
        phone.open(&tablet.post(SUNDAY), SUNDAY);
        phone.membership.claim(60);
        if both_say_so {
            tablet.membership.claim(50);
        }
        tablet.open(&phone.post(SUNDAY), SUNDAY);
        phone.open(&tablet.post(SUNDAY), SUNDAY);
        assert_eq!(
            [phone.ranking(SUNDAY), tablet.ranking(SUNDAY)],
            [["1º Aninha 8"], ["1º Aninha 12"]]
        );
        assert!(tablet.membership.is_maker());
    }
}

#[test]
fn only_the_maker_chooses_the_games_and_a_rename_outlasts_old_links() {
    let mut ana = Device::founding("Ana");
    let (old, mut bia) = (ana.post(MONDAY), Device::joining(&ana.post(MONDAY), "Bia", 1));
    bia.membership.toggle_game(crate::turma::games::COUNTED[1]);
    ana.membership.toggle_game(crate::turma::games::COUNTED[0]);
    ana.membership.rename("Aa").unwrap();
    for link in [ana.post(MONDAY), old] {
        bia.open(&link, MONDAY);
    }
    assert_eq!(bia.table(MONDAY).games, crate::turma::games::COUNTED[1..]);
    assert_eq!(bia.ranking(MONDAY), ["– Aa 0", "– Bia 0"]);
}

#[test]
fn six_long_names_fit_a_short_code_and_any_twenty_fit_a_hash() {
    let six = busy_turma(&vec!["Maria das Graças".to_string(); 6]);
    assert!(six.hash().len() - "#/turma/".len() <= SHORT, "{}", six.hash().len());
    let opened = Report::in_route(Route::parse(&six.hash()), SUNDAY).unwrap().unwrap();
    let table = |turma| Table::of(&Membership::invited(turma), SUNDAY);
    assert_eq!(table(opened.turma), table(six.turma));

    let mut twenty = busy_turma(&vec!["🎉".repeat(16); 20]);
    let alias = Member { same_as: Some(100), ..Member::new(String::new(), SUNDAY) };
    twenty.turma.members.extend((200..220).map(|id| (id, alias.clone())));
    assert!(twenty.hash().len() <= HASH_LIMIT, "{}", twenty.hash().len());
    assert_eq!(Membership::invited(twenty.turma).join("Zé", 1, SUNDAY), Err(Refusal::Full));
}

#[test]
fn a_sixth_turma_takes_only_the_place_of_one_never_joined() {
    let mut known = vec![Device::founding("Ana").membership; 5];
    assert_eq!(make_room(&known[..4]), Ok(None));
    assert_eq!(make_room(&known), Err(Refusal::TooManyTurmas));
    known[2] = Membership::invited(busy_turma(&[]).turma);
    assert_eq!(make_room(&known), Ok(Some(u32::MAX)));
}

#[test]
fn a_link_survives_chats_and_a_bad_one_names_its_cause() {
    let link = Device::founding("Ana").post(SUNDAY);
    let open = |hash: &str| Report::in_route(Route::parse(hash), SUNDAY).unwrap();
    for tail in [".", ")!", "😀", "?utm=1", "%20", "kkk", "/"] {
        assert_eq!(open(&format!("{link}{tail}")), open(&link), "{tail}");
    }
    assert!(open(&link).is_ok() && Report::in_route(Route::parse("#/turma"), SUNDAY).is_none());

    let mut cheat = busy_turma(&["Zé".into()]);
    cheat.turma.members.values_mut().for_each(|member| _ = member.points.insert((SUNDAY, 0), 16));
    for (hash, refusal) in [
        (link[..link.len() - 3].to_string(), Refusal::Cut),
        (link.replacen("turma/", "turma/x", 1), Refusal::Damaged),
        (format!("#/turma/{}", "a".repeat(3000)), Refusal::TooLong),
        (format!("#/turma/{}", seal(vec![2, 9, 9])), Refusal::Newer),
        (Device::founding("Ana").post(SUNDAY.plus(1)), Refusal::FutureDay),
        (cheat.hash(), Refusal::ImpossibleScore),
    ] {
        assert_eq!(open(&hash), Err(refusal));
    }
}

#[test]
fn a_pasted_chat_gives_each_link_once() {
    let link = format!("https://palpite.test/{}", Device::founding("Ana").post(SUNDAY));
    let chat = format!(
        "[8:01] Ana: {link}\n[8:02] Bia: ({link}) {link} x.test/#/hoje x.test/#/palavra/desafio/Y2FydGE #/turma/abc"
    );
    let pasted = Pasted::read(&chat, SUNDAY).unwrap();
    assert_eq!(Vec::from_iter(pasted.reports.iter().map(Result::is_ok)), [true, true, false]);
    assert_eq!(pasted.challenges.len(), 1);
    assert_eq!(Pasted::read("bom dia #/", SUNDAY), Err(Refusal::NoLink));
    assert_eq!(Pasted::read(&"a".repeat(1_000_001), SUNDAY), Err(Refusal::TextTooLong));
}

fn any_turma() -> impl Strategy<Value = Turma> {
    let games = || (1..16u8).prop_map(|bits| Games::from_bits(bits).unwrap());
    let points = btree_map(((14..=27).prop_map(Day), 0..4usize), 0..=15u8, 0..9);
    let totals = btree_map((Just(Day(14)), games()), 0..40u8, 0..2);
    let member =
        ((0..2u8, "[aBç🎉]{1,3}"), proptest::option::weighted(0.2, 0..2u32), points, totals)
            .prop_map(|(name, same_as, mut points, totals)| {
                points.retain(|(_, place), points| {
                    *points <= most_points(crate::turma::games::COUNTED[*place])
                });
                let heard = points.keys().map(|(day, _)| *day).max().unwrap_or(Day(10));
                Member { name, heard, same_as, points, totals }
            });
    (0..3u8, games(), "[ab]", btree_map(0..6u32, member, 0..5)).prop_map(
        |(revision, games, name, mut members)| {
            members.iter_mut().for_each(|(id, member)| {
                member.same_as = member.same_as.filter(|lower| lower < id)
            });
            Turma { id: 7, charter: Charter { revision, games, name, maker: 0 }, members }
        },
    )
}

fn merged(one: &Turma, other: &Turma) -> Turma {
    let mut merged = one.clone();
    merged.merge(other.clone());
    merged
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn merging_is_commutative_associative_and_idempotent(a in any_turma(), b in any_turma(), c in any_turma()) {
        prop_assert_eq!(merged(&a, &b), merged(&b, &a));
        prop_assert_eq!(merged(&merged(&a, &b), &c), merged(&a, &merged(&b, &c)));
        prop_assert_eq!(merged(&a, &a), a);
    }

    #[test]
    fn a_code_carries_the_whole_table(turma in any_turma(), with_previous_week: bool) {
        let code = Report { turma: turma.clone(), sender: None, day: SUNDAY }.encode(with_previous_week);
        let table = |turma| Table::of(&Membership::invited(turma), SUNDAY);
        prop_assert_eq!(table(Report::decode(&code).unwrap().turma), table(turma));
    }

    #[test]
    fn whatever_is_read_from_a_sealed_code_can_be_stored(fields in vec(any::<u8>(), 0..200)) {
        if let Ok(report) = Report::decode(&seal([vec![1], fields].concat())) {
            prop_assert!(Membership::decode(&Membership::invited(report.turma).encode(report.day)).is_ok());
        }
    }

    #[test]
    fn six_devices_that_tap_only_the_latest_post_agree(turns in vec((0..6usize, 0..=6usize, 0..2), 1..30)) {
        let mut devices = vec![Device::founding("Ana")];
        let mut latest = devices[0].post(MONDAY);
        for id in 1..6 {
            devices.push(Device::joining(&latest, &format!("Primo {id}"), id));
            latest = devices[id as usize].post(MONDAY);
        }
        let mut today = MONDAY;
        for (who, misses, days_later) in turns {
            today = today.plus(days_later);
            let device = &mut devices[who];
            device.open(&latest, today);
            if device.games.iter().all(|game| game.score().daily != Some(today)) {
                device.play(today, misses);
            }
            latest = device.post(today);
        }
        let own = |device: &Device| device.table(today).rows.into_iter().find(|row| row.is_me).unwrap();
        let truth = Vec::from_iter(devices.iter().map(own));
        for device in &mut devices {
            device.open(&latest, today);
            let table = device.table(today);
            for real in &truth {
                let seen = table.rows.iter().find(|row| row.id == real.id).unwrap();
                prop_assert_eq!((seen.points, seen.last_week, &seen.today), (real.points, real.last_week, &real.today));
            }
        }
    }
}
