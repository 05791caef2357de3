//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [rows, columns] = v.numbers([1..=700, 1..=700]);
        for _ in 0..rows {
            v.word(columns..=columns, ".#");
        }
    });
}
