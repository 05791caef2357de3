//! Counts divisors for many numbers with one sieve: each d counts for its square, and with its
//! partner for each larger multiple. O(X log X).

use std::io::{self, BufWriter, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() -> io::Result<()> {
    let mut input = Input::read();
    let mut out = BufWriter::new(io::stdout().lock());
    let count = input.value();
    let numbers: Vec<usize> = input.list(count);
    let largest = numbers.iter().copied().max().unwrap_or(0);
    let mut divisors = vec![0u16; largest + 1];
    for d in (1..).take_while(|d| d * d <= largest) {
        divisors[d * d..].iter_mut().step_by(d).for_each(|count| *count += 2);
        divisors[d * d] -= 1;
    }
    for number in numbers {
        writeln!(out, "{}", divisors[number])?;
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

    fn list<T: FromStr>(&mut self, count: usize) -> Vec<T> {
        (0..count).map(|_| self.value()).collect()
    }
}
