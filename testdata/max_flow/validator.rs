//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [last, count] = v.numbers([2..=500, 1..=1000]);
        for _ in 0..count {
            v.numbers([1..=last, 1..=last, 1..=1_000_000_000]);
        }
    });
}
