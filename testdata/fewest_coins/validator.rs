//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [kinds, _] = v.numbers([1..=50, 1..=50_000]);
        let coins = v.list(kinds, 1..=50_000);
        v.require(
            (1..coins.len()).all(|at| !coins[..at].contains(&coins[at])),
            "two coins are equal",
        );
    });
}
