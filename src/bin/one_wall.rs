//! Finds the shortest way through a grid that may break one wall. A vertex is a cell with the
//! number of walls broken so far, and the search is breadth first. O(R · C).

use std::collections::VecDeque;
use std::io;
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() {
    let mut input = Input::read();
    let (rows, width) = (input.value::<usize>(), input.value::<usize>() + 1);
    // Spaces lie around the grid, where nobody can step.
    let border = " ".repeat(width);
    let cells = format!("{border}{} {border}", input.list::<String>(rows).join(" ")).into_bytes();
    let goal = cells.len() - width - 2;
    let mut seen = vec![[false; 2]; cells.len()];
    let mut queue = VecDeque::from([(width, 0, 0)]);
    while let Some((cell, broken, steps)) = queue.pop_front() {
        if cell == goal {
            return println!("{steps}");
        }
        for next in [cell - width, cell - 1, cell + 1, cell + width] {
            let broken = broken + usize::from(cells[next] == b'#');
            if broken < 2
                && cells[next] != b' '
                && !std::mem::replace(&mut seen[next][broken], true)
            {
                queue.push_back((next, broken, steps + 1));
            }
        }
    }
    println!("-1");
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
