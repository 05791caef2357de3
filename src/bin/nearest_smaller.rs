//! Finds the nearest smaller number to the left of each. A number hides all earlier ones that are
//! no smaller, so the rest form a rising stack. O(N).

use std::io::{self, BufWriter, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() -> io::Result<()> {
    let mut input = Input::read();
    let mut out = BufWriter::new(io::stdout().lock());
    let mut rising: Vec<(u32, usize)> = Vec::new();
    for position in 1..=input.value() {
        let number = input.value();
        while rising.last().is_some_and(|&(top, _)| top >= number) {
            rising.pop();
        }
        write!(out, "{} ", rising.last().map_or(0, |&(_, position)| position))?;
        rising.push((number, position));
    }
    writeln!(out)?;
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
