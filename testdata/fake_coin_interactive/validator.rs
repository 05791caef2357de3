#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let number = |word: &str| word.parse().ok().filter(|it: &u64| it.to_string() == word);
        let (coins, fake) = v.line().split_once(' ').unwrap_or_default();
        let coins = number(coins).unwrap_or(0);
        v.require((1..=10u64.pow(18)).contains(&coins), "N must be from 1 to 10^18");
        v.require(
            fake == "adaptive" || number(fake).is_some_and(|it| it < coins),
            "F must be below N, or `adaptive`",
        );
    });
}
