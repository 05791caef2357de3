//! N is often a power of 3, and the judge often adaptive.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let mut coins = g.count(1, 10i64.pow(18));
        if g.between(0, 3) == 0 {
            coins = 3i64.pow(coins.ilog(3));
        }
        let fake = if g.between(0, 1) == 0 {
            "adaptive".into()
        } else {
            g.between(0, coins - 1).to_string()
        };
        g.line([coins.to_string(), fake]);
    });
}
