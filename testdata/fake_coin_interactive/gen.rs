//! `gen SEED SIZE`: up to 10^18 coins, often a power of 3, and often with an adaptive judge.

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).map(|word| word.parse::<u64>()).collect();
    let [Ok(mut seed), Ok(size @ 1..=100)] = arguments[..] else {
        eprintln!("usage: gen SEED SIZE, with SIZE from 1 to 100");
        std::process::exit(2);
    };
    let most = (3u64.pow(1 + size as u32 * 37 / 100) + size).min(10u64.pow(18));
    let mut coins = 1 + next_random(&mut seed) % most;
    if next_random(&mut seed) % 4 == 1 {
        coins = 3u64.pow(coins.ilog(3));
    }
    match next_random(&mut seed) % 2 {
        0 => println!("{coins} adaptive"),
        _ => println!("{coins} {}", next_random(&mut seed) % coins),
    }
}

/// SplitMix64: small, and the same on every machine.
fn next_random(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}
