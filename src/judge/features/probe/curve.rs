//! Times a solution at rising sizes, for a plot. Nothing is saved.

use std::time::{Duration, Instant};

use super::growth::{self, Point};
use super::{Growth, InputFacts, ProbeProgress, ProbeRequest, Prober, Recipe};
use crate::engine::grade::{Halt, Judge, Plan, Solution, Unobserved};
use crate::engine::shape::{Pattern, FULL_SIZE};
use crate::engine::verdict::Verdict;
use crate::support::error::{fault, Result};

/// No further size is started after this long.
const TIME_FOR_CURVE: Duration = Duration::from_secs(20);
/// A smaller input would lie on the axis.
const MOST_HALVINGS: u32 = 8;
/// They crowd near the limit, since many generators' inputs grow with a power of the size.
const GENERATOR_SIZES: [u32; 11] = [1, 12, 25, 50, 65, 75, 82, 87, 91, 94, 97];
/// If a generator's input grows by less than this factor, its length says little of its size.
const LEAST_GROWTH_IN_LENGTH: u64 = 8;

pub struct Curve {
    pub measure: SizeMeasure,
    /// In the order of their sizes.
    pub points: Vec<CurvePoint>,
    /// The problem's own cases, if sizes are lengths. They may be far harder than a random input.
    pub cases: Vec<CurvePoint>,
    pub time_limit: Duration,
    pub growth: Option<Growth>,
}

/// What a point's size counts.
#[derive(Clone, Copy, PartialEq)]
pub enum SizeMeasure {
    /// The largest count of a shape's input, or else its largest number.
    Count,
    /// The bytes of the input.
    Length,
    /// The `SIZE` that the generator was called with.
    GeneratorSize,
}

pub struct CurvePoint {
    pub size: f64,
    pub time: Duration,
    /// Set if the run failed. Only a case has its answer checked.
    pub failure: Option<Verdict>,
}

/// One run on an input that was made for the curve.
struct Timed {
    input: InputFacts,
    time: Duration,
    verdict: Verdict,
}

impl Curve {
    /// On the problem's shape, or else its generator, or else its cases.
    pub fn measure<'a>(
        judge: &'a Judge<'a>,
        request: ProbeRequest<'a>,
    ) -> std::result::Result<Curve, Halt> {
        let ProbeRequest { plan, solution, sources, .. } = request;
        let full = if sources.shape.is_some() {
            Recipe::of_pattern(Pattern::OneTest, sources.seed, FULL_SIZE)
        } else if sources.generator.is_some() {
            Recipe::Generator { seed: sources.seed, size: FULL_SIZE }
        } else {
            return Ok(Curve {
                measure: SizeMeasure::Length,
                points: Vec::new(),
                cases: time_cases(judge, plan, solution)?,
                time_limit: judge.limits(plan, solution).cpu,
                growth: None,
            });
        };
        let usual = judge.prepare_without_checking(plan, solution)?;
        let mut curve = Prober::with_usual_build(judge, request, usual)?.curve_up_to(full)?;
        if curve.measure == SizeMeasure::Length && !plan.cases.is_empty() {
            curve.cases = time_cases(judge, plan, solution)?;
        }
        // An estimate for the limit is wrong if some run has already taken far longer.
        let slowest = curve.slowest().as_secs_f64();
        curve.growth = curve.growth.filter(|growth| 2.0 * growth.seconds_at_the_limit >= slowest);
        Ok(curve)
    }

    pub fn all_points(&self) -> impl Iterator<Item = &CurvePoint> {
        self.points.iter().chain(&self.cases)
    }

    pub fn slowest(&self) -> Duration {
        self.all_points().map(|point| point.time).max().unwrap_or_default()
    }
}

fn time_cases(
    judge: &Judge,
    plan: &Plan,
    solution: &Solution,
) -> std::result::Result<Vec<CurvePoint>, Halt> {
    let outcome = judge.test(plan, solution, &Unobserved)?;
    if let Some(halt) = outcome.halt {
        return Err(halt);
    }
    let files = judge.files(plan)?;
    let mut points = Vec::new();
    for case in outcome.cases.iter().filter(|case| !case.is_repeat) {
        let length = files[&case.id].input.metadata().map_or(0, |metadata| metadata.len());
        points.push(CurvePoint::new(length as f64, case.usage.cpu, case.verdict));
    }
    points.sort_by(|first, second| first.size.total_cmp(&second.size));
    Ok(points)
}

impl CurvePoint {
    fn new(size: f64, time: Duration, verdict: Verdict) -> CurvePoint {
        let failure = if verdict.is_failure() { Some(verdict) } else { None };
        CurvePoint { size, time, failure }
    }
}

impl Prober<'_> {
    fn curve_up_to(mut self, full: Recipe) -> Result<Curve> {
        (self.request.on_progress)(ProbeProgress::MeasuringGrowth);
        let largest = self.largest_input(full)?;
        let runs = self.run_until_failure(largest)?;
        let has_grown_little =
            |first: &Timed| LEAST_GROWTH_IN_LENGTH * first.input.length.0 > largest.length.0;
        let measure = if matches!(full, Recipe::Shape(_)) {
            SizeMeasure::Count
        } else if runs.first().is_some_and(has_grown_little) {
            SizeMeasure::GeneratorSize
        } else {
            SizeMeasure::Length
        };

        let mut points = Vec::new();
        for run in &runs {
            let size = match (measure, run.input.recipe) {
                (SizeMeasure::GeneratorSize, Recipe::Generator { size, .. }) => f64::from(size),
                _ => run.input.magnitude(),
            };
            points.push(CurvePoint::new(size, run.time, run.verdict));
        }
        points.sort_by(|first, second| first.size.total_cmp(&second.size));
        let growth = match measure {
            SizeMeasure::GeneratorSize => None,
            _ => growth_of(&runs, largest, self.start_up()),
        };
        Ok(Curve {
            measure,
            points,
            cases: Vec::new(),
            time_limit: self.usual.solution.limits.cpu,
            growth,
        })
    }

    fn largest_input(&mut self, recipe: Recipe) -> Result<InputFacts> {
        let Some(input) = self.maker.legal(&mut self.worker, recipe)? else {
            return Err(fault!(Invalid, "no legal input at the limits could be made")
                .next_step("a probe says why"));
        };
        let greatest = self.maker.with_greatest_numbers(&mut self.worker, input.facts)?;
        Ok(greatest.unwrap_or(input.facts))
    }

    fn run_until_failure(&mut self, full: InputFacts) -> Result<Vec<Timed>> {
        let deadline = Instant::now() + TIME_FOR_CURVE;
        let halvings = MOST_HALVINGS.min(full.most_halvings());
        let mut recipes = full.recipe.rising_sizes(halvings, &GENERATOR_SIZES);
        recipes.push(full.recipe);
        let mut runs = Vec::new();
        for recipe in recipes {
            let Some(input) = self.maker.legal(&mut self.worker, recipe)? else { continue };
            let result = self.run_timed(&input)?;
            let verdict = result.verdict;
            runs.push(Timed { input: input.facts, time: result.usage.cpu, verdict });
            if verdict.is_failure() || Instant::now() >= deadline {
                break;
            }
        }
        Ok(runs)
    }
}

fn growth_of(runs: &[Timed], full: InputFacts, start_up: Duration) -> Option<Growth> {
    let mut points = Vec::new();
    for run in runs.iter().filter(|run| !run.verdict.is_failure()) {
        points.push(Point { size: run.input.share_of(full), time: run.time });
    }
    points.sort_by(|first, second| first.size.total_cmp(&second.size));
    growth::fit(&points, start_up)
}
