//! Its shapes are `random`, `same`, `near_miss`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let length = g.count(1, 1_000_000);
        let letters = if g.is("same") || g.is("near_miss") { "a" } else { "aab" };
        let short = if letters == "a" { length / 2 } else { g.between(1, 5) };
        let (text, mut pattern) = (g.word(length, letters), g.word(short, letters));
        if g.is("near_miss") {
            pattern.insert(pattern.len() / 2, 'b');
        }
        g.line([text]);
        g.line([pattern]);
    });
}
