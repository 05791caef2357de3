//! Pays an amount with the fewest coins, from a table of the fewest for every smaller amount. O(N ·
//! X).

use std::io;
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() {
    let mut input = Input::read();
    const UNPAYABLE: u32 = u32::MAX / 2;
    let (kinds, target): (usize, usize) = (input.value(), input.value());
    let mut fewest = vec![UNPAYABLE; target + 1];
    fewest[0] = 0;
    for coin in input.list::<usize>(kinds) {
        for amount in coin..=target {
            fewest[amount] = fewest[amount].min(fewest[amount - coin] + 1);
        }
    }
    match fewest[target] {
        UNPAYABLE => println!("-1"),
        coins => println!("{coins}"),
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

    fn list<T: FromStr>(&mut self, count: usize) -> Vec<T> {
        (0..count).map(|_| self.value()).collect()
    }
}
