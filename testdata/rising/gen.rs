//! Its shapes are `random`, `climbing`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let count = g.count(1, 200_000);
        g.line([count]);
        g.list(count, |g, index| {
            if g.is("climbing") {
                index + g.between(1, 4)
            } else {
                g.value(1, 1_000_000_000)
            }
        });
    });
}
