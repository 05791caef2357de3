//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [count] = v.numbers([1..=200_000]);
        for _ in 0..count {
            v.word(1..=10, support::LOWER_CASE);
        }
    });
}
