//! Gives guests as few rooms as possible. They are taken by arrival, and a heap knows the room that
//! is vacated first. O(N log N).

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, BufWriter, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() -> io::Result<()> {
    let mut input = Input::read();
    let mut out = BufWriter::new(io::stdout().lock());
    let count = input.value();
    let mut stays: Vec<(u32, u32, usize)> =
        (0..count).map(|guest| (input.value(), input.value(), guest)).collect();
    stays.sort_unstable();
    let (mut occupied, mut room_of) = (BinaryHeap::new(), vec![0; count]);
    for (arrival, departure, guest) in stays {
        room_of[guest] = match occupied.peek() {
            Some(&Reverse((vacated, room))) if vacated < arrival => {
                occupied.pop();
                room
            }
            _ => occupied.len() + 1,
        };
        occupied.push(Reverse((departure, room_of[guest])));
    }
    writeln!(out, "{}", occupied.len())?;
    for room in room_of {
        write!(out, "{room} ")?;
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
