//! Its shapes are `random`, `same`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let (length, letters) = (g.count(1, 1_000_000), if g.is("same") { "G" } else { "AAACGT" });
        g.list(1, |g, _| g.word(length, letters));
    });
}
