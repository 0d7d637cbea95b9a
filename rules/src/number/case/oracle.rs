//! Judges a case by brute force, from its Portuguese alone. It shares no code with the maker.

/// What a reader makes of the statements that are a matter of opinion for one digit.
const READINGS: [bool; 2] = [false, true];

use super::DeductionStep;

/// Whether each number from 0 to 300 fits.
type Truths = Vec<bool>;

/// The way in that a deduction describes.
pub struct WayIn {
    pub suspects: Vec<usize>,
    pub candidates: usize,
}

/// None if it is a matter of opinion.
pub fn is_true(text: &str, number: usize) -> Option<bool> {
    let written = number.to_string();
    let digits: Vec<usize> = written
        .bytes()
        .map(|byte| usize::from(byte - b'0'))
        .collect();
    let sum: usize = digits.iter().sum();
    let words = text.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let told = &text[words.len()..];
    let value = || told.parse::<usize>().unwrap();
    let of_several = |is_true| (number >= 10).then_some(is_true);
    Some(match words {
        "É igual de trás para a frente" => of_several(digits.iter().eq(digits.iter().rev()))?,
        "Os algarismos sempre aumentam" => of_several(digits.windows(2).all(|w| w[0] < w[1]))?,
        "Os algarismos sempre diminuem" => of_several(digits.windows(2).all(|w| w[0] > w[1]))?,
        "É par" => written.ends_with(['0', '2', '4', '6', '8']),
        "É ímpar" => written.ends_with(['1', '3', '5', '7', '9']),
        "A soma dos algarismos é par" => sum & 1 == 0,
        "A soma dos algarismos é ímpar" => sum & 1 == 1,
        "Só tem algarismos pares" => !written.contains(['1', '3', '5', '7', '9']),
        "Só tem algarismos ímpares" => !written.contains(['0', '2', '4', '6', '8']),
        "Tem algarismo repetido" => written.chars().any(|d| written.matches(d).count() > 1),
        "Tem um único algarismo" => written.len() == 1,
        "Tem dois algarismos" => written.len() == 2,
        "Tem três algarismos" => written.len() == 3,
        "Tem o algarismo " => written.contains(told),
        "Não tem o algarismo " => !written.contains(told),
        "Começa com " => written.starts_with(told),
        "Termina em " => written.ends_with(told),
        "O algarismo das dezenas é " => written[..written.len() - 1].ends_with(told),
        "É múltiplo de " => number / value() * value() == number,
        "Os algarismos somam " => sum == value(),
        "É maior que " => number > value(),
        "É menor que " => number < value(),
        _ => panic!("unknown statement: {text}"),
    })
}

/// Remembers each statement's truth, so that ten years take little time.
#[derive(Default)]
pub struct Oracle(std::collections::HashMap<String, Vec<Option<bool>>>);

impl Oracle {
    /// Panics unless every rule holds, and every claim of the deduction, under either reading.
    pub fn check(
        &mut self,
        texts: &[String],
        number: usize,
        liar: usize,
        told: &[DeductionStep; 3],
    ) -> WayIn {
        let [_, way_in] = READINGS.map(|reading| {
            let tables: Vec<_> = texts.iter().map(|text| self.table(text, reading)).collect();
            let puzzle = Puzzle {
                texts,
                tables,
                number,
                liar,
            };
            puzzle.check_rules();
            puzzle.check_deduction(told)
        });
        way_in
    }

    pub fn table(&mut self, text: &str, reading: bool) -> Truths {
        let judge = || (0..=300).map(|number| is_true(text, number)).collect();
        let truths = self.0.entry(text.to_owned()).or_insert_with(judge);
        truths
            .iter()
            .map(|truth| truth.unwrap_or(reading))
            .collect()
    }
}

struct Puzzle<'a> {
    texts: &'a [String],
    tables: Vec<Truths>,
    number: usize,
    liar: usize,
}

impl Puzzle<'_> {
    /// The numbers from 1 to 300 that fit at least so many of the statements at `places`.
    fn fitting(&self, least: usize, places: &[usize]) -> Vec<usize> {
        let fitted = |number: usize| places.iter().filter(|&&at| self.tables[at][number]).count();
        (1..=300)
            .filter(|&number| fitted(number) >= least)
            .collect()
    }

    fn check_rules(&self) {
        let texts = self.texts;
        assert_eq!(
            self.fitting(4, &[0, 1, 2, 3, 4]),
            [self.number],
            "{texts:?}"
        );
        assert!(!self.tables[self.liar][self.number], "{texts:?}");
        for (a, b) in pairs() {
            let differ =
                |a: usize, b: usize| (1..=300).any(|n| self.tables[a][n] && !self.tables[b][n]);
            assert!(
                differ(a, b) && differ(b, a),
                "one follows from another: {texts:?}"
            );
        }
    }

    fn check_deduction(&self, [clash, truths, ending]: &[DeductionStep; 3]) -> WayIn {
        let suspects = clash.witnesses.clone();
        assert!(
            self.fitting(suspects.len(), &suspects).is_empty(),
            "{clash:?}"
        );
        let has_pair = pairs().any(|(a, b)| self.fitting(2, &[a, b]).is_empty());
        let titles = match has_pair {
            true => ["Uma destas duas mente", "As outras três dizem a verdade"],
            false => ["Uma destas três mente", "As outras duas dizem a verdade"],
        };
        assert_eq!([&clash.title, &truths.title], titles);
        assert_eq!(suspects.len(), if has_pair { 2 } else { 3 });

        let others: Vec<_> = (0..5).filter(|place| !suspects.contains(place)).collect();
        let candidates = self.fitting(others.len(), &others);
        assert_eq!(truths.witnesses, others);
        assert!(candidates.len() <= 12);
        for step in [truths, ending] {
            assert!(
                step.candidates
                    .iter()
                    .map(|it| usize::from(it.number))
                    .eq(candidates.clone())
            );
        }
        self.check_ending(ending, &suspects, &candidates);
        WayIn {
            suspects,
            candidates: candidates.len(),
        }
    }

    fn check_ending(&self, ending: &DeductionStep, suspects: &[usize], candidates: &[usize]) {
        let mut standing = self.fitting(suspects.len() - 1, suspects);
        standing.retain(|standing| candidates.contains(standing));
        assert_eq!(standing, [self.number], "{ending:?}");
        for candidate in &ending.candidates {
            assert_eq!(
                candidate.is_answer,
                Some(usize::from(candidate.number) == self.number)
            );
            let digits = candidate.number.to_string().into_bytes();
            let sum = digits
                .iter()
                .map(|digit| u16::from(digit - b'0'))
                .sum::<u16>();
            assert!(candidate.sum.is_none_or(|told| told == sum));
        }
        let title = match *suspects {
            _ if candidates.len() == 1 => format!("Então é o {}", self.number),
            [a, b] => format!(
                "Só um deles combina com “{}”",
                self.texts[a + b - self.liar]
            ),
            _ => "Só um deles combina com duas das três suspeitas".into(),
        };
        assert_eq!(ending.title, title);
        assert_eq!(
            ending.reason,
            format!("Ele desmente “{}”", self.texts[self.liar])
        );
    }
}

fn pairs() -> impl Iterator<Item = (usize, usize)> {
    (0..5).flat_map(|a| (0..a).map(move |b| (a, b)))
}
