//! Three factors are multiplied before the remainder is taken, which overflows 64 bits.

use std::io::{self, BufWriter, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() -> io::Result<()> {
    let mut input = Input::read();
    let mut out = BufWriter::new(io::stdout().lock());
    let questions: Vec<(usize, usize)> =
        (0..input.value::<usize>()).map(|_| (input.value(), input.value())).collect();
    let largest = questions.iter().map(|&(a, _)| a).max().unwrap_or(0);
    let mut factorial = vec![1; largest + 1];
    for k in 1..=largest {
        factorial[k] = factorial[k - 1] * k as u64 % PRIME;
    }
    // By Fermat's little theorem, x^(p − 2) is 1 / x. And 1 / (k − 1)! is k / k!.
    let mut inverse = vec![power(factorial[largest], PRIME - 2); largest + 1];
    for k in (1..=largest).rev() {
        inverse[k - 1] = inverse[k] * k as u64 % PRIME;
    }
    for (a, b) in questions {
        writeln!(out, "{}", factorial[a] * inverse[b] * inverse[a - b] % PRIME)?;
    }
    out.flush()
}

const PRIME: u64 = 1_000_000_007;

fn power(base: u64, exponent: u64) -> u64 {
    match exponent {
        0 => 1,
        _ => {
            power(base * base % PRIME, exponent / 2) * if exponent % 2 == 1 { base } else { 1 }
                % PRIME
        }
    }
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
