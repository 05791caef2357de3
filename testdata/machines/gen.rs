//! Its shapes are `random`, `fast`, `slow`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let (count, wanted) = (g.count(1, 100_000), g.count(1, 1_000_000_000));
        g.line([count, wanted]);
        g.list(count, |g, _| {
            if g.is("fast") {
                g.between(1, 2)
            } else if g.is("slow") {
                g.between(999_000_000, 1_000_000_000)
            } else {
                g.value(1, 1_000_000_000)
            }
        });
    });
}
