//! Its shapes are `random`, `crowded`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let count = g.count(1, 100_000);
        let last = if g.is("crowded") { 1_000_000_000 } else { 2 * count };
        g.line([count]);
        g.lines(count, |g, _| {
            if g.is("crowded") {
                [g.between(1, last / 2), g.between(last / 2, last)]
            } else {
                g.span(1, last)
            }
        });
    });
}
