//! One solution's times, and their statistics.

use std::time::Duration;

use crate::support::limits::Size;

#[derive(Default)]
pub struct Timing {
    /// The CPU time of each round, over all the cases.
    pub rounds: Vec<Duration>,
    /// The most memory that any run used.
    pub memory: Size,
    /// Whether some case had no answer to check the output with.
    pub has_unchecked_output: bool,
}

impl Timing {
    pub fn median(&self) -> Duration {
        median(self.rounds.clone())
    }

    /// The median distance of a round from the median.
    pub fn spread(&self) -> Duration {
        let middle = self.median();
        median(self.rounds.iter().map(|&time| time.max(middle) - time.min(middle)).collect())
    }

    /// How many times as long this solution takes as another.
    pub fn ratio_to(&self, other: &Timing) -> f64 {
        // A run can be too short for the system to count any time.
        let seconds = |timing: &Timing| timing.median().max(Duration::from_micros(1)).as_secs_f64();
        seconds(self) / seconds(other)
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    // For an odd length, the two indexes below are the same.
    match times.len() {
        0 => Duration::ZERO,
        length => (times[(length - 1) / 2] + times[length / 2]) / 2,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_slow_round_moves_neither_the_median_nor_the_spread() {
        let rounds = [14, 900, 10, 12].map(Duration::from_millis).to_vec();
        let timing = Timing { rounds, ..Timing::default() };
        assert_eq!(timing.median(), Duration::from_millis(13));
        assert_eq!(timing.spread(), Duration::from_millis(2));
    }
}
