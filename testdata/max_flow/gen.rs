//! Its shapes are `random`, `matching`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let (last, count) = (g.count(2, 500), g.count(1, 1000));
        g.line([last, count]);
        g.lines(count, |g, index| {
            let [a, b] = match index % 4 {
                0 if g.is("matching") => [1, 2 + index / 4 % 249],
                1 if g.is("matching") => [251 + index / 4 % 249, last],
                _ if g.is("matching") => [g.between(2, 250), g.between(251, 499)],
                0 => [1, g.between(1, last)],
                1 => [g.between(1, last), last],
                _ => [g.between(1, last), g.between(1, last)],
            };
            [
                a,
                b,
                if g.is("matching") {
                    g.between(999_999_990, 1_000_000_000)
                } else {
                    g.value(1, 1_000_000_000)
                },
            ]
        });
    });
}
