//! Which seed and which size each try gets.
//!
//! The tries are grouped into sweeps. Within each sweep, the size grows from 1 to the largest size.

use super::SearchOptions;

pub const TRIES_PER_SWEEP: usize = 100;

/// The bounds on the number of tries in one round of shrinking.
const SHORTEST_ROUND: usize = 50;
const LONGEST_ROUND: usize = 20_000;

/// The generator's two arguments.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GeneratorArgs {
    pub seed: u64,
    pub size: u32,
}

/// The arguments for the search's try with this index.
pub fn searching(options: &SearchOptions, index: usize, largest: u32) -> GeneratorArgs {
    // Even a short search reaches the largest size.
    let tries = options.runs.unwrap_or(TRIES_PER_SWEEP).min(TRIES_PER_SWEEP);
    GeneratorArgs {
        seed: options.seed.wrapping_add(index as u64),
        size: size_in_sweep(index, tries, largest),
    }
}

/// How many tries one round of shrinking has. `found_at` is the index of the try that first failed.
/// A failure that took long to find is rare, so a smaller one needs a longer look.
pub fn round_length(found_at: usize) -> usize {
    (2 * found_at).clamp(SHORTEST_ROUND, LONGEST_ROUND)
}

/// The arguments for shrinking's try with this index. Each round is one sweep, with seeds that the
/// search did not use.
pub fn shrinking(
    options: &SearchOptions,
    found_at: usize,
    index: usize,
    largest: u32,
) -> GeneratorArgs {
    GeneratorArgs {
        seed: options.seed.wrapping_add((found_at + 1 + index) as u64),
        size: size_in_sweep(index, round_length(found_at), largest),
    }
}

/// The size for the try with this index.
///
/// The size grows linearly in the first sweep, quadratically in the second and cubically in the
/// third, and then the pattern repeats. So two sweeps in three spend longer on the small sizes,
/// which are cheap and give the most corner cases. With 100 as the largest size, the three are at
/// about 50, 25 and 12 when they are half done.
fn size_in_sweep(index: usize, tries_per_sweep: usize, largest: u32) -> u32 {
    let power = 1 + (index / tries_per_sweep % 3) as u32;
    let step = (index % tries_per_sweep) as u128;
    let last_step = (tries_per_sweep - 1).max(1) as u128;
    let climbed = u128::from(largest) * step.pow(power) / last_step.pow(power);
    largest.min(1 + climbed as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_grow_to_the_largest_however_few_runs_there_are() {
        for (runs, largest) in [(None, 100), (Some(7), 100), (Some(1000), 3), (Some(1), 1)] {
            let options = SearchOptions { seed: 5, runs, time: None, max_size: largest };
            let sizes: Vec<u32> = (0..runs.unwrap_or(300).min(100))
                .map(|index| searching(&options, index, largest).size)
                .collect();
            assert!(sizes.windows(2).all(|pair| pair[0] <= pair[1]), "{sizes:?}");
            assert_eq!((sizes[0], sizes[sizes.len() - 1]), (1, largest));
        }
    }
}
