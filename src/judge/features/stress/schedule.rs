//! Which seed and which size each try gets.
//!
//! The tries are grouped into sweeps. Within each sweep, the size grows from 1 to the largest size.
//!
//! At its largest size a shape gives inputs at the problem's limits, which take a thousand times as
//! long as small ones, and which a brute force cannot answer. So for a shape the sweeps end where the
//! inputs stop being small, and only a few *large* tries go on from there to the largest, in equal
//! steps.

use super::SearchOptions;
use crate::engine::shape::{Pattern, Sample, Shape, FULL_SIZE};

pub const TRIES_PER_SWEEP: usize = 100;

/// The bounds on the number of tries in one round of shrinking.
const SHORTEST_ROUND: usize = 50;
const LONGEST_ROUND: usize = 20_000;

/// How many large tries it takes to reach the largest size. They then start again.
const LARGE_STEPS: usize = 8;
/// One try in so many is large: until the largest size is first reached, and afterwards.
const FIRST_SPACING: usize = 50;
const LATER_SPACING: usize = 200;

/// Of any two seeds that are this far apart, only one gives wide values. The distance is more
/// than a search has tries, so no seed is used twice.
const JUMP_TO_OTHER_SPREAD: u64 = 1_000_000_001;

/// An input is small while it exceeds that of size 1 by no more than this: in each count, in its
/// bytes, and, if it has no count, in its numbers.
const SMALL_COUNT: i128 = 40;
const SMALL_LENGTH: usize = 2000;
const SMALL_NUMBER: i128 = 2000;

/// The generator's two arguments.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GeneratorArgs {
    pub seed: u64,
    pub size: u32,
    /// Whether the input is large, or has large values, so that a brute force may well not end.
    pub is_heavy: bool,
}

/// What the search keeps within. It narrows each time that the reference is too slow.
#[derive(Clone, Copy)]
pub struct SearchBounds {
    pub largest_size: u32,
    /// For a shape, the size at which the sweeps end. `None` for a generator.
    small_size: Option<u32>,
    /// Whether a shape may give small inputs whose values use all of their range.
    pub allows_wide_values: bool,
}

impl GeneratorArgs {
    pub fn new(seed: u64, size: u32) -> GeneratorArgs {
        GeneratorArgs { seed, size, is_heavy: false }
    }

    pub(super) fn sample(self) -> Sample {
        Sample::new(self.seed, self.size)
    }
}

impl SearchBounds {
    pub fn new(options: &SearchOptions, shape: Option<&Shape>) -> SearchBounds {
        let small_size_of = |shape| options.max_size.unwrap_or_else(|| largest_small_size(shape));
        SearchBounds {
            largest_size: options.max_size.unwrap_or(FULL_SIZE),
            small_size: shape.map(small_size_of),
            allows_wide_values: true,
        }
    }

    /// Keeps the search from inputs like this one, on which the reference was too slow.
    pub fn stay_below(&mut self, args: GeneratorArgs) {
        if self.is_wide(args) && self.small_size >= Some(args.size) {
            self.allows_wide_values = false;
        } else {
            self.largest_size = args.size - 1;
        }
    }

    fn is_wide(self, args: GeneratorArgs) -> bool {
        self.small_size.is_some() && args.sample().has_wide_values()
    }
}

fn largest_small_size(shape: &Shape) -> u32 {
    let one_test =
        |size| shape.generate(Sample { pattern: Some(Pattern::OneTest), ..Sample::new(0, size) });
    let Ok(least) = one_test(1) else { return 1 };
    let is_small = |size: &u32| {
        let Ok(input) = one_test(*size) else { return false };
        let has_small_counts = match (input.largest_count, least.largest_count) {
            (Some(count), Some(least_count)) => count <= least_count + SMALL_COUNT,
            _ => input.largest_number <= least.largest_number + SMALL_NUMBER,
        };
        has_small_counts && input.text.len() <= least.text.len() + SMALL_LENGTH
    };
    (2..=FULL_SIZE).take_while(is_small).last().unwrap_or(1)
}

/// The arguments for the search's try with this index.
pub fn searching(options: &SearchOptions, index: usize, bounds: SearchBounds) -> GeneratorArgs {
    // Even a short search reaches the largest size.
    let tries = options.runs.unwrap_or(usize::MAX);
    let end_of_sweep = bounds.largest_size.min(bounds.small_size.unwrap_or(FULL_SIZE));
    let size = size_in_sweep(index, tries.min(TRIES_PER_SWEEP), end_of_sweep);
    let mut args = GeneratorArgs::new(options.seed.wrapping_add(index as u64), size);

    if let (Some(small_size), None) = (bounds.small_size, options.max_size) {
        if let Some(size) = size_of_large_try(index, tries, small_size) {
            if size > small_size && size <= bounds.largest_size {
                args = GeneratorArgs { size, is_heavy: true, ..args };
            }
        }
    }
    if bounds.is_wide(args) && !bounds.allows_wide_values {
        args.seed = args.seed.wrapping_add(JUMP_TO_OTHER_SPREAD);
    }
    args.is_heavy |= bounds.is_wide(args);
    args
}

/// `None` if the try with this index is not a large one.
fn size_of_large_try(index: usize, tries: usize, small_size: u32) -> Option<u32> {
    let mut spacing = (tries / LARGE_STEPS).clamp(2, FIRST_SPACING);
    if index >= LARGE_STEPS * spacing {
        spacing = LATER_SPACING;
    }
    if (index + 1) % spacing != 0 {
        return None;
    }
    let step = (index / spacing % LARGE_STEPS + 1) as u32;
    Some(small_size + (FULL_SIZE - small_size) * step / LARGE_STEPS as u32)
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
    let seed = options.seed.wrapping_add((found_at + 1 + index) as u64);
    GeneratorArgs::new(seed, size_in_sweep(index, round_length(found_at), largest))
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
            let options = SearchOptions { seed: 5, runs, time: None, max_size: Some(largest) };
            let sizes: Vec<u32> = (0..runs.unwrap_or(300).min(100))
                .map(|index| searching(&options, index, SearchBounds::new(&options, None)).size)
                .collect();
            assert!(sizes.windows(2).all(|pair| pair[0] <= pair[1]), "{sizes:?}");
            assert_eq!((sizes[0], sizes[sizes.len() - 1]), (1, largest));
        }
    }

    #[test]
    fn a_shape_gets_mostly_small_inputs_and_reaches_its_limits() {
        let shape = Shape::parse("n:1..2e5; a[n]:1..1e9").unwrap();
        let options = SearchOptions { seed: 5, runs: Some(400), time: None, max_size: None };
        let bounds = SearchBounds::new(&options, Some(&shape));
        let sizes: Vec<u32> =
            (0..400).map(|index| searching(&options, index, bounds).size).collect();
        // 2e5 to the power 0.3 is 39.
        assert_eq!(sizes.iter().filter(|&&size| size > 30).count(), LARGE_STEPS);
        assert_eq!(sizes.last(), Some(&100));
    }
}
