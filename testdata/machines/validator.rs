//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [count, _] = v.numbers([1..=100_000, 1..=1_000_000_000]);
        v.list(count, 1..=1_000_000_000);
    });
}
