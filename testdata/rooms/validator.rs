//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [count] = v.numbers([1..=100_000]);
        for _ in 0..count {
            let [arrival, departure] = v.numbers([1..=1_000_000_000, 1..=1_000_000_000]);
            v.require(arrival <= departure, "a guest leaves before arriving");
        }
    });
}
