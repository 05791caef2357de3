//! `gen SEED SIZE`: a number of disks just below a bound that grows from 2 to 20.

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).map(|word| word.parse::<u64>()).collect();
    let [Ok(mut seed), Ok(size @ 1..=100)] = arguments[..] else {
        eprintln!("usage: gen SEED SIZE, with SIZE from 1 to 100");
        std::process::exit(2);
    };
    let most = 2 + size * 18 / 99;
    println!("{}", most - next_random(&mut seed) % most.min(3));
}

/// SplitMix64: small, and the same on every machine.
fn next_random(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}
