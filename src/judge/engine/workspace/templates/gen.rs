//! Called as `gen SEED SIZE`, it prints one input. SIZE runs from 1 (tiny) to 100. As it stands,
//! it prints a count and that many numbers.

fn main() {
    let argument = |index| std::env::args().nth(index).unwrap().parse::<u64>().unwrap();
    let (mut state, size) = (argument(1), argument(2));
    // SplitMix64.
    let mut between = |least: u64, most: u64| {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        least + (mixed ^ (mixed >> 31)) % (most - least + 1)
    };
    let n = between(1, size);
    let numbers: Vec<String> = (0..n).map(|_| between(1, 10 * size).to_string()).collect();
    println!("{n}\n{}", numbers.join(" "));
}
