//! Prints a random input.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let count = g.count(1, 200_000);
        g.line([count]);
        g.lines(count, |g, _| [(); 2].map(|()| g.value(0, 1_000_000_000_000_000_000)));
    });
}
