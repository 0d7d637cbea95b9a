use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::clash_reason::clash_reason;
use super::maker::{EFFORTS, last_resort};
use super::oracle::{self, Oracle, WayIn};
use super::random::Random;
use super::solution::{ClashKind, Solution};
use super::statement::CODES;
use super::{Case, Statement};
use crate::calendar::Day;

const SEEDS: usize = 12;

/// Ten years of whole weeks, from the Monday before day 1.
static DAYS: LazyLock<Vec<Case>> =
    LazyLock::new(|| (0..522 * 7).map(|day| Case::of_day(Day(day))).collect());

/// [`SEEDS`] free games for each number in turn.
static FREE: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let seeds = || (0..SEEDS as u32).map(|seed| seed.wrapping_neg());
    (1..=300)
        .flat_map(|number| seeds().map(move |seed| Case::around(number, seed)))
        .collect()
});

fn all_statements() -> Vec<Statement> {
    (0..CODES as u16).filter_map(Statement::from_code).collect()
}

fn case(texts: [&str; 5]) -> Option<Case> {
    let all = all_statements();
    Case::new(texts.map(|text| *all.iter().find(|known| known.to_string() == text).unwrap()))
}

fn check(oracle: &mut Oracle, case: Case) -> WayIn {
    assert_eq!(Case::from_code(&case.code()), Some(case));
    let texts = case.statements().map(|statement| statement.to_string());
    oracle.check(&texts, case.number().into(), case.liar(), &case.deduction())
}

/// FNV-1a.
fn checksum(texts: impl Iterator<Item = String>) -> u64 {
    let bytes = texts.flat_map(String::into_bytes);
    bytes.fold(0xcbf2_9ce4_8422_2325, |sum, byte| {
        (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// How many of `cases` in a hundred are such.
fn percent<'a>(cases: impl IntoIterator<Item = &'a Case>, is_such: impl Fn(Case) -> bool) -> usize {
    let verdicts: Vec<_> = cases.into_iter().map(|&case| is_such(case)).collect();
    (verdicts.iter().filter(|&&is_such| is_such).count() * 100 + verdicts.len() / 2)
        / verdicts.len()
}

#[test]
fn statements_are_short_and_mean_what_they_say() {
    for statement in all_statements() {
        let text = statement.to_string();
        assert!(text.chars().count() <= 29, "{text}");
        for number in 1..=300 {
            let truth = oracle::is_true(&text, number.into());
            assert!(
                truth.is_none_or(|truth| truth == statement.fits(number)),
                "{text}: {number}"
            );
        }
        // A guess out of range must not panic.
        statement.fits(0);
        statement.fits(u16::MAX);
    }
}

#[test]
fn the_three_examples_are_solved() {
    let examples = [
        [
            "Os algarismos somam 11",
            "É maior que 170",
            "É igual de trás para a frente",
            "É par",
            "Termina em 9",
        ],
        [
            "É múltiplo de 11",
            "Tem o algarismo 4",
            "Os algarismos somam 9",
            "É ímpar",
            "Tem dois algarismos",
        ],
        [
            "É múltiplo de 11",
            "Tem o algarismo 1",
            "Termina em 6",
            "É menor que 130",
            "Os algarismos somam 14",
        ],
    ];
    let cases = examples.map(|texts| case(texts).unwrap());
    assert_eq!(
        cases.map(|case| (case.number(), case.liar())),
        [(272, 4), (45, 0), (176, 3)]
    );
    assert_eq!(
        cases.map(|case| check(&mut Oracle::default(), case).suspects.len()),
        [2, 2, 3]
    );
    assert_eq!(
        cases.map(Case::code),
        ["kfmfzhmbrmlf", "wklbwghhhxpb", "wkwbfpjwmprh"]
    );
    assert_eq!(
        cases[0].deduction()[0].reason,
        "Número par termina em 0, 2, 4, 6 ou 8"
    );
}

#[test]
fn a_reason_that_does_not_name_300_holds_beyond_it() {
    for one in all_statements() {
        for other in all_statements()
            .into_iter()
            .filter(|other| other.kind != one.kind)
        {
            let clash_up_to =
                |most| (1..=most).all(|number| !one.fits(number) || !other.fits(number));
            let reason = clash_reason(one, other);
            let is_about_least = reason.starts_with("O menor");
            if clash_up_to(300) && !reason.contains("té 300") {
                assert!(clash_up_to(999), "{one} | {other}: {reason}");
                assert!(
                    !is_about_least
                        || [one, other]
                            .iter()
                            .any(|it| it.to_string().starts_with("É menor"))
                );
            }
        }
    }
}

#[test]
fn each_kind_of_clash_has_its_words() {
    let statement = |text: &str| {
        all_statements()
            .into_iter()
            .find(|it| it.to_string() == text)
            .unwrap()
    };
    for (one, other, reason) in [
        (
            "Termina em 2",
            "Os algarismos somam 14",
            "Até 300, com “Termina em 2” a soma só vai até 13, no 292",
        ),
        (
            "É maior que 150",
            "Tem dois algarismos",
            "Até 300, o maior que combina com “Tem dois algarismos” é o 99",
        ),
        (
            "Tem três algarismos",
            "É menor que 80",
            "O menor que combina com “Tem três algarismos” é o 100",
        ),
        (
            "Tem o algarismo 7",
            "Só tem algarismos pares",
            "O 7 é ímpar",
        ),
        (
            "Começa com 9",
            "Tem três algarismos",
            "Nenhum número até 300 serve para as duas",
        ),
    ] {
        assert_eq!(clash_reason(statement(one), statement(other)), reason);
    }
}

#[test]
fn most_days_with_a_pair_say_why_it_clashes() {
    let pairs = DAYS
        .iter()
        .filter(|case| case.deduction()[0].witnesses.len() == 2);
    let explained = percent(pairs, |case| {
        !case.deduction()[0].reason.starts_with("Nenhum número")
    });
    assert!(explained >= 75, "{explained}%");
}

#[test]
fn every_number_has_sound_and_varied_cases() {
    let mut oracle = Oracle::default();
    for (number, cases) in (1..=300).zip(FREE.chunks(SEEDS)) {
        let last_resort = Case::new(last_resort(number)).unwrap();
        for &case in cases.iter().chain([&last_resort]) {
            assert_eq!(case.number(), number);
            check(&mut oracle, case);
        }
        let in_any_order = |case: &Case| {
            let mut codes = case.statements().map(Statement::code);
            codes.sort();
            codes
        };
        let different: HashSet<_> = cases.iter().map(in_any_order).collect();
        assert!(different.len() > SEEDS / 2, "{number}");
    }
}

#[test]
fn any_day_and_any_number_has_a_case() {
    let days = [i32::MIN, -1, i32::MAX].map(|day| Case::of_day(Day(day)));
    let free = [0, 301, u16::MAX].map(|number| Case::around(number, 7));
    assert_eq!(free.map(Case::number), [1, 300, 300]);
    for case in days.into_iter().chain(free) {
        check(&mut Oracle::default(), case);
    }
}

#[test]
fn ten_years_are_sound_and_each_week_gets_harder() {
    let mut oracle = Oracle::default();
    let mut efforts = [const { Vec::new() }; 7];
    for (day, &case) in (0..).zip(DAYS.iter()) {
        let WayIn {
            suspects,
            candidates,
        } = check(&mut oracle, case);
        let solution = Solution::of(case.statements, case.statements.map(Statement::numbers));
        let seeing = match (suspects.len(), solution.unwrap().clash == ClashKind::Plain) {
            (2, true) => 0,
            (2, false) => 4,
            _ => 10,
        };
        efforts[Day(day).weekday() as usize].push(seeing + candidates as u32);
    }
    for (efforts, (least, most)) in efforts.iter().zip(EFFORTS) {
        let on_target = efforts
            .iter()
            .filter(|effort| (least..=most).contains(effort))
            .count();
        println!(
            "{least} to {most}: {on_target}, in all {}",
            efforts.iter().sum::<u32>()
        );
        assert!(on_target * 100 >= efforts.len() * 85, "{least} to {most}");
    }
    let totals = efforts
        .each_ref()
        .map(|efforts| efforts.iter().sum::<u32>());
    assert!(totals.is_sorted_by(|day, next| day < next));
    assert!(efforts[0].iter().max() < efforts[6].iter().min());
}

#[test]
fn the_days_and_the_statements_are_frozen() {
    let codes = (0..200).map(|code| Statement::from_code(code).map(|said| format!("{code}{said}")));
    assert_eq!(checksum(codes.flatten()), 0x00a6_9e9d_0347_0653);
    assert_eq!(
        checksum(DAYS.iter().map(|case| case.code())),
        0xd426_3654_9f7a_5b26
    );
}

#[test]
fn every_number_comes_up_and_none_is_back_within_200_days() {
    let mut last_seen = HashMap::new();
    for (day, case) in DAYS.iter().enumerate() {
        assert!(
            last_seen
                .insert(case.number(), day)
                .is_none_or(|last| day - last > 200)
        );
    }
    assert_eq!(last_seen.len(), 300);
}

#[test]
fn a_week_is_varied() {
    let mut kinds_by_week = Vec::new();
    for week in DAYS.chunks(7) {
        let said: HashSet<_> = week.iter().flat_map(|case| case.statements()).collect();
        let kinds: HashSet<_> = said.iter().map(|statement| statement.kind).collect();
        assert!(said.len() >= 20 && kinds.len() >= 9, "{week:?}");
        kinds_by_week.push(kinds.len());
    }
    let total: usize = kinds_by_week.iter().sum();
    println!("kinds in {} weeks: {total}", kinds_by_week.len());
    assert!(total >= 13 * kinds_by_week.len());
}

#[test]
fn neither_place_nor_kind_gives_the_liar_away() {
    for cases in [&*DAYS, &*FREE] {
        for place in 0..5 {
            let lies = percent(cases, |case| case.liar() == place);
            println!("place {place}: {lies}%");
            assert!((18..=22).contains(&lies), "place {place}");
        }
        let kinds: HashSet<_> = all_statements()
            .iter()
            .map(|statement| statement.kind)
            .collect();
        for kind in kinds {
            let has_kind = |case: &&Case| case.statements().iter().any(|said| said.kind == kind);
            let is_lie = |case: Case| case.statements()[case.liar()].kind == kind;
            let lies = percent(cases.iter().filter(has_kind), is_lie);
            println!("{kind:?}: {lies}%");
            assert!((15..=25).contains(&lies), "{kind:?}");
        }
    }
}

#[test]
fn being_specific_or_vague_does_not_give_the_liar_away() {
    let breadths = |case: Case| {
        case.statements()
            .map(|statement| statement.numbers().count())
    };
    let narrower_than_lie = |case: Case| {
        breadths(case)
            .iter()
            .filter(|&&breadth| breadth < breadths(case)[case.liar()])
            .count()
    };
    for cases in [&*DAYS, &*FREE] {
        for rank in 0..5 {
            let lies = percent(cases, |case| narrower_than_lie(case) == rank);
            println!("rank {rank}: {lies}%");
            assert!((15..=25).contains(&lies), "rank {rank}");
        }
        let accuser = |case: Case| {
            let sets = case.statements().map(Statement::numbers);
            sets.iter()
                .position(|set| (*set & sets[case.liar()]).is_empty())
        };
        let lies = percent(
            cases.iter().filter(|&&case| accuser(case).is_some()),
            |case| breadths(case)[case.liar()] < breadths(case)[accuser(case).unwrap()],
        );
        println!("the narrower of a pair: {lies}%");
        assert!((42..=58).contains(&lies));
    }
}

#[test]
fn a_code_is_read_in_any_case_but_not_with_a_slip() {
    for &case in &DAYS[..100] {
        let code = case.code();
        assert_eq!(Case::from_code(&code.to_uppercase()), Some(case));
        assert!(
            code.chars()
                .all(|c| c.is_ascii_lowercase() && !"aeiouy".contains(c)),
            "{code}"
        );
        let mut slips = vec![format!("{code}b"), format!("é{}", &code[2..])];
        for place in 0..code.len() {
            let before = &code[..place];
            let after = &code[place + 1..];
            slips.extend([before.to_owned(), [before, after].concat()]);
            slips.extend(('0'..='z').map(|letter| format!("{before}{letter}{after}")));
            for other in 0..place {
                let mut swapped = code.clone().into_bytes();
                swapped.swap(place, other);
                slips.push(String::from_utf8(swapped).unwrap());
            }
        }
        for slip in slips
            .iter()
            .filter(|slip| !slip.eq_ignore_ascii_case(&code))
        {
            assert_eq!(Case::from_code(slip), None, "{slip}");
        }
    }
    assert_eq!(
        ["bbbbbbbbbbbb", "zzzzzzzzzzzz"].map(Case::from_code),
        [None; 2]
    );
}

#[test]
fn a_forged_code_is_refused_unless_it_has_one_answer() {
    let all = all_statements();
    let mut random = Random(28);
    let mut accepted = 0;
    for _ in 0..30_000 {
        let statements = [(); 5].map(|()| all[random.below(all.len())]);
        let Some(case) = Case::from_code(
            &Case {
                statements,
                number: 0,
            }
            .code(),
        ) else {
            continue;
        };
        let fitted = |number| {
            statements
                .iter()
                .filter(|statement| statement.fits(number))
                .count()
        };
        assert!(
            (1..=300)
                .filter(|&number| fitted(number) >= 4)
                .eq([case.number()])
        );
        assert_eq!(fitted(case.number()), 4);
        assert!(
            case.deduction()[2]
                .candidates
                .iter()
                .any(|it| it.number == case.number())
        );
        accepted += 1;
    }
    assert!(accepted > 500, "{accepted}");
}
