//! Times the solution on smaller copies of one input, for [`growth`] to fit.
//!
//! The sizes rise, and stop once the times show enough, so a solution that would take minutes at
//! the limit costs about a second.

use std::time::{Duration, Instant};

use super::growth::{self, Point};
use super::inputs::Input;
use super::{Growth, InputFacts, ProbeProgress, Prober, Row, Stage};
use crate::engine::shape::Pattern;
use crate::engine::verdict::Verdict;
use crate::support::error::Result;

/// No further size is started after this long.
const TIME_FOR_GROWTH: Duration = Duration::from_secs(10);
/// A run that works this long is exact enough to be made only once, and to be the last.
const AMPLE_WORK: Duration = Duration::from_millis(250);
/// The sizes that a generator is asked for. Its input may grow with SIZE, or with a power of it.
const GENERATOR_SIZES: [u32; 11] = [1, 2, 3, 6, 12, 25, 35, 50, 65, 80, 90];
/// How many sizes are timed below an input that has passed.
const SIZES_BELOW_A_PASS: u32 = 2;

impl Prober<'_> {
    /// The growth on the slowest input at the limits, when all of them have passed.
    pub(super) fn growth_of_slowest(&mut self) -> Result<Option<Growth>> {
        let rows = self.findings.usual_rows().filter(|row| can_be_scaled(row.stage));
        let Some(slowest) = rows.max_by_key(|row| row.result.usage.cpu) else { return Ok(None) };
        let full = slowest.input;
        let time = slowest.result.usage.cpu;
        let start_up = self.start_up();
        // Even linear growth would leave too little to measure at a quarter of the size.
        if time.saturating_sub(start_up) < 4 * growth::least_work(start_up) {
            return Ok(None);
        }
        let mut points = self.points_below(full, SIZES_BELOW_A_PASS, |_| false)?;
        points.push(Point { size: 1.0, time });
        Ok(growth::fit(&points, start_up))
    }

    /// The growth on an input that got TLE, unless its estimate would pass.
    pub(super) fn growth_until_timeout(&mut self, row: &Row) -> Result<Option<Growth>> {
        if !can_be_scaled(row.stage) {
            return Ok(None);
        }
        let start_up = self.start_up();
        let shows_enough = |points: &[Point]| {
            let is_long = points.last().is_some_and(|last| last.time > start_up + AMPLE_WORK);
            is_long && growth::fit(points, start_up).is_some()
        };
        let mut full = row.input;
        // The estimate is for n at its limit.
        if let Some(greatest) = self.maker.with_greatest_numbers(&mut self.worker, full)? {
            full.largest_number = greatest.largest_number;
        }
        let points = self.points_below(full, full.most_halvings(), shows_enough)?;
        let limit = self.usual.solution.limits.cpu.as_secs_f64();
        Ok(growth::fit(&points, start_up).filter(|growth| growth.seconds_at_the_limit > limit))
    }

    fn points_below(
        &mut self,
        full: InputFacts,
        halvings: u32,
        shows_enough: impl Fn(&[Point]) -> bool,
    ) -> Result<Vec<Point>> {
        (self.request.on_progress)(ProbeProgress::MeasuringGrowth);
        let deadline = Instant::now() + TIME_FOR_GROWTH;
        let mut points: Vec<Point> = Vec::new();
        for recipe in full.recipe.rising_sizes(halvings, &GENERATOR_SIZES) {
            if Instant::now() >= deadline || shows_enough(&points) {
                break;
            }
            let Some(input) = self.maker.legal(&mut self.worker, recipe)? else { continue };
            let size = input.facts.share_of(full);
            let has_grown = points.last().map_or(true, |last| size > last.size);
            if !has_grown || size >= 1.0 {
                continue;
            }
            let Some(time) = self.steady_time(&input)? else { break };
            points.push(Point { size, time });
        }
        Ok(points)
    }

    /// A short time that may count is the lesser of two runs. `None` if the solution fails.
    fn steady_time(&mut self, input: &Input) -> Result<Option<Duration>> {
        let tester = self.usual.clone();
        let first = self.grade(&tester, input)?;
        if first.verdict != Verdict::Ran {
            return Ok(None);
        }
        let start_up = self.start_up();
        let mut time = first.usage.cpu;
        if (growth::least_work(start_up)..AMPLE_WORK).contains(&time.saturating_sub(start_up)) {
            time = time.min(self.grade(&tester, input)?.usage.cpu);
        }
        Ok(Some(time))
    }
}

/// Halving leaves the number of tests as it is, and moves colliding keys to another table's size.
fn can_be_scaled(stage: Stage) -> bool {
    stage.is_at_the_limits()
        && !matches!(stage, Stage::Pattern(Pattern::ManyTests | Pattern::Multiples))
}
