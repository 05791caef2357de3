//! Its shapes are `random`, `falling`, `hill`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let count = g.count(1, 200_000);
        g.line([count]);
        g.list(count, |g, index| match () {
            _ if g.is("falling") => (count - index) / 2 + 1,
            _ if g.is("hill") => 1 + index.min(count - index),
            _ => g.value(1, 1_000_000_000),
        });
    });
}
