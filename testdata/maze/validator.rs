//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [rows, columns] = v.numbers([1..=700, 1..=700]);
        let cells: String = (0..rows).map(|_| v.word(columns..=columns, ".#AB")).collect();
        v.require(
            ['A', 'B'].iter().all(|&mark| cells.matches(mark).count() == 1),
            "there must be one A and one B",
        );
    });
}
