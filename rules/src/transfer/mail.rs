//! Undoing what mail and chat do to a history's text.

use super::export::{Export, ImportError};
use crate::number::{Round, decode_plain, steps};

/// A history that is pasted a message at a time, or a line at a time by a phone's keyboard.
#[derive(Default)]
pub struct Pieces(String);

impl Pieces {
    /// Only a cut history waits for more. A damaged one is forgotten, and spoils no later one.
    pub fn add(&mut self, piece: &str) -> Result<Export, ImportError> {
        let earlier = std::mem::take(&mut self.0);
        let alone = Export::read(piece);
        let starts_anew = alone.is_ok() || piece.contains("\"app\"") && earlier.contains("\"app\"");
        let (text, outcome) = match earlier.is_empty() || starts_anew {
            true => (piece.to_string(), alone),
            false => {
                let text = format!(
                    "{earlier}{}{piece}",
                    if piece.starts_with('\n') { "" } else { "\n\n" }
                );
                let outcome = Export::read(&text);
                (text, outcome)
            }
        };
        if outcome == Err(ImportError::Cut) {
            self.0 = text;
        }
        outcome
    }
}

/// Where mail programs cut a line, even in the middle of a number.
const COLUMNS: [usize; 4] = [72, 76, 78, 80];

#[derive(Default)]
struct Line {
    text: String,
    /// In characters, as it came.
    width: usize,
}

/// A break between two digits may or may not have taken the place of a space. Where the rules allow
/// both readings, the one whose tries heed the hints is right. If both do, nobody can tell.
pub fn read(
    text: &str,
    parse: fn(&str) -> Result<Export, ImportError>,
) -> Result<Export, ImportError> {
    let (mut error, mut sound) = (ImportError::Foreign, Vec::new());
    for reading in readings(text) {
        match parse(&reading) {
            Ok(file) => sound.push((Vec::from_iter(file.plain_rounds().map(decode_plain)), file)),
            Err(cause) => error = cause,
        }
    }
    let wasted = |round: &Round| steps(round).iter().filter(|step| step.was_ruled_out).count();
    // Only the rounds on which the readings differ are weighed, since a history may be long.
    let first = sound.first().ok_or(error)?.0.clone();
    let differing = (0..first.len())
        .filter(|&at| sound.iter().any(|(rounds, _)| rounds.get(at) != first.get(at)));
    let differing = Vec::from_iter(differing);
    let oddness = |rounds: &[Result<Round, _>]| -> usize {
        differing
            .iter()
            .map(|&at| rounds.get(at).and_then(|it| it.as_ref().ok()).map_or(1 << 16, wasted))
            .sum()
    };
    sound.sort_by_cached_key(|(rounds, _)| oddness(rounds));
    let (best, file) = sound.remove(0);
    let is_tied =
        sound.iter().any(|(rounds, _)| *rounds != best && oddness(rounds) == oddness(&best));
    if is_tied { Err(ImportError::Ambiguous) } else { Ok(file) }
}

/// What the text may have been, the likeliest first.
fn readings(text: &str) -> impl Iterator<Item = String> {
    let text = text.replace(['“', '”'], "\"").replace('\u{a0}', " ");
    let quote = quote_of(&text).to_string();
    let lines: Vec<_> = text.lines().flat_map(|line| unquoted(line, &quote)).collect();
    let records = lines.iter().filter(|line| line.text.contains('"'));
    let longest = records.map(|line| line.width).max().unwrap_or(0);
    let was_cut = COLUMNS.iter().any(|&column| [column, column + quote.len()].contains(&longest));

    let columns = if was_cut { vec![Some(longest), None] } else { vec![None] };
    let ways = columns.into_iter().flat_map(|column| [(column, true), (column, false)]);
    ways.map(move |(column, glues_messages)| joined(&lines, column, glues_messages))
}

/// The marks before the history's first line, such as `> >`.
fn quote_of(text: &str) -> &str {
    let first = text.lines().find(|line| line.trim_matches(['>', ' ']) == "{").unwrap_or_default();
    &first[..first.find('{').unwrap_or(0)]
}

/// A line without its quoting marks. A chat's heading becomes a blank line before it.
fn unquoted(line: &str, quote: &str) -> Vec<Line> {
    let width = line.chars().count();
    let line = line.strip_prefix(quote).unwrap_or(line);
    let line = if line.starts_with('>') { line.trim_start_matches(['>', ' ']) } else { line };
    match after_heading(line) {
        Some(rest) => vec![Line::default(), Line { text: rest.into(), width }],
        None => vec![Line { text: line.into(), width }],
    }
}

/// Copied messages start `[27/12/2026, 10:52] Ana: `, `27/12/2026 10:52 - Ana: `, or with a line
/// `Ana, [27/12/2026 10:52]`. No record has a date in it.
fn after_heading(line: &str) -> Option<&str> {
    let is_stamp =
        |text: &str| text.contains(':') && text.contains(['/', '.']) && !text.contains('"');
    let (stamp, rest) = line.split_at(line.find(']').into_iter().chain(line.find(" - ")).min()?);
    is_stamp(stamp).then(|| rest.split_once(": ").map_or("", |(_, message)| message))
}

/// Lines as long as `column` were cut there. Any other break took the place of a space, if the
/// record can have had one.
fn joined(lines: &[Line], column: Option<usize>, glues_messages: bool) -> String {
    let (mut whole, mut was_cut) = (String::new(), false);
    for Line { text: line, width } in lines {
        if line.is_empty() {
            was_cut |= glues_messages;
            continue;
        }
        if !was_cut && !continues_moves(&whole, line) {
            whole.push(' ');
        }
        whole += line;
        was_cut = Some(*width) == column;
    }
    whole.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A game's moves have no spaces, and may be longer than any line.
fn continues_moves(before: &str, line: &str) -> bool {
    let is_in_words = |c: char| c.is_ascii_lowercase() || c == ':';
    let field = before.rsplit([' ', '"']).next().unwrap_or_default();
    line.starts_with(':')
        || (field.ends_with(is_in_words) && line.starts_with(is_in_words))
        || (field.contains(':') && line.starts_with(|c: char| c.is_ascii_digit() || c == ','))
}
