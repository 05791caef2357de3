//! Counts the stretches of positive numbers with a given sum. A window takes each number in on the
//! right, and drops numbers on the left while it is too heavy. O(N).

use std::io;
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() {
    let mut input = Input::read();
    let (count, target): (usize, u64) = (input.value(), input.value());
    let numbers: Vec<u64> = input.list(count);
    let (mut left, mut sum, mut found) = (0, 0, 0);
    for number in &numbers {
        sum += number;
        while sum > target {
            sum -= numbers[left];
            left += 1;
        }
        found += u32::from(sum == target);
    }
    println!("{found}");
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
