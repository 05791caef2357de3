//! Finds the edit distance, from a table over the beginnings of both words. Only one row of it is
//! kept. O(N · M).

use std::io;
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() {
    let mut input = Input::read();
    let (from, to): (String, String) = (input.value(), input.value());
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for old in from.bytes() {
        // What `row[column]` was in the row before.
        let mut diagonal = row[0];
        row[0] += 1;
        for (column, new) in to.bytes().enumerate() {
            let replaced = diagonal + usize::from(old != new);
            diagonal = row[column + 1];
            row[column + 1] = replaced.min(diagonal + 1).min(row[column] + 1);
        }
    }
    println!("{}", row[to.len()]);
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
