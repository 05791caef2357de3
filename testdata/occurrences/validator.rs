//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        for _ in 0..2 {
            v.word(1..=1_000_000, support::LOWER_CASE);
        }
    });
}
