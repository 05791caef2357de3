//! Every second player leaves a circle. Cut open at the current player, the circle is a queue: one
//! goes to the back, and the next leaves. O(N).

use std::collections::VecDeque;
use std::io::{self, BufWriter, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() -> io::Result<()> {
    let mut input = Input::read();
    let mut out = BufWriter::new(io::stdout().lock());
    let mut circle: VecDeque<u32> = (1..=input.value()).collect();
    while circle.len() > 1 {
        circle.rotate_left(1);
        write!(out, "{} ", circle[0])?;
        circle.pop_front();
    }
    if let Some(last) = circle.front() {
        writeln!(out, "{last}")?;
    }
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
