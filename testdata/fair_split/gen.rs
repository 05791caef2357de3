//! Its shapes are `random`, `heavy`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let count = g.count(1, 20);
        g.line([count]);
        g.list(count, |g, _| {
            if g.is("heavy") {
                g.between(900_000_000, 1_000_000_000)
            } else {
                g.value(1, 1_000_000_000)
            }
        });
    });
}
