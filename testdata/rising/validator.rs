//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [count] = v.numbers([1..=200_000]);
        v.list(count, 1..=1_000_000_000);
    });
}
