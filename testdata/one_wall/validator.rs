//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [rows, columns] = v.numbers([1..=500, 1..=500]);
        let cells: String = (0..rows).map(|_| v.word(columns..=columns, ".#")).collect();
        v.require(
            cells.starts_with('.') && cells.ends_with('.'),
            "the start and the goal must be floor",
        );
    });
}
