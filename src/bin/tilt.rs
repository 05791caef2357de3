//! Rolls marbles on a board. Each row or column is walked from its low end, with the first place
//! where a marble can stop. O(R · C) for each tilt.

use std::io::{self, BufWriter, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() -> io::Result<()> {
    let mut input = Input::read();
    let mut out = BufWriter::new(io::stdout().lock());
    let (rows, columns): (usize, usize) = (input.value(), input.value());
    let mut board: Vec<Vec<u8>> =
        input.list::<String>(rows).into_iter().map(String::into_bytes).collect();
    for tilt in input.value::<String>().chars() {
        let (lines, length) =
            if matches!(tilt, 'L' | 'R') { (rows, columns) } else { (columns, rows) };
        for line in 0..lines {
            // The cell that is so many steps from the low end.
            roll(&mut board, length, |step| match tilt {
                'L' => (line, step),
                'R' => (line, length - 1 - step),
                'U' => (step, line),
                _ => (length - 1 - step, line),
            });
        }
    }
    for row in board {
        writeln!(out, "{}", String::from_utf8_lossy(&row))?;
    }
    out.flush()
}

fn roll(board: &mut [Vec<u8>], length: usize, cell: impl Fn(usize) -> (usize, usize)) {
    let mut stop = 0;
    for step in 0..length {
        let (row, column) = cell(step);
        if board[row][column] == b'#' {
            stop = step + 1;
        } else if board[row][column] == b'o' {
            board[row][column] = b'.';
            let (row, column) = cell(stop);
            board[row][column] = b'o';
            stop += 1;
        }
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
