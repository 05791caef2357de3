//! `gen SEED SIZE` prints a board size: at most 2 for SIZE 1, and at most 14 for SIZE 100.

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).map(|word| word.parse::<u64>()).collect();
    let [Ok(seed), Ok(size @ 1..=100)] = arguments[..] else {
        eprintln!("usage: gen SEED SIZE, with SEED from 0 to 2^64 - 1 and SIZE from 1 to 100");
        return ExitCode::FAILURE;
    };
    let largest = 2 + size / 8;
    println!("{}", 1 + scramble(seed) % largest);
    ExitCode::SUCCESS
}

/// One step of SplitMix64, so that neighbouring seeds give unrelated numbers.
fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
