//! Attends as many meetings as possible, by always taking the one that ends first of those that
//! still fit. O(N log N).

use std::io;
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() {
    let mut input = Input::read();
    let mut meetings: Vec<(u32, u32)> =
        (0..input.value::<usize>()).map(|_| (input.value(), input.value())).collect();
    meetings.sort_unstable_by_key(|&(_, end)| end);
    let (mut attended, mut free_from) = (0, 0);
    for (start, end) in meetings {
        if start >= free_from {
            attended += 1;
            free_from = end;
        }
    }
    println!("{attended}");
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
