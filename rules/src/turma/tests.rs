use proptest::collection::vec;
use proptest::prelude::*;

use super::code::seal;
use super::facts::{Name, Person};
use super::*;
use crate::any_game::AnyGame;
use crate::arbitrary::{seeded, text_of};
use crate::calendar::Day;
use crate::links::Route;
use crate::mode::Mode;
use crate::score::{Score, Standing};
use crate::share::{Post, Style, table_text};
use crate::testing::{daily, daily_score, noon, streak_of};

const MONDAY: Day = Day(35);
const WORD: Mode = Mode::USUAL_DAILY;
const SOUZA: [&str; 6] = [
    "Bia",
    "Carla",
    "Maria Eduarda",
    "Tio Zé",
    "Vó Lúcia",
    "Marcos",
];

fn read(link: &str, today: Day) -> Result<TurmaLink, TurmaError> {
    TurmaLink::in_route(Route::parse(link), today).unwrap()
}

/// A phone, whose turma goes through storage after each change.
pub struct Device {
    pub membership: Membership,
    pub dailies: Vec<AnyGame>,
    pub seen: Vec<TurmaLink>,
}

impl Device {
    fn with(membership: Membership) -> Self {
        Self {
            membership,
            dailies: Vec::new(),
            seen: Vec::new(),
        }
    }

    pub fn founding(name: &str, day: Day) -> Self {
        let mut device = Self::with(Membership::create(7, "Família Souza").unwrap());
        device.membership.join_as_new(name, 1, day).unwrap();
        device
    }

    pub fn joining(link: &str, name: &str, id: PersonId, day: Day) -> Self {
        let mut device = Self::with(Membership::invited(read(link, day).unwrap().turma));
        device.membership.join_as_new(name, id, day).unwrap();
        device
    }

    pub fn tapping(link: &str, name: &str, day: Day) -> Self {
        let mut device = Self::with(Membership::invited(read(link, day).unwrap().turma));
        let (id, _) = device.membership.namesake(name).unwrap();
        device.membership.join_as(id, day);
        device
    }

    pub fn play(&mut self, day: Day, misses: usize) {
        self.dailies.push(daily(day, misses, day));
    }

    pub fn post(&mut self, today: Day) -> String {
        let link = self.membership.post(&self.dailies, today);
        self.store();
        self.seen.push(link.clone());
        link.hash()
    }

    pub fn try_open(&mut self, link: &str, today: Day) -> Result<(), TurmaError> {
        let link = read(link, today)?;
        self.membership
            .merge(Membership::invited(link.turma.clone()));
        self.store();
        self.seen.push(link);
        Ok(())
    }

    pub fn open(&mut self, link: &str, today: Day) {
        self.try_open(link, today).unwrap();
    }

    pub fn board(&self, today: Day) -> Scoreboard {
        Scoreboard::of(&self.membership, &self.dailies, today)
    }

    fn store(&mut self) {
        self.membership = Membership::decode(&self.membership.encode()).unwrap();
    }

    fn ranking(&self, today: Day) -> Vec<String> {
        let week = self.board(today).week(WORD, today.monday());
        week.rows
            .iter()
            .map(|row| format!("{} {}", row.name, row.points))
            .collect()
    }

    fn day_text(&self, day: Day, streak: usize) -> String {
        let games = self
            .dailies
            .iter()
            .filter(|game| game.score().daily == Some(day));
        let post = Post::of_games(day, games.cloned().collect(), streak_of(streak));
        post.for_turma(&self.board(day), day, false)
            .text(Style::InWords, "LINK")
    }
}

/// On Monday Ana wins in two and Bia in three, and each has the other's post.
fn pair() -> (Device, Device) {
    let mut ana = Device::founding("Ana", MONDAY);
    ana.play(MONDAY, 1);
    let mut bia = Device::joining(&ana.post(MONDAY), "Bia", 2, MONDAY);
    bia.play(MONDAY, 2);
    ana.open(&bia.post(MONDAY), MONDAY);
    (ana, bia)
}

/// Everyone has played that many games on each day of two weeks.
fn busy_link(names: &[String], games: usize) -> TurmaLink {
    let mut turma = Membership::create(u32::MAX, "Família Souza").unwrap().turma;
    for (id, name) in (60_000..).zip(names) {
        let mut person = Person::new(id, Name::first(name.clone()));
        for index in 0..14 * games {
            person.record(MONDAY.plus((index / games) as i32), index % games, 6);
        }
        turma.add(person);
    }
    TurmaLink {
        turma,
        day: MONDAY.plus(13),
    }
}

#[test]
fn a_win_scores_one_and_its_tries_left_if_it_was_begun_on_its_day() {
    let won = daily_score(41, Standing::Won, 2);
    for (score, expected) in [
        (won, Some(5)),
        (daily_score(41, Standing::Won, 6), Some(1)),
        (daily_score(41, Standing::Lost, 6), Some(0)),
        (daily_score(41, Standing::Open, 3), None),
        (
            Score {
                played_at: noon(42),
                ..won
            },
            Some(5),
        ),
        (
            Score {
                began: Day(42),
                played_at: noon(42),
                ..won
            },
            None,
        ),
    ] {
        assert_eq!(points(score), expected, "{score:?}");
    }
}

#[test]
fn results_count_from_the_week_in_which_the_device_joined() {
    let tuesday = MONDAY.plus(1);
    let mut ana = Device::founding("Ana", tuesday);
    [MONDAY.plus(-1), MONDAY]
        .into_iter()
        .for_each(|day| ana.play(day, 0));
    assert_eq!(ana.ranking(tuesday), ["Ana 6"]);
    assert_eq!(
        ana.board(tuesday)
            .week(WORD, MONDAY.plus(-7))
            .players()
            .count(),
        0
    );
}

#[test]
fn two_devices_write_to_one_row_and_the_better_result_stands() {
    let (mut ana, mut bia) = pair();
    let mut tablet = Device::tapping(&ana.post(MONDAY), "Bia", MONDAY);
    tablet.play(MONDAY, 0);
    bia.open(&tablet.post(MONDAY), MONDAY);
    assert_eq!(bia.ranking(MONDAY), ["Bia 6", "Ana 5"]);
}

#[test]
fn a_wrong_tap_and_its_rename_leave_no_trace_until_a_post() {
    let (mut ana, _) = pair();
    let mut caio = Device::tapping(&ana.post(MONDAY), "Bia", MONDAY);
    caio.play(MONDAY, 0);
    caio.membership.rename_me("Caio").unwrap();
    caio.store();
    assert_eq!(caio.ranking(MONDAY), ["Caio 6", "Ana 5"]);
    caio.membership.return_to_invitation();
    caio.membership.join_as_new("Caio", 3, MONDAY).unwrap();
    ana.open(&caio.post(MONDAY), MONDAY);
    assert_eq!(ana.ranking(MONDAY), ["Caio 6", "Ana 5", "Bia 4"]);
}

#[test]
fn a_rename_stands_over_any_older_link() {
    let (mut ana, mut bia) = pair();
    let old = bia.post(MONDAY);
    bia.membership.rename_me("Aná").unwrap();
    bia.membership.rename_turma("Casa").unwrap();
    for link in [bia.post(MONDAY), old] {
        ana.open(&link, MONDAY);
    }
    assert_eq!(
        (ana.membership.name(), ana.ranking(MONDAY)),
        ("Casa".into(), vec!["Ana 5".into(), "Aná 2 4".into()])
    );
}

#[test]
fn someone_with_no_recent_result_is_in_no_table_but_their_own_and_in_no_link_but_theirs() {
    let (mut ana, mut bia) = pair();
    assert_eq!(ana.ranking(MONDAY.plus(13)), ["Ana 0", "Bia 0"]);
    let later = MONDAY.plus(14);
    assert_eq!(read(&ana.post(later), later).unwrap().turma.people.len(), 1);
    ana.open(&bia.post(later), later);
    assert_eq!(
        [ana.ranking(later), bia.ranking(later)],
        [["Ana 0"], ["Bia 0"]]
    );
}

#[test]
fn a_days_best_takes_company_and_ties_share_it() {
    let (mut ana, mut bia) = pair();
    (1..=3)
        .zip([3, 6, 0])
        .for_each(|(days, misses)| ana.play(MONDAY.plus(days), misses));
    (1..=2)
        .zip([3, 6])
        .for_each(|(days, misses)| bia.play(MONDAY.plus(days), misses));
    let today = MONDAY.plus(3);
    ana.open(&bia.post(today), today);
    let rows = ana.board(today).week(WORD, MONDAY).rows;
    assert_eq!(
        rows[0].days[..4],
        [Cell::Best(2), Cell::Best(4), Cell::Lost, Cell::Won(1)]
    );
    assert_eq!(
        rows[1].days[..4],
        [Cell::Won(3), Cell::Best(4), Cell::Lost, Cell::NoResult]
    );
}

#[test]
fn the_weeks_best_needs_two_people_and_follows_a_late_link() {
    let (mut ana, mut bia) = pair();
    let next = MONDAY.plus(7);
    let best = |device: &Device| device.board(next).week(WORD, MONDAY).best();
    assert_eq!(best(&ana).unwrap(), "Ana, 5 pontos");
    bia.play(MONDAY.plus(6), 5);
    ana.open(&bia.post(MONDAY.plus(6)), next);
    assert_eq!(best(&ana).unwrap(), "Ana e Bia, 5 pontos");
    ana.membership.set_hidden(2, true);
    assert_eq!(best(&ana), None);
}

#[test]
fn the_main_game_has_the_most_results_and_on_a_tie_is_the_single_word() {
    let mut membership = Membership::invited(busy_link(&["Ana".into()], 4).turma);
    let main =
        |membership: &Membership| Scoreboard::of(membership, &[], MONDAY.plus(13)).main_game();
    assert_eq!(main(&membership), WORD);
    membership.turma.people[0].results.drain(..2);
    assert_eq!(main(&membership), Mode::DAILIES[2]);
}

#[test]
fn a_post_speaks_for_its_sender_and_leaves_out_whoever_is_hidden() {
    let (mut ana, bia) = pair();
    assert_eq!(
        bia.day_text(MONDAY, 3),
        "Bia · Família Souza · dia 35\nPalavra: acertei em 3 de 6.\nAté agora: Ana 2 · Bia 3\n\
         🔥 3 dias seguidos · 4 pontos na semana\nLINK"
    );
    assert_eq!(
        bia.day_text(MONDAY.plus(1), 1),
        "Bia · Família Souza · dia 36\nBora jogar?\n4 pontos na semana em Palavra\nLINK"
    );
    ana.membership.set_hidden(2, true);
    assert!(!ana.day_text(MONDAY, 1).contains("Bia"));
    let link = read(&ana.post(MONDAY), MONDAY).unwrap();
    assert_eq!(link.turma.person(2), None);
}

#[test]
fn the_tables_text_shares_places_and_leaves_out_whoever_has_not_played() {
    let (mut ana, _) = pair();
    let mut caio = Device::joining(&ana.post(MONDAY), "Caio", 3, MONDAY);
    caio.play(MONDAY, 1);
    let duda = Device::joining(&caio.post(MONDAY), "Duda", 4, MONDAY);
    assert_eq!(
        table_text("Casa", &duda.board(MONDAY).week(WORD, MONDAY), "LINK"),
        "Casa · Palavra · até agora\nSemana de 4 a 10 de janeiro\n\
         1º Ana, 5 pontos\n1º Caio, 5 pontos\n3º Bia, 4 pontos\nLINK"
    );
    assert_eq!(
        duda.board(MONDAY).week(WORD, MONDAY.plus(-7)).dates(),
        "28 de dezembro a 3 de janeiro"
    );
}

#[test]
fn storage_keeps_the_latest_six_weeks_that_have_results() {
    let days = [0, 1, 2, 5, 6, 9, 10, 30].map(|week| MONDAY.plus(7 * week + week % 7));
    let mut person = Person::new(1, Name::first("Ana".into()));
    for day in days {
        person.record(day, 0, 6);
    }
    let mut membership = Membership::create(7, "Casa").unwrap();
    membership.turma.add(person);
    let stored = Membership::decode(&membership.encode()).unwrap();
    assert_eq!(Vec::from_iter(stored.turma.days()), days[2..]);
}

#[test]
fn a_wrong_clock_loses_nothing_that_is_stored() {
    let (mut ana, _) = pair();
    for wrong in [Day(1), MONDAY.plus(400)] {
        ana.play(wrong, 0);
        ana.post(wrong);
    }
    ana.dailies.clear();
    assert_eq!(ana.ranking(MONDAY), ["Ana 5", "Bia 4"]);
}

#[test]
fn six_people_take_150_characters_in_one_game_and_280_in_all() {
    for (games, limit) in [(1, 150), (4, 280)] {
        let length = busy_link(&SOUZA.map(String::from), games).hash().len() - "#/turma/".len();
        assert!(length <= limit, "{length}");
    }
}

#[test]
fn the_largest_turma_opens_and_takes_nobody_new() {
    let link = busy_link(&vec!["🎉".repeat(MEMBER_NAME_LIMIT); 20], 4);
    let mut membership = Membership::invited(read(&link.hash(), link.day).unwrap().turma);
    assert_eq!(
        membership.join_as_new("Ana", 1, link.day),
        Err(TurmaError::Full)
    );
    membership.join_as(60_003, link.day);
    assert_eq!(membership.role, Role::Member);
}

#[test]
fn a_sixth_turma_takes_only_the_place_of_one_that_the_player_is_not_in() {
    let mut known = vec![Device::founding("Ana", MONDAY).membership; 5];
    assert_eq!(
        (make_room(&known[1..]), make_room(&known)),
        (Ok(None), Err(TurmaError::TooManyTurmas))
    );
    known[2].leave();
    known[2].turma.id = 9;
    assert_eq!(make_room(&known), Ok(Some(9)));
}

#[test]
fn a_link_survives_chats_and_a_bad_one_names_its_cause() {
    let link = pair().0.post(MONDAY);
    for tail in [".", "😀", ")", "?fbclid=x", "bom"] {
        assert_eq!(read(&format!("{link}{tail}"), MONDAY), read(&link, MONDAY));
    }
    let turma = |code: String| format!("#/turma/{code}");
    for (bad, refusal) in [
        (link[..link.len() - 3].to_string(), TurmaError::Cut),
        (link.replacen("turma/", "turma/2", 1), TurmaError::Damaged),
        (turma(seal(vec![4, 1, 2])), TurmaError::Newer),
        (turma("a".repeat(7000)), TurmaError::TooLong),
    ] {
        assert_eq!(read(&bad, MONDAY), Err(refusal));
    }
    assert_eq!(read(&link, MONDAY.plus(-1)), Err(TurmaError::FutureDay));
}

#[test]
fn a_pasted_chat_gives_each_link_once_even_if_wrapped_and_tells_duels_apart() {
    let link = pair().0.post(MONDAY);
    let wrapped = link.replace('#', "%23").replace('/', "%2F");
    let chat =
        format!("Ana: x/{link}\nBia: l.x/?u={wrapped} x/#/palavra/diaria/25/duelo/QW5hOmJvcnJhLg");
    let pasted = Pasted::read(&chat, MONDAY).unwrap();
    assert_eq!(pasted.links, [read(&link, MONDAY)]);
    assert_eq!(pasted.duels[0].label, "Ana · Palavra · dia 25");
    assert_eq!(Pasted::read("bom dia", MONDAY), Err(TurmaError::NoLink));
    assert_eq!(
        Pasted::read(&"a".repeat(1_000_001), MONDAY),
        Err(TurmaError::TextTooLong)
    );
}

fn any_turma() -> impl Strategy<Value = Turma> {
    let name = || (0..3u32, "[ab]{1,2}").prop_map(|(revision, text)| Name { revision, text });
    let id = prop::sample::select(&[1, 2, 3, 9_000_000][..]);
    let person = (id, name(), vec((0..14, 0..6usize, 0..7u8), 0..8));
    (name(), vec(person, 0..5)).prop_map(|(name, people)| {
        let mut turma = Turma {
            id: 7,
            name,
            people: Vec::new(),
        };
        for (id, name, results) in people {
            let mut person = Person::new(id, name);
            results.into_iter().for_each(|(days, column, points)| {
                person.record(MONDAY.plus(days), column, points)
            });
            turma.add(person);
        }
        turma
    })
}

fn merged(one: &Turma, other: &Turma) -> Turma {
    let mut turma = one.clone();
    turma.merge(other.clone());
    turma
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
    fn a_link_and_a_stored_line_carry_the_whole_turma(turma in any_turma()) {
        let link = TurmaLink { turma: turma.clone(), day: MONDAY.plus(13) };
        prop_assert_eq!(read(&link.hash(), link.day), Ok(link));
        let mut membership = Membership::invited(turma);
        membership.join_as_new("Ana", 1, MONDAY).unwrap();
        membership.set_hidden(2, true);
        prop_assert_eq!(Membership::decode(&membership.encode()), Ok(membership));
    }

    #[test]
    fn any_name_that_is_taken_comes_back_from_a_link(typed in text_of(&["Zé", " ", "🇧🇷", "👩‍💻", "\u{200b}", "\n"])) {
        let mut membership = Membership::create(7, "Casa").unwrap();
        if membership.join_as_new(&typed, 1, MONDAY).is_ok() {
            let link = membership.post(&[], MONDAY);
            prop_assert_eq!(read(&link.hash(), MONDAY), Ok(link));
        }
    }

    #[test]
    fn whatever_is_read_from_a_sealed_code_can_be_shown_and_stored(version in 1..=3u8, fields in vec(prop_oneof![Just(0), any::<u8>()], 0..200)) {
        if let Ok(link) = TurmaLink::decode(&seal([vec![version], fields].concat())) {
            let membership = Membership::invited(link.turma);
            Scoreboard::of(&membership, &[], link.day).week(WORD, link.day.monday());
            prop_assert!(Membership::decode(&membership.encode()).is_ok());
        }
    }
}
