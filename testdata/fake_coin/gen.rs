//! The fake is often at one end.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let coins = g.count(1, 1_000_000);
        let fake = g.between(-coins / 2, coins + coins / 2).clamp(0, coins - 1);
        g.line([coins, fake]);
    });
}
