//! Finds a minimum spanning tree by Kruskal's method: from cheap to dear, each edge that joins two
//! separate groups is taken. O(M log M).

use std::io;
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() {
    let mut input = Input::read();
    let (towns, count): (usize, usize) = (input.value(), input.value());
    let mut offers: Vec<(usize, usize, u64)> =
        (0..count).map(|_| (input.value(), input.value(), input.value())).collect();
    offers.sort_unstable_by_key(|&(.., price)| price);
    let mut parent: Vec<usize> = (0..=towns).collect();
    let (mut groups, mut total) = (towns, 0);
    for (a, b, price) in offers {
        let (a, b) = (root(&mut parent, a), root(&mut parent, b));
        if a != b {
            parent[a] = b;
            groups -= 1;
            total += price;
        }
    }
    println!("{}", if groups == 1 { total.to_string() } else { "IMPOSSIBLE".into() });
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
