//! Its shapes are `random`, `low`, `even`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let (kinds, target) = (g.count(1, 50), g.count(1, 50_000));
        let (most, step) = (
            if g.is("low") { 60 } else { (target / 3).max(kinds + 3) },
            1 + i64::from(g.is("even")),
        );
        let values = g.shuffled(1..=most);
        g.line([kinds, target - i64::from(g.is("even"))]);
        g.line(values[..kinds as usize].iter().map(|value| value * step));
    });
}
