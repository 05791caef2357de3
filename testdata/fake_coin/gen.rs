//! `gen SEED SIZE`: up to 10^6 coins, with the fake often at one end.

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).map(|word| word.parse::<u64>()).collect();
    let [Ok(mut seed), Ok(size @ 1..=100)] = arguments[..] else {
        eprintln!("usage: gen SEED SIZE, with SIZE from 1 to 100");
        std::process::exit(2);
    };
    let most = (size.pow(3) + 2).min(1_000_000);
    let coins = 1 + next_random(&mut seed) % most;
    let fake = match next_random(&mut seed) % 4 {
        0 => 0,
        1 => coins - 1,
        _ => next_random(&mut seed) % coins,
    };
    println!("{coins} {fake}");
}

/// SplitMix64: small, and the same on every machine.
fn next_random(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}
