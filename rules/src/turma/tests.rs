use proptest::collection::{btree_map, vec};
use proptest::prelude::*;

use super::code::{ROW_LIMIT, Report, seal};
use super::last_week::LastWeek;
use super::membership::{Membership, Role};
use super::pasted::Pasted;
use super::points::points;
use super::refusal::Refusal;
use super::roster::{LIAR, Member, Stamp, Turma};
use super::stored::make_room;
use super::table::Table;
use crate::any_game::AnyGame;
use crate::arbitrary::{seeded, text_of};
use crate::calendar::Day;
use crate::links::{HASH_LIMIT, Route};
use crate::saved_game::SavedGame;
use crate::share::{Post, Style};
use crate::testing::{MISSES, daily, noon, run_of};
use crate::word::Game;

const MONDAY: Day = Day(21);
const SUNDAY: Day = Day(27);
const NEXT_MONDAY: Day = Day(28);
const FOUNDER: u32 = 50;

fn read(link: &str, today: Day) -> Result<Report, Refusal> {
    Report::in_route(Route::parse(link), today).unwrap()
}

pub struct Device {
    pub membership: Membership,
    games: Vec<AnyGame>,
}

impl Device {
    pub fn founding(name: &str, day: Day) -> Self {
        let membership = Membership::create("Família", name, (7, FOUNDER), day).unwrap();
        Self { membership, games: vec![] }
    }

    fn invited(link: &str, day: Day) -> Self {
        Self { membership: Membership::invited(read(link, day).unwrap().turma), games: vec![] }
    }

    pub fn joining(link: &str, name: &str, id: u32, day: Day) -> Self {
        let mut device = Self::invited(link, day);
        device.membership.take_name(name, id, day).unwrap();
        device
    }

    /// The founder, in another browser.
    pub fn claiming(link: &str, id: u32, day: Day) -> Self {
        let mut device = Self::invited(link, day);
        device.membership.claim(FOUNDER, id, day);
        device
    }

    pub fn play(&mut self, day: Day, misses: usize) {
        self.games.push(daily(day, misses, day));
    }

    pub fn play_two_words(&mut self, day: Day, misses: usize) {
        let misses = MISSES[..misses].concat().replace('ê', "e");
        let line = format!("d2-{0} {0} {1} 0 termosinal:{misses}termosinal", day.0, noon(day.0));
        self.games.push(AnyGame::Word(Game::decode(&line).unwrap()));
    }

    fn current(&self, today: Day) -> Membership {
        self.membership.clone().up_to_date(&self.games, today)
    }

    pub fn post(&self, today: Day) -> String {
        self.current(today).report(today).unwrap().hash()
    }

    /// As on a real device, it goes through storage.
    pub fn open(&mut self, link: &str, today: Day) {
        self.membership.merge(Membership::invited(read(link, today).unwrap().turma), today);
        self.membership = Membership::decode(&self.membership.encode()).unwrap();
    }

    pub fn table(&self, today: Day) -> Table {
        Table::of(&self.current(today), today)
    }

    fn ranking(&self, today: Day) -> Vec<String> {
        self.table(today).rows.iter().map(|row| format!("{} {}", row.name, row.points)).collect()
    }

    fn last_week(&self, today: Day) -> String {
        LastWeek::of(&self.table(today)).map(|week| week.line()).unwrap_or_default()
    }
}

/// Ana and Bia, who know of each other.
fn pair() -> (Device, Device) {
    let mut ana = Device::founding("Ana", MONDAY);
    let bia = Device::joining(&ana.post(MONDAY), "Bia", 1, MONDAY);
    ana.open(&bia.post(MONDAY), MONDAY);
    (ana, bia)
}

/// Everyone has played everything for two weeks.
fn busy_turma(names: &[String], columns: usize) -> Report {
    let mut turma = Device::founding("Ana", MONDAY).membership.turma;
    let row = |name: &String| {
        let games = (-13..=0)
            .flat_map(|days| (0..columns).map(move |column| ((SUNDAY.plus(days), column), 3)));
        Member {
            name: Stamp::FIRST.next(Day(3)).on(name.clone()),
            points: games.collect(),
            ..Member::new(SUNDAY)
        }
    };
    turma.members = (0..).zip(names.iter().map(row)).collect();
    Report::of(&turma, Some(0), SUNDAY)
}

#[test]
fn a_win_scores_one_and_its_tries_left_if_begun_on_its_day_and_ended_in_its_week() {
    let scored = |day, misses, began| points(daily(day, misses, began).score());
    assert_eq!([0, 5, 6].map(|misses| scored(MONDAY, misses, MONDAY)), [Some(6), Some(1), Some(0)]);
    assert_eq!(scored(MONDAY, 0, MONDAY.plus(1)), None);
    let ended_next_day =
        |day: Day| crate::Score { played_at: noon(day.0 + 1), ..daily(day, 0, day).score() };
    assert_eq!([MONDAY, SUNDAY].map(|day| points(ended_next_day(day))), [Some(6), None]);
}

#[test]
fn someone_who_joins_on_monday_brings_no_points_for_the_week_before() {
    let mut ana = Device::founding("Ana", MONDAY);
    ana.play(MONDAY.plus(-1), 0);
    ana.play(SUNDAY, 4);
    let mut bia = Device::joining(&ana.post(NEXT_MONDAY), "Bia", 1, NEXT_MONDAY);
    bia.play(SUNDAY, 0);
    ana.open(&bia.post(NEXT_MONDAY), NEXT_MONDAY);
    for device in [&ana, &bia] {
        assert_eq!(device.last_week(NEXT_MONDAY), "🏆 Ana venceu a semana: 2 pontos");
    }
    assert_eq!(pair().0.last_week(SUNDAY), "");
}

#[test]
fn a_winner_waits_for_everyone_who_was_there_and_hiding_changes_nothing() {
    let (mut ana, mut bia) = pair();
    ana.play(SUNDAY, 4);
    bia.play(SUNDAY, 0);
    assert_eq!(LastWeek::of(&ana.table(NEXT_MONDAY)).unwrap().headline(), "Faltam notícias de Bia");
    assert_eq!(ana.last_week(NEXT_MONDAY), "Semana passada: Ana lidera, 2 pontos");
    ana.open(&bia.post(NEXT_MONDAY), NEXT_MONDAY);
    ana.membership.toggle_hidden(1);
    assert_eq!(ana.last_week(NEXT_MONDAY), "🏆 Bia venceu a semana: 6 pontos");
    assert_eq!(ana.table(NEXT_MONDAY).shown(false).len(), 1);
}

#[test]
fn nobody_wins_against_silence_and_a_winner_says_who_is_left_out() {
    let (mut ana, _) = pair();
    let later = NEXT_MONDAY.plus(7);
    ana.play(later.plus(-1), 5);
    assert!(!LastWeek::of(&ana.table(later)).unwrap().is_settled);
    ana.open(&Device::joining(&ana.post(later), "Caio", 2, later).post(later), later);
    assert_eq!(ana.last_week(later), "🏆 Ana venceu a semana: 1 ponto (sem contar Bia)");
    assert_eq!(ana.table(later).shown(true)[0].name, "Bia");
}

#[test]
fn of_one_persons_two_results_the_worse_stands_and_sou_eu_can_be_taken_back() {
    let (mut ana, mut bia) = pair();
    ana.play(MONDAY, 4);
    let mut tablet = Device::joining(&ana.post(MONDAY), "Tablet", 2, MONDAY);
    tablet.play(MONDAY, 0);
    tablet.play_two_words(MONDAY, 2);
    let apart = tablet.ranking(MONDAY);
    tablet.membership.claim(FOUNDER, 0, MONDAY);
    let claimed = tablet.post(MONDAY);
    ana.open(&claimed, MONDAY);
    bia.open(&claimed, MONDAY);
    for device in [&ana, &bia, &tablet] {
        assert_eq!(device.ranking(MONDAY), ["Ana 6", "Bia 0"]);
    }
    tablet.membership.take_claim_back(MONDAY);
    [tablet.post(MONDAY), claimed].iter().for_each(|link| bia.open(link, MONDAY));
    assert_eq!((bia.ranking(MONDAY), apart[0].as_str()), (apart.clone(), "Tablet 10"));
}

#[test]
fn sou_eu_on_monday_adds_up_last_weeks_two_rows_in_a_large_turma() {
    let (mut ana, mut bia) = pair();
    for id in 10..18 {
        let other =
            Device::joining(&bia.post(NEXT_MONDAY), &format!("Pessoa {id}"), id, NEXT_MONDAY);
        bia.open(&other.post(NEXT_MONDAY), NEXT_MONDAY);
    }
    let mut tablet = Device::joining(&ana.post(MONDAY), "Tablet", 2, MONDAY);
    ana.play(MONDAY, 1);
    tablet.play(SUNDAY, 2);
    tablet.membership.claim(FOUNDER, 0, NEXT_MONDAY);
    [&ana, &tablet].iter().for_each(|device| bia.open(&device.post(NEXT_MONDAY), NEXT_MONDAY));
    ana.open(&bia.post(NEXT_MONDAY), NEXT_MONDAY);
    for device in [&ana, &bia] {
        assert_eq!(device.last_week(NEXT_MONDAY), "🏆 Ana venceu a semana: 9 pontos");
    }
}

#[test]
fn two_devices_that_claim_each_other_are_one_person_whom_either_can_rename() {
    let (mut ana, mut bia) = pair();
    ana.membership.claim(1, 0, MONDAY);
    bia.membership.claim(FOUNDER, 0, MONDAY);
    ana.open(&bia.post(MONDAY), MONDAY);
    assert_eq!(ana.ranking(MONDAY).len(), 1);
    ana.membership.take_name("Aninha", 0, MONDAY).unwrap();
    bia.open(&ana.post(MONDAY), MONDAY);
    assert_eq!(bia.ranking(MONDAY), ["Aninha 0"]);
}

#[test]
fn no_link_locks_a_name() {
    let (mut ana, mut bia) = pair();
    let row = bia.membership.turma.members.get_mut(&FOUNDER).unwrap();
    row.name = Stamp { day: Day(9999), revision: 255 }.on("Zzz".into());
    let forged = bia.post(MONDAY);
    ana.open(&forged, MONDAY);
    ana.membership.take_name("Ana", 0, MONDAY).unwrap();
    ana.membership.rename_turma("Casa", MONDAY).unwrap();
    ana.open(&forged, MONDAY);
    assert_eq!(
        (ana.ranking(MONDAY)[0].as_str(), ana.membership.name().as_str()),
        ("Ana 0", "Casa")
    );
}

#[test]
fn the_first_keeps_her_name() {
    let (ana, mut bia) = pair();
    for typed in ["ana", "Ana ", "Aná", " A N A"] {
        assert_eq!(bia.membership.namesake(typed), Some((FOUNDER, "Ana".into())), "{typed}");
    }
    assert_eq!(ana.membership.namesake("ana"), None);
    bia.membership.take_name("ana", 0, MONDAY).unwrap();
    assert_eq!(bia.ranking(MONDAY), ["Ana 0", "ana 2 0"]);

    let invitation = ana.post(MONDAY);
    let mut first = Device::joining(&invitation, "Zé", 9, MONDAY);
    first.open(&Device::joining(&invitation, "zé", 8, SUNDAY).post(SUNDAY), SUNDAY);
    assert_eq!(first.ranking(SUNDAY)[2..], ["Zé 0", "zé 2 0"]);
}

#[test]
fn a_name_is_cut_between_whole_characters() {
    for (typed, name) in
        [("Maria Aparecida🇧🇷", "Maria Aparecida"), ("Maria Antonia 🇧🇷", "Maria Antonia 🇧🇷")]
    {
        assert_eq!(Device::founding(typed, MONDAY).table(MONDAY).rows[0].name, name);
    }
}

#[test]
fn leaving_lasts_and_coming_back_adds_no_row() {
    let (ana, mut bia) = pair();
    bia.membership.leave();
    bia.open(&ana.post(MONDAY), MONDAY);
    assert_eq!((bia.membership.role, bia.membership.namesake("Bia")), (Role::Left, None));
    bia.membership.take_name("Bia", 77, MONDAY).unwrap();
    assert_eq!(bia.ranking(MONDAY), ["Ana 0", "Bia 0"]);
}

#[test]
fn a_wrong_clock_sends_nothing_and_loses_nothing() {
    let (mut ana, mut bia) = pair();
    bia.play(SUNDAY, 0);
    ana.open(&bia.post(SUNDAY), SUNDAY.plus(90));
    assert_eq!(ana.ranking(SUNDAY), ["Bia 6", "Ana 0"]);
    let mut ahead = Device::joining(&bia.post(SUNDAY), "Caio", 2, SUNDAY.plus(90));
    ahead.play(SUNDAY, 5);
    bia.open(&ahead.post(SUNDAY), SUNDAY);
    assert_eq!(bia.ranking(SUNDAY), ["Bia 6", "Caio 1", "Ana 0"]);
    for wrong in [Day(-5), MONDAY] {
        assert_eq!(ana.current(wrong).report(wrong), Err(Refusal::ClockBehind));
    }
}

#[test]
fn six_members_take_about_300_characters_and_the_largest_turma_opens() {
    let six = ["Mãe", "Pai", "Prima Júlia", "Vó Lurdes", "Tio Zé", "Duda"].map(String::from);
    let length = busy_turma(&six, LIAR).encode().len();
    assert!((260..=310).contains(&length), "{length}");
    let largest = busy_turma(&vec!["🎉".repeat(16); ROW_LIMIT], LIAR + 1);
    assert!(largest.hash().len() <= HASH_LIMIT - 500, "{}", largest.hash().len());
    assert_eq!(read(&largest.hash(), SUNDAY), Ok(largest));
}

#[test]
fn a_sixth_turma_takes_only_the_place_of_one_that_the_player_is_not_in() {
    let mut known = vec![Device::founding("Ana", MONDAY).membership; 5];
    assert_eq!(
        (make_room(&known[1..]), make_room(&known)),
        (Ok(None), Err(Refusal::TooManyTurmas))
    );
    (known[2].role, known[2].turma.id) = (Role::Left, 2);
    assert_eq!(make_room(&known), Ok(Some(2)));
}

#[test]
fn a_link_survives_chats_and_a_bad_one_names_its_cause() {
    let ana = Device::founding("Ana", MONDAY);
    let link = ana.post(SUNDAY);
    for tail in [".", ")!", "😀", "?utm=1", "%20", "kkk", "/"] {
        assert_eq!(
            read(&format!("{link}{tail}"), SUNDAY),
            Ok(read(&link, SUNDAY).unwrap()),
            "{tail}"
        );
    }
    assert!(Report::in_route(Route::parse("#/turma"), SUNDAY).is_none());
    for (hash, refusal) in [
        (link[..link.len() - 3].to_string(), Refusal::Cut),
        ("#/turma/".into(), Refusal::Cut),
        (link.replacen("turma/", "turma/x", 1), Refusal::Damaged),
        (format!("#/turma/{}", "a".repeat(HASH_LIMIT)), Refusal::TooLong),
        (format!("#/turma/{}", seal(vec![3, 9, 9])), Refusal::Newer),
        (ana.post(NEXT_MONDAY), Refusal::FutureDay),
        (Report::of(&ana.membership.turma, None, Day(-5)).hash(), Refusal::BeforeFirstDay),
    ] {
        assert_eq!(read(&hash, SUNDAY), Err(refusal));
    }
}

#[test]
fn a_pasted_chat_gives_each_link_once_even_if_wrapped_and_tells_duels_apart() {
    let link = format!("https://palpite.test/{}", Device::founding("Ana", MONDAY).post(SUNDAY));
    let wrapped = link.replace('#', "%23").replace('/', "%2F").replace('%', "%25");
    let chat = format!(
        "Ana: {link}\nBia: {link} https://l.test/?u={wrapped}&h=1 x.test/#/hoje #/turma/abc \
         x.test/#/palavra/desafio/Y2FydGE x.test/#/palavra/diaria/25/duelo/QmlhOnRlcm1vLg"
    );
    let pasted = Pasted::read(&chat, SUNDAY).unwrap();
    assert_eq!(Vec::from_iter(pasted.reports.iter().map(Result::is_ok)), [true, true, false]);
    assert_eq!(
        Vec::from_iter(pasted.duels.iter().map(|duel| &duel.label)),
        ["Sem nome · Uma palavra · jogo avulso", "Bia · Uma palavra · dia 25"]
    );
    assert_eq!(Pasted::read("bom dia #/", SUNDAY), Err(Refusal::NoLink));
    assert_eq!(Pasted::read(&"a".repeat(1_000_001), SUNDAY), Err(Refusal::TextTooLong));
}

#[test]
fn a_post_invites_or_tells_the_standings_and_on_monday_the_winner() {
    let text = |device: &Device, day| {
        let post = Post::of_day(day, vec![daily(day, 0, day)], run_of(2));
        post.for_turma(&device.table(day)).text(Style::Plain, "LINK")
    };
    let first = text(&Device::founding("Ana", MONDAY), MONDAY);
    assert!(
        first.starts_with("Criei a turma Família no Palpite.\nToque no link e jogue comigo!\n")
    );
    assert!(
        text(&Device::founding("Ana", MONDAY), SUNDAY)
            .starts_with("Família · Palpite, dia 27\nToque")
    );
    let (mut ana, mut bia) = pair();
    [SUNDAY, NEXT_MONDAY].into_iter().for_each(|day| ana.play(day, 0));
    bia.play(NEXT_MONDAY, 2);
    ana.open(&bia.post(NEXT_MONDAY), NEXT_MONDAY);
    assert_eq!(
        text(&ana, NEXT_MONDAY),
        "Família · Palpite, dia 28\n🏆 Ana venceu a semana: 6 pontos\nUma palavra 1/6\n🟩🟩🟩🟩🟩\n\
         🔥 2 dias seguidos\nNova semana: Ana 6 · Bia 4\nLINK"
    );
}

fn any_turma() -> impl Strategy<Value = Turma> {
    let stamp =
        || (0..=SUNDAY.0, 0..3u32).prop_map(|(day, revision)| Stamp { day: Day(day), revision });
    let name = || (stamp(), "[aá🎉]{1,3}").prop_map(|(stamp, name)| stamp.on(name));
    let points = btree_map(((14..=SUNDAY.0).prop_map(Day), 0..=LIAR), 0..=6u8, 0..20);
    let totals = btree_map(Just(Day(14)), any::<u8>(), 0..2);
    let member = (name(), stamp(), prop::option::of(0..6u32), 1..=SUNDAY.0, points, totals)
        .prop_map(|(name, stamp, same_as, heard, points, totals)| {
            Member { name, same_as: stamp.on(same_as), heard: Day(heard), points, totals }
                .as_of(SUNDAY)
        });
    (name(), btree_map(0..6u32, member, 0..6)).prop_map(|(name, members)| Turma {
        id: 7,
        name,
        members,
    })
}

fn merged(one: &Turma, other: &Turma) -> Turma {
    let mut both = one.clone();
    both.merge(other.clone());
    both
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn merging_is_commutative_associative_and_idempotent(a in any_turma(), b in any_turma(), c in any_turma()) {
        prop_assert_eq!(merged(&a, &b), merged(&b, &a));
        prop_assert_eq!(merged(&merged(&a, &b), &c), merged(&a, &merged(&b, &c)));
        prop_assert_eq!(merged(&a, &a), a);
    }

    #[test]
    fn a_link_and_a_stored_line_carry_the_whole_table(turma in any_turma()) {
        prop_assert_eq!(&read(&Report::of(&turma, None, SUNDAY).hash(), SUNDAY).unwrap().turma, &turma);
        prop_assert_eq!(Membership::decode(&Membership::invited(turma.clone()).encode()).unwrap().turma, turma);
    }

    #[test]
    fn any_name_that_is_taken_comes_back_from_a_link(typed in text_of(&["Zé", " ", "🇧🇷", "👩‍💻", "\u{200b}", "\n"])) {
        if let Ok(membership) = Membership::create(&typed, &typed, (1, 1), MONDAY) {
            prop_assert_eq!(read(&membership.report(MONDAY).unwrap().hash(), MONDAY).unwrap().turma, membership.turma);
        }
    }

    #[test]
    fn whatever_is_read_from_a_sealed_code_can_be_shown_and_stored(version in 1..=2u8, fields in vec(any::<u8>(), 0..200)) {
        if let Ok(report) = Report::decode(&seal([vec![version], fields].concat())) {
            let membership = Membership::invited(report.turma);
            LastWeek::of(&Table::of(&membership, report.day));
            prop_assert!(Membership::decode(&membership.encode()).is_ok());
        }
    }
}
