//! Finds the coach's openers for `data/answers.txt`, to paste into `src/word/coach/opener.rs`.

use futures::executor::block_on;
use rules::word::Word;
use rules::word::coach::{find_opener, fingerprint};

fn main() {
    let lines = include_str!("../../data/answers.txt").lines();
    let list: Vec<Word> = lines
        .map(|line| Word::from_chars(line.chars()).expect(line))
        .collect();

    println!("const LIST_FINGERPRINT: u32 = {};", fingerprint(&list));
    for (name, is_hard) in [("OPENER", false), ("HARD_OPENER", true)] {
        let (opener, total) = block_on(find_opener(&list, is_hard)).expect("an empty list");
        println!("const {name}: &str = \"{opener:?}\"; // {total} tries");
    }
}
