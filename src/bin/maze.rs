//! Finds a shortest way through a maze, breadth first. Each cell keeps the step that entered it,
//! and the way is read back from the goal. O(R · C).

use std::collections::VecDeque;
use std::io;
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() {
    let mut input = Input::read();
    let (rows, width) = (input.value::<usize>(), input.value::<usize>() + 1);
    // A wall between the rows, and a row of them above and below.
    let border = "#".repeat(width);
    let mut cells =
        format!("{border}{}#{border}", input.list::<String>(rows).join("#")).into_bytes();
    let find = |mark| cells.iter().position(|&cell| cell == mark).unwrap_or(width);
    let (start, goal) = (find(b'A'), find(b'B'));
    let steps = [(b'L', -1), (b'R', 1), (b'U', -(width as isize)), (b'D', width as isize)];
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        for (letter, step) in steps {
            let next = cell.wrapping_add_signed(step);
            if let Some(unseen @ (b'.' | b'B')) = cells.get_mut(next) {
                *unseen = letter;
                queue.push_back(next);
            }
        }
    }
    let (mut way, mut cell) = (Vec::new(), goal);
    while let Some(&(letter, step)) = steps.iter().find(|(letter, _)| *letter == cells[cell]) {
        way.push(char::from(letter));
        cell = cell.wrapping_add_signed(-step);
    }
    match way.len() {
        0 => println!("NO"),
        length => println!("YES\n{length}\n{}", way.iter().rev().collect::<String>()),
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
