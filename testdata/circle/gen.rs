//! Its shapes are `even`, `odd`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        g.list(1, |g, _| g.count(1, 200_000) - i64::from(g.is("odd")));
    });
}
