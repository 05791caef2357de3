#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [coins, fake] = v.numbers([1..=1_000_000, 0..=999_999]);
        v.require(fake < coins, "F must be below N");
    });
}
