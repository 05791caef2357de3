//! Finds a maximum flow by the method of Edmonds and Karp: fill a shortest path that has room, and
//! leave as much room the other way, so that a later path can undo it. O(N · M²), and far less in
//! practice.

use std::collections::VecDeque;
use std::io;
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() {
    let mut input = Input::read();
    let (sink, count): (usize, usize) = (input.value(), input.value());
    // Each pipe is followed by its reverse, so `index ^ 1` is the other of the two.
    let (mut pipes, mut leaving) = (Vec::new(), vec![Vec::new(); sink.max(1) + 1]);
    for _ in 0..count {
        let (a, b, capacity): (usize, usize, u64) = (input.value(), input.value(), input.value());
        for (from, to, room) in [(a, b, capacity), (b, a, 0)] {
            leaving[from].push(pipes.len());
            pipes.push(Pipe { from, to, room });
        }
    }
    let mut total = 0;
    while let Some(path) = shortest_path(&pipes, &leaving, sink) {
        let amount = path.iter().map(|&index| pipes[index].room).min().unwrap_or(0);
        for index in path {
            pipes[index].room -= amount;
            pipes[index ^ 1].room += amount;
        }
        total += amount;
    }
    println!("{total}");
}

struct Pipe {
    from: usize,
    to: usize,
    room: u64,
}

/// The pipes of a path from junction 1 that has room, the last one first.
fn shortest_path(pipes: &[Pipe], leaving: &[Vec<usize>], sink: usize) -> Option<Vec<usize>> {
    let (mut entered_by, mut queue) = (vec![None; leaving.len()], VecDeque::from([1]));
    while let Some(junction) = queue.pop_front() {
        for &index in &leaving[junction] {
            let Pipe { to, room, .. } = pipes[index];
            if room > 0 && to != 1 && entered_by[to].is_none() {
                entered_by[to] = Some(index);
                queue.push_back(to);
            }
        }
    }
    let last = entered_by[sink]?;
    Some(std::iter::successors(Some(last), |&index| entered_by[pipes[index].from]).collect())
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
