//! Its shapes are `random`, `ones`, `heavy`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let count = g.count(1, 200_000);
        let (target, most) = match () {
            _ if g.is("ones") => (count / 2, 1),
            _ if g.is("heavy") => (1_000_000_000, 2),
            _ => (g.between(1, 12), 5),
        };
        let unit = if g.is("heavy") { 500_000_000 } else { 1 };
        g.line([count, target]);
        g.list(count, |g, _| unit * g.between(1, most));
    });
}
