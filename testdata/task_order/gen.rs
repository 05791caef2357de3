//! Its shapes are `random`, `chain`, `cycle`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let (count, rules) = (g.count(2, 100_000), g.count(1, 200_000));
        let order = g.shuffled(1..=count);
        let has_slips = count < 9 && g.between(0, 2) == 0;
        g.line([count, rules]);
        g.lines(rules, |g, index| {
            let [a, b] = match () {
                _ if g.is("cycle") && index + 1 == rules => [count - 1, count / 2],
                _ if (g.is("chain") || g.is("cycle")) && index + 1 < count => [index, index + 1],
                _ if has_slips => [g.between(0, count - 1), g.between(0, count - 1)],
                _ => {
                    let [a, b] = g.span(0, count - 2);
                    [a, b + 1]
                }
            };
            [order[a as usize], order[b as usize]]
        });
    });
}
