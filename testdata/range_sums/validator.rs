//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [count, questions] = v.numbers([1..=200_000, 1..=200_000]);
        v.list(count, 0..=1_000_000_000);
        for _ in 0..questions {
            let [start, end] = v.numbers([0..=count, 0..=count]);
            v.require(start < end, "the range is empty");
        }
    });
}
