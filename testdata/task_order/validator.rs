//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [count, edges] = v.numbers([1..=100_000, 1..=200_000]);
        for _ in 0..edges {
            v.list(2, 1..=count);
        }
    });
}
