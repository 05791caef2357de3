//! Prints a random input.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let count = g.count(1, 100_000);
        g.line([count]);
        g.lines(count, |g, _| {
            let a = g.value(0, 1_000_000);
            [a, g.between(0, a)]
        });
    });
}
