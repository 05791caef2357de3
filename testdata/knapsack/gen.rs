//! Its shapes are `random`, `alike`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let (count, capacity) = (g.count(1, 100), g.count(1, 30_000));
        let weights: Vec<i64> = (0..count).map(|_| g.value(1, 1000)).collect();
        g.line([count, capacity]);
        g.line(&weights);
        g.list(count, |g, index| {
            if g.is("alike") {
                (weights[index as usize] + 20).min(1000)
            } else {
                g.value(1, 1000)
            }
        });
    });
}
