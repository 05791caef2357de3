//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        v.numbers([1..=200_000]);
    });
}
