//! Answers whether two items are joined, by union–find: each group is a tree, known by its root.
//! O(Q log N).

use std::io::{self, BufWriter, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() -> io::Result<()> {
    let (mut input, mut out) = (Input::read(), BufWriter::new(io::stdout().lock()));
    let (count, events): (usize, usize) = (input.value(), input.value());
    let mut parent: Vec<usize> = (0..count).collect();
    for _ in 0..events {
        let is_question = input.value::<u8>() == 1;
        let (a, b) = (root(&mut parent, input.value()), root(&mut parent, input.value()));
        if is_question {
            out.write_all(if a == b { b"1\n" } else { b"0\n" })?;
        } else {
            parent[a] = b;
        }
    }
    out.flush()
}

/// On the way up, each item is moved to its grandparent, which halves the path.
fn root(parent: &mut [usize], mut item: usize) -> usize {
    while parent[item] != item {
        parent[item] = parent[parent[item]];
        item = parent[item];
    }
    item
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
