//! Finds the coach's openers for `data/answers.txt`, to paste into `src/word/coach/opener.rs`.

use futures::executor::block_on;
use rules::word::coach::opener::{find, fingerprint};
use rules::word::letters::Word;

fn main() {
    let lines = include_str!("../../data/answers.txt").lines();
    let list: Vec<Word> = lines.map(|line| Word::from_chars(line.chars()).expect(line)).collect();

    println!("const LIST_FINGERPRINT: u32 = {};", fingerprint(&list));
    for (name, is_hard) in [("OPENER", false), ("HARD_OPENER", true)] {
        let (opener, total) = block_on(find(&list, is_hard)).expect("an empty list");
        println!("const {name}: &str = \"{opener:?}\"; // {total} tries");
    }
}
