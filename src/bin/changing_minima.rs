//! Keeps minima of ranges under changes, with a segment tree: the list lies at places N to 2N − 1,
//! and place i holds the least of 2i and 2i + 1. O(N + Q log N).

use std::io::{self, BufWriter, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() -> io::Result<()> {
    let mut input = Input::read();
    let mut out = BufWriter::new(io::stdout().lock());
    let (count, events): (usize, usize) = (input.value(), input.value());
    let mut tree = [vec![0; count], input.list::<usize>(count)].concat();
    for place in (1..count).rev() {
        tree[place] = tree[2 * place].min(tree[2 * place + 1]);
    }
    for _ in 0..events {
        let (kind, mut place, last): (u8, usize, usize) =
            (input.value(), count + input.value::<usize>() - 1, input.value());
        if kind == 1 {
            tree[place] = last;
            while place > 1 {
                place /= 2;
                tree[place] = tree[2 * place].min(tree[2 * place + 1]);
            }
        } else {
            writeln!(out, "{}", least(&tree, place, count + last))?;
        }
    }
    out.flush()
}

/// Of the places from `start` up to `end`. An end whose parent would stick out is taken by itself.
fn least(tree: &[usize], mut start: usize, mut end: usize) -> usize {
    let mut least = usize::MAX;
    while start < end {
        if start % 2 == 1 {
            least = least.min(tree[start]);
        }
        if end % 2 == 1 {
            least = least.min(tree[end - 1]);
        }
        (start, end) = (start.div_ceil(2), end / 2);
    }
    least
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
