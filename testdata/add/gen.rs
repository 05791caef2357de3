//! Prints a random input.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        g.list(2, |g, _| g.value(0, 1_000_000_000));
    });
}
