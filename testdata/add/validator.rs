//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        v.list(2, 0..=1_000_000_000);
    });
}
