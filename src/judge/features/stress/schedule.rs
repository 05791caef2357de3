//! Which seed and size each try gets.

use super::Plan;

/// How many tries it takes to climb from the smallest size to the largest.
pub const SWEEP: usize = 100;

/// The generator's two arguments.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draw {
    pub seed: u64,
    pub size: u32,
}

pub fn searching(plan: &Plan, index: usize, ceiling: u32) -> Draw {
    let size = sweep(index, plan.runs.map_or(SWEEP, |runs| runs.min(SWEEP)), ceiling);
    Draw { seed: plan.seed.wrapping_add(index as u64), size }
}

/// A failure that took long to find is rare, so a smaller one needs a longer look.
pub fn round_length(found_at: usize) -> usize {
    (2 * found_at).clamp(50, 20_000)
}

/// Each round is a sweep like those of the search, with seeds that it did not use.
pub fn shrinking(plan: &Plan, found_at: usize, index: usize, ceiling: u32) -> Draw {
    let size = sweep(index, round_length(found_at), ceiling);
    Draw { seed: plan.seed.wrapping_add((found_at + 1 + index) as u64), size }
}

/// Climbs from 1 to `ceiling` in `steps` steps, again and again. Two sweeps in three linger on the
/// small sizes, which are cheap and are where the corner cases come up.
fn sweep(index: usize, steps: usize, ceiling: u32) -> u32 {
    let power = 1 + (index / steps % 3) as u32;
    let [step, last] =
        [index % steps, (steps - 1).max(1)].map(|number| (number as u128).pow(power));
    ceiling.min(1 + (step * u128::from(ceiling) / last) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_grow_to_the_ceiling_however_few_runs_there_are() {
        for (runs, ceiling) in [(None, 100), (Some(7), 100), (Some(1000), 3), (Some(1), 1)] {
            let plan = Plan { seed: 5, runs, time: None, max_size: ceiling };
            let sizes: Vec<u32> = (0..runs.unwrap_or(300).min(100))
                .map(|index| searching(&plan, index, ceiling).size)
                .collect();
            assert!(sizes.windows(2).all(|pair| pair[0] <= pair[1]), "{sizes:?}");
            assert_eq!((sizes[0], sizes[sizes.len() - 1]), (1, ceiling));
        }
    }
}
