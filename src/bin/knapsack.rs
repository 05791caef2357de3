//! Fills a knapsack, from a table of the best value for each capacity. Capacities go downward, so
//! that each item is taken at most once. O(N · X).

use std::io;
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() {
    let mut input = Input::read();
    let (count, capacity): (usize, usize) = (input.value(), input.value());
    let (weights, values) = (input.list::<usize>(count), input.list::<u32>(count));
    let mut best = vec![0; capacity + 1];
    for (weight, value) in weights.into_iter().zip(values) {
        for room in (weight..=capacity).rev() {
            best[room] = best[room].max(best[room - weight] + value);
        }
    }
    println!("{}", best[capacity]);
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
