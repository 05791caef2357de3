//! Finds the shortest routes from one town by Dijkstra's method: the nearest unsettled town is
//! settled, and its roads are tried. O(M log M).

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, BufWriter, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() -> io::Result<()> {
    let mut input = Input::read();
    let mut out = BufWriter::new(io::stdout().lock());
    let (towns, count): (usize, usize) = (input.value(), input.value());
    let mut roads: Vec<Vec<(usize, u64)>> = vec![Vec::new(); towns + 1];
    for _ in 0..count {
        roads[input.value::<usize>()].push((input.value(), input.value()));
    }
    let mut best = vec![u64::MAX; towns + 1];
    best[1] = 0;
    let mut unsettled = BinaryHeap::from([(Reverse(0), 1)]);
    while let Some((Reverse(distance), town)) = unsettled.pop() {
        if distance > best[town] {
            continue;
        }
        for &(next, length) in &roads[town] {
            if distance + length < best[next] {
                best[next] = distance + length;
                unsettled.push((Reverse(best[next]), next));
            }
        }
    }
    for distance in &best[1..] {
        write!(out, "{distance} ")?;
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
