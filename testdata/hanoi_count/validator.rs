#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        v.numbers([1..=10_000]);
    });
}
