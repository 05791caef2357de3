//! Keeps sums of ranges under changes, with a Fenwick tree: entry i holds the block that ends with
//! the i-th number, and is as long as the lowest set bit of i. O(N + Q log N).

use std::io::{self, BufWriter, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() -> io::Result<()> {
    let mut input = Input::read();
    let mut out = BufWriter::new(io::stdout().lock());
    let (count, events): (usize, usize) = (input.value(), input.value());
    let mut tree = [vec![0], input.list::<u64>(count)].concat();
    for index in 1..=count {
        let above = index + lowest_bit(index);
        if above <= count {
            tree[above] += tree[index];
        }
    }
    for _ in 0..events {
        if input.value::<u8>() == 0 {
            let (mut index, amount) = (input.value::<usize>() + 1, input.value::<u64>());
            while index <= count {
                tree[index] += amount;
                index += lowest_bit(index);
            }
        } else {
            let (start, end) = (input.value(), input.value());
            writeln!(out, "{}", prefix(&tree, end) - prefix(&tree, start))?;
        }
    }
    out.flush()
}

/// The sum of the first so many numbers. For 13, that is entries 13, 12 and 8.
fn prefix(tree: &[u64], mut length: usize) -> u64 {
    let mut sum = 0;
    while length > 0 {
        sum += tree[length];
        length -= lowest_bit(length);
    }
    sum
}

fn lowest_bit(index: usize) -> usize {
    index & index.wrapping_neg()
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
