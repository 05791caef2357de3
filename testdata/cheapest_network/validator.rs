//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [count, edges] = v.numbers([1..=100_000, 1..=200_000]);
        for _ in 0..edges {
            let [a, b, _] = v.numbers([1..=count, 1..=count, 1..=1_000_000_000]);
            v.require(a != b, "the towns must differ");
        }
    });
}
