//! Judges a case by brute force, from its Portuguese alone. It shares no code with the maker.

/// What a reader makes of the statements that are a matter of opinion for one digit.
const READINGS: [bool; 2] = [false, true];

/// Whether each number from 0 to 300 fits.
type Table = Vec<bool>;

/// The way in that a deduction describes.
pub struct WayIn {
    pub suspects: Vec<usize>,
    pub is_plain: bool,
    pub candidates: usize,
}

/// None if it is a matter of opinion.
pub fn is_true(text: &str, number: usize) -> Option<bool> {
    let written = number.to_string();
    let digits: Vec<usize> = written.bytes().map(|byte| usize::from(byte - b'0')).collect();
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
    pub fn check(&mut self, texts: &[String], number: usize, liar: usize, told: &str) -> WayIn {
        let [_, way_in] = READINGS.map(|reading| {
            let tables: Vec<_> = texts.iter().map(|text| self.table(text, reading)).collect();
            let puzzle = Puzzle { texts, tables, number, liar };
            puzzle.check_rules();
            puzzle.check_deduction(told)
        });
        way_in
    }

    pub fn table(&mut self, text: &str, reading: bool) -> Table {
        let judge = || (0..=300).map(|number| is_true(text, number)).collect();
        let truths = self.0.entry(text.to_owned()).or_insert_with(judge);
        truths.iter().map(|truth| truth.unwrap_or(reading)).collect()
    }
}

struct Puzzle<'a> {
    texts: &'a [String],
    tables: Vec<Table>,
    number: usize,
    liar: usize,
}

impl Puzzle<'_> {
    /// The numbers from 1 to 300 that fit at least so many of the statements at `places`.
    fn fitting(&self, least: usize, places: &[usize]) -> Vec<usize> {
        let fitted = |number: usize| places.iter().filter(|&&at| self.tables[at][number]).count();
        (1..=300).filter(|&number| fitted(number) >= least).collect()
    }

    fn check_rules(&self) {
        let texts = self.texts;
        assert_eq!(self.fitting(4, &[0, 1, 2, 3, 4]), [self.number], "{texts:?}");
        assert!(!self.tables[self.liar][self.number], "{texts:?}");
        for (a, b) in pairs() {
            let differ =
                |a: usize, b: usize| (1..=300).any(|n| self.tables[a][n] && !self.tables[b][n]);
            assert!(differ(a, b) && differ(b, a), "one follows from another: {texts:?}");
        }
    }

    fn check_deduction(&self, told: &str) -> WayIn {
        let sentences: Vec<_> = told.strip_suffix('.').unwrap().split(". ").collect();
        let (suspects, is_plain) = self.check_clash(sentences[0]);
        let others: Vec<_> = (0..5).filter(|place| !suspects.contains(place)).collect();
        let candidates = self.fitting(others.len(), &others);
        assert!(candidates.len() <= 12, "{told}");

        let subject = if others.len() == 3 { "As outras três " } else { "As outras duas " };
        let left = sentences[1].strip_prefix(subject).expect(told).trim_start_matches("só ");
        if let [only] = candidates[..] {
            let lie = &self.texts[self.liar];
            assert_eq!(left, format!("deixam o {only}, que desmente “{lie}”"));
            assert_eq!(sentences.len(), 2, "{told}");
        } else {
            let list = left.strip_prefix("deixam ").expect(told).replace(" e ", ", ");
            let listed: Vec<usize> = list.split(", ").map(|n| n.parse().unwrap()).collect();
            assert_eq!(listed, candidates, "{told}");
            assert_eq!(sentences.len(), 3, "{told}");
            self.check_ending(sentences[2], &suspects, &candidates);
        }
        WayIn { suspects, is_plain, candidates: candidates.len() }
    }

    /// The places of the suspects, and whether their clash is told as a plain one.
    fn check_clash(&self, sentence: &str) -> (Vec<usize>, bool) {
        let quoted = |place: &usize| format!("“{}”", self.texts[*place]);
        let suspects: Vec<_> = (0..5).filter(|place| sentence.contains(&quoted(place))).collect();
        assert!(self.fitting(suspects.len(), &suspects).is_empty(), "{sentence}");
        let wordings = match &suspects.iter().map(quoted).collect::<Vec<_>>()[..] {
            [a, b] => vec![
                format!("{a} e {b} se contradizem"),
                format!("Até 300, {a} e {b} não podem ser ambas verdadeiras"),
            ],
            [a, b, c] => {
                let has_pair = pairs().any(|(a, b)| self.fitting(2, &[a, b]).is_empty());
                assert!(!has_pair, "a pair would do: {:?}", self.texts);
                vec![format!("Até 300, {a}, {b} e {c} não podem ser todas verdadeiras")]
            }
            _ => vec![],
        };
        assert!(wordings.iter().any(|wording| wording == sentence), "{sentence}");
        (suspects, sentence.ends_with("se contradizem"))
    }

    fn check_ending(&self, sentence: &str, suspects: &[usize], candidates: &[usize]) {
        let number = self.number;
        let mut standing = self.fitting(suspects.len() - 1, suspects);
        standing.retain(|standing| candidates.contains(standing));
        assert_eq!(standing, [number], "{sentence}");

        let mut wordings = vec![];
        if let [a, b] = *suspects {
            let truth = &self.texts[if self.tables[a][number] { a } else { b }];
            wordings
                .push(format!("Desses, só o {number} combina com uma das suspeitas: “{truth}”"));
            if let [low, high] = *candidates {
                let rival = low + high - number;
                let [a, b] = [a, b].map(|place| self.texts[place].to_lowercase());
                wordings.push(format!("Como {rival} não {a} nem {b}, sobra o {number}"));
            }
        } else {
            wordings.push(format!("Desses, só o {number} combina com duas das três suspeitas"));
        }
        assert!(wordings.iter().any(|wording| wording == sentence), "{sentence}");
    }
}

fn pairs() -> impl Iterator<Item = (usize, usize)> {
    (0..5).flat_map(|a| (0..a).map(move |b| (a, b)))
}
