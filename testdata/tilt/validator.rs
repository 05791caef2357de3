//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [rows, columns] = v.numbers([1..=50, 1..=50]);
        for _ in 0..rows {
            v.word(columns..=columns, ".#o");
        }
        v.word(1..=200, "LRUD");
    });
}
