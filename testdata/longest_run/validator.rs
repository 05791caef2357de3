//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        v.word(1..=1_000_000, "ACGT");
    });
}
