//! Ranks words by how often they occur: count them in a map, and sort by the count downward and
//! then the word. O(N log N).

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, BufWriter, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() -> io::Result<()> {
    let mut input = Input::read();
    let mut out = BufWriter::new(io::stdout().lock());
    let mut counts: HashMap<String, u32> = HashMap::new();
    for _ in 0..input.value::<usize>() {
        *counts.entry(input.value()).or_default() += 1;
    }
    let mut ranking: Vec<_> =
        counts.into_iter().map(|(word, count)| (Reverse(count), word)).collect();
    ranking.sort_unstable();
    for (Reverse(count), word) in ranking {
        writeln!(out, "{word} {count}")?;
    }
    out.flush()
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
