//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [count] = v.numbers([1..=200_000]);
        for _ in 0..count {
            let [start, end] = v.numbers([1..=1_000_000_000, 1..=1_000_000_000]);
            v.require(start < end, "it must start before it ends");
        }
    });
}
