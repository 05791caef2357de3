//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [count, events] = v.numbers([1..=200_000, 1..=200_000]);
        for _ in 0..events {
            v.numbers([0..=1, 0..=count - 1, 0..=count - 1]);
        }
    });
}
