//! Its shapes are `random`, `distinct`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let count = g.count(1, 200_000);
        let letters = if g.is("distinct") { support::LOWER_CASE } else { "abc" };
        g.line([count]);
        g.lines(count, |g, _| {
            let length = if g.is("distinct") { 10 } else { g.value(1, 10) };
            [g.word(length, letters)]
        });
    });
}
