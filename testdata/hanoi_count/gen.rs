//! `gen SEED SIZE` prints a number of disks. Its bound grows geometrically with SIZE, from 2 at
//! size 1 to 10,000 at size 100, and the seed picks from the upper half of the range.

use std::process::ExitCode;

const MAX_DISKS: f64 = 10_000.0;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).map(|word| word.parse::<u64>()).collect();
    let [Ok(seed), Ok(size @ 1..=100)] = arguments[..] else {
        eprintln!(
            "usage: gen SEED SIZE, with SEED a 64-bit unsigned number and SIZE from 1 to 100"
        );
        return ExitCode::FAILURE;
    };
    let most = (2.0 * (MAX_DISKS / 2.0).powf((size - 1) as f64 / 99.0)).round() as u64;
    let least = most / 2;
    println!("{}", least + scramble(scramble(seed) ^ size) % (most - least + 1));
    ExitCode::SUCCESS
}

/// One step of SplitMix64, so that neighbouring seeds give unrelated numbers.
fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
