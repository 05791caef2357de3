//! Its shapes are `random`, `wide`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let (count, questions) = (g.count(1, 200_000), g.count(1, 200_000));
        g.line([count, questions]);
        g.list(count, |g, _| g.value(0, 1_000_000_000));
        g.lines(questions, |g, _| {
            let [first, last] = if g.is("wide") {
                [g.between(0, 99), count - g.between(1, 99)]
            } else {
                g.span(0, count - 1)
            };
            [first, last + 1]
        });
    });
}
