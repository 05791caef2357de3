//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [count, _] = v.numbers([1..=100, 1..=30_000]);
        v.list(count, 1..=1000);
        v.list(count, 1..=1000);
    });
}
