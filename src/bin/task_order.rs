//! Orders tasks so that each follows those that it waits for: a task is ready once its count of
//! undone ones reaches 0. O(N + M).

use std::io;
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() {
    let mut input = Input::read();
    let (count, rules): (usize, usize) = (input.value(), input.value());
    let (mut followers, mut waits_for) = (vec![Vec::new(); count + 1], vec![0; count + 1]);
    for _ in 0..rules {
        let (first, second): (usize, usize) = (input.value(), input.value());
        followers[first].push(second);
        waits_for[second] += 1;
    }
    let mut ready: Vec<usize> = (1..=count).filter(|&task| waits_for[task] == 0).collect();
    let mut order = Vec::new();
    while let Some(task) = ready.pop() {
        order.push(task.to_string());
        for &follower in &followers[task] {
            waits_for[follower] -= 1;
            if waits_for[follower] == 0 {
                ready.push(follower);
            }
        }
    }
    println!("{}", if order.len() == count { order.join(" ") } else { "IMPOSSIBLE".into() });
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
