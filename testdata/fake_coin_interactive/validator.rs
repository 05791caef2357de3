//! Accepts exactly one line that holds N, and then F or `adaptive`.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
    if is_legal(&input) != Some(true) {
        eprintln!("expected one line `N F` or `N adaptive`, with 1 <= N <= 10^18 and 0 <= F < N");
        std::process::exit(1);
    }
}

fn is_legal(input: &str) -> Option<bool> {
    let (coins, fake) = input.strip_suffix('\n')?.split_once(' ')?;
    let coins = number(coins)?;
    Some((1..=10u64.pow(18)).contains(&coins) && (fake == "adaptive" || number(fake)? < coins))
}

/// A number in its one plain spelling: no sign and no leading zero.
fn number(word: &str) -> Option<u64> {
    word.parse().ok().filter(|number: &u64| number.to_string() == word)
}
