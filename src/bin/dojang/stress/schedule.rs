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

/// Climbs the sizes again and again. Two sweeps in three linger on the small ones, which are cheap
/// and are where the corner cases come up.
pub fn searching(plan: &Plan, index: usize, ceiling: u32) -> Draw {
    let sweep = plan.runs.map_or(SWEEP, |runs| runs.min(SWEEP));
    let size = climb(index % sweep, sweep, 1 + (index / sweep % 3) as u32, ceiling);
    Draw { seed: plan.seed.wrapping_add(index as u64), size }
}

/// A failure that took long to find is rare, so a smaller one needs a longer look.
pub fn round_length(found_at: usize) -> usize {
    (2 * found_at).clamp(50, 20_000)
}

/// The `step`th try of a round whose first try has the number `start`.
pub fn shrinking(
    plan: &Plan,
    start: usize,
    step: usize,
    round_length: usize,
    ceiling: u32,
) -> Draw {
    Draw {
        seed: plan.seed.wrapping_add((start + step) as u64),
        size: climb(step, round_length, 1, ceiling),
    }
}

/// From 1 to `ceiling` in `steps` steps, along a curve of that power.
fn climb(step: usize, steps: usize, power: u32, ceiling: u32) -> u32 {
    let [step, last] = [step, (steps - 1).max(1)].map(|number| (number as u128).pow(power));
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
