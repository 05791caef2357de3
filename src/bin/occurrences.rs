//! Counts a pattern in a text with the prefix function. After a mismatch, the longest piece that
//! both starts and ends the match so far still matches. O(N + M).

use std::io;
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() {
    let mut input = Input::read();
    let (text, pattern): (String, String) = (input.value(), input.value());
    let pattern = pattern.as_bytes();
    // `border[k]` is the length of that piece for the first k letters.
    let mut border = vec![0; pattern.len() + 1];
    for length in 1..pattern.len() {
        border[length + 1] = advance(pattern, &border, border[length], pattern[length]);
    }
    let (mut matched, mut found) = (0, 0);
    for letter in text.bytes() {
        matched = advance(pattern, &border, matched, letter);
        found += u32::from(matched == pattern.len());
    }
    println!("{found}");
}

/// How many letters of the pattern match after one more.
fn advance(pattern: &[u8], border: &[usize], mut matched: usize, letter: u8) -> usize {
    while matched > 0 && pattern.get(matched) != Some(&letter) {
        matched = border[matched];
    }
    matched + usize::from(pattern[matched] == letter)
}

/// The words of stdin.
struct Input(SplitAsciiWhitespace<'static>);

impl Input {
    fn read() -> Input {
        let text = io::read_to_string(io::stdin()).unwrap_or_default();
        Input(text.leak().split_ascii_whitespace())
    }

    fn value<T: FromStr>(&mut self) -> T {
        self.0.next().and_then(|word| word.parse().ok()).unwrap_or_else(|| {
            eprintln!("a value is missing from the input, or is malformed");
            std::process::exit(1)
        })
    }
}
