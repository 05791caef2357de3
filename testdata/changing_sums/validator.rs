//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [count, events] = v.numbers([1..=100_000, 1..=100_000]);
        v.list(count, 0..=1_000_000_000);
        for _ in 0..events {
            let [kind, a, b] = v.numbers([0..=1, 0..=count - 1, 0..=1_000_000_000]);
            v.require(kind == 0 || (a < b && b <= count), "the range is empty, or too long");
        }
    });
}
