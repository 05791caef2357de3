//! Its shapes are `random`, `split`, `star`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let (towns, count) = (g.count(2, 100_000), g.count(1, 200_000));
        g.line([towns, count]);
        g.lines(count, |g, index| {
            let [a, b] = if index + 1 < towns {
                [g.between(1, index + 1), index + 1]
            } else {
                g.span(1, towns - 1)
            };
            match () {
                _ if g.is("split") => {
                    [a.min(towns - 2), (b + 1).min(towns - 1), g.value(1, 1_000_000_000)]
                }
                _ if g.is("star") => [1, b + 1, index + 1],
                _ => [b + 1, a, g.value(1, 1_000_000_000)],
            }
        });
    });
}
