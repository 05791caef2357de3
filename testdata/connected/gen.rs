//! Its shapes are `random`, `chain`, `mirrored`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let (count, events) = (g.count(1, 200_000), g.count(1, 200_000));
        g.line([count, events]);
        g.lines(events, |g, index| match index < events / 2 {
            true if g.is("chain") => [0, index, index + 1],
            true if g.is("mirrored") => [0, index + 1, index],
            false if g.is("chain") || g.is("mirrored") => [1, 0, g.between(0, count - 1)],
            _ => [g.between(0, 1), g.between(0, count / 3), g.between(0, count / 3)],
        });
    });
}
