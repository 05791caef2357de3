//! Counts the islands of a map by flooding each one from a stack. A border of water spares the
//! checks for the edge. O(R · C).

use std::io;
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() {
    let mut input = Input::read();
    let (rows, width) = (input.value::<usize>(), input.value::<usize>() + 2);
    let mut is_sand = vec![false; (rows + 2) * width];
    for row in 1..=rows {
        for (column, cell) in (1..width - 1).zip(input.value::<String>().bytes()) {
            is_sand[row * width + column] = cell == b'.';
        }
    }
    let (mut islands, mut reached) = (0, Vec::new());
    for start in 0..is_sand.len() {
        if std::mem::take(&mut is_sand[start]) {
            islands += 1;
            reached.push(start);
        }
        while let Some(cell) = reached.pop() {
            for next in [cell - width, cell - 1, cell + 1, cell + width] {
                if std::mem::take(&mut is_sand[next]) {
                    reached.push(next);
                }
            }
        }
    }
    println!("{islands}");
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
