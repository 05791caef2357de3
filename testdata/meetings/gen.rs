//! Its shapes are `random`, `brief`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let count = g.count(1, 200_000);
        g.line([count]);
        g.lines(count, |g, _| {
            let start = g.value(1, 500_000_000);
            [
                start,
                start + if g.is("brief") { g.between(1, 5000) } else { g.value(1, 500_000_000) },
            ]
        });
    });
}
