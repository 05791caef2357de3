//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let mut depth = 0;
        for bracket in v.word(2..=200_000, "()").chars() {
            depth += if bracket == '(' { 1 } else { -1 };
            v.require(depth >= 0, "a bracket closes nothing");
        }
        v.require(depth == 0, "a bracket is never closed");
    });
}
