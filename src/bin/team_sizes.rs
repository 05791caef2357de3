//! Finds the size of each subtree, children before parents: a person is handed up to the boss once
//! all of their own reports have been. O(N).

use std::io::{self, BufWriter, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() -> io::Result<()> {
    let mut input = Input::read();
    let mut out = BufWriter::new(io::stdout().lock());
    let count: usize = input.value();
    let boss = [vec![0, 0], input.list::<usize>(count.saturating_sub(1))].concat();
    let (mut team, mut unhandled) = (vec![0; count + 1], vec![0; count + 1]);
    boss[2..].iter().for_each(|&person| unhandled[person] += 1);
    let mut ready: Vec<usize> = (2..=count).filter(|&person| unhandled[person] == 0).collect();
    while let Some(person) = ready.pop() {
        let above = boss[person];
        team[above] += team[person] + 1;
        unhandled[above] -= 1;
        if unhandled[above] == 0 && above != 1 {
            ready.push(above);
        }
    }
    for size in &team[1..] {
        write!(out, "{size} ")?;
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

    fn list<T: FromStr>(&mut self, count: usize) -> Vec<T> {
        (0..count).map(|_| self.value()).collect()
    }
}
