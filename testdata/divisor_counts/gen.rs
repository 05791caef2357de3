//! Its shapes are `random`, `high`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let count = g.count(1, 100_000);
        g.line([count]);
        g.lines(count, |g, _| {
            [if g.is("high") { g.between(900_000, 1_000_000) } else { g.value(1, 1_000_000) }]
        });
    });
}
