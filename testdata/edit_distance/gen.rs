//! Its shapes are `random`, `varied`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let letters = if g.is("varied") { "ABCDEFGHIJKLMNOPQRSTUVWXYZ" } else { "ABC" };
        g.lines(2, |g, _| {
            let length = g.count(1, 1500);
            [g.word(length, letters)]
        });
    });
}
