//! Runs the checked build, which stops at undefined behaviour and at an overflow.
//!
//! That build is slower and larger than the usual one, so only a report of a fault counts. Running
//! out of time, memory or stack does not.

use std::time::{Duration, Instant};

use super::inputs::Input;
use super::{BuildKind, NotChecked, ProbeProgress, Prober, Recipe, Row, Stage, TIME_FOR_ONE_STAGE};
use crate::engine::grade::{BuiltSolution, CaseResult, Judge, Plan, Solution, Tester};
use crate::engine::shape::{Pattern, FULL_SIZE};
use crate::engine::verdict::Verdict;
use crate::features::explain::memory_with_sanitizers;
use crate::support::error::Result;
use crate::support::limits::Limits;

const TIME_TO_BUILD: Duration = Duration::from_secs(60);
const TIME_FOR_ONE_RUN: Duration = Duration::from_secs(2);
/// When an input is too large for the checked build, the counts are halved this many more times.
const HALVINGS_AFTER_A_TIMEOUT: u32 = 3;
const MOST_HALVINGS: u32 = 24;

/// A run of the checked build that passed, or that reported a fault.
struct FinishedRun {
    result: CaseResult,
    /// The smaller copy that was run, if the input itself was not.
    halved: Option<Input>,
}

pub fn build(
    judge: &Judge,
    plan: &Plan,
    solution: &Solution,
) -> std::result::Result<BuiltSolution, NotChecked> {
    let source = solution.source().ok_or(NotChecked::NoSource)?;
    let language = judge.builder.languages.of(source).map_err(|_| NotChecked::NoSuchBuild)?;
    if !language.rules.traits().checked_build_names_lines {
        return Err(NotChecked::NoSuchBuild);
    }
    let deadline = Instant::now() + TIME_TO_BUILD;
    judge.build_checked(plan, solution, deadline).map_err(|_| NotChecked::DidNotBuild)
}

/// The limits are within those of `--debug`, so that `test --debug` gets as far as the fault.
pub fn tester<'p>(usual: &Tester<'p>, mut build: BuiltSolution) -> Tester<'p> {
    let cpu = build.limits.cpu.min(TIME_FOR_ONE_RUN);
    let memory = memory_with_sanitizers(usual.solution.limits.memory);
    let stack = build.limits.stack;
    build.limits = Limits { stack, ..Limits::new(cpu, memory, build.limits.output) };
    Tester { solution: build, ..usual.clone() }
}

impl Prober<'_> {
    pub(super) fn check_smallest(&mut self, inputs: &[Input]) -> Result<()> {
        let inputs: Vec<&Input> = inputs.iter().collect();
        if !self.check_all(Stage::Smallest, &inputs)? {
            self.findings.not_checked = Some(NotChecked::DidNotRun);
            self.checked = None;
        }
        Ok(())
    }

    pub(super) fn check_largest(
        &mut self,
        extreme: &[Input],
        mut largest: Vec<Input>,
    ) -> Result<()> {
        // The time may not last for all, and the greatest values are the likeliest to overflow.
        largest.sort_by_key(|input| !has_greatest_values(input.facts.recipe));
        let inputs: Vec<&Input> = extreme.iter().chain(&largest).collect();
        if !self.check_all(Stage::Largest, &inputs)? {
            self.findings.not_checked = Some(NotChecked::TooSlow);
        }
        Ok(())
    }

    /// Runs the inputs until one shows a fault, and records that as one row. Gives `false` if the
    /// checked build finished none of them.
    fn check_all(&mut self, stage: Stage, inputs: &[&Input]) -> Result<bool> {
        let Some(tester) = self.checked.clone() else { return Ok(true) };
        (self.request.on_progress)(ProbeProgress::Running(stage, BuildKind::Checked));
        let deadline = Instant::now() + TIME_FOR_ONE_STAGE;
        let mut row = None;
        let mut unfinished = 0;
        let mut halvings = 0;
        for &whole in inputs {
            let Some(run) = self.run_or_halve(&tester, whole, &mut halvings, deadline)? else {
                unfinished += 1;
                continue;
            };
            let input = run.halved.as_ref().unwrap_or(whole);
            let row_so_far = Row::after(row, stage, BuildKind::Checked, input.facts, run.result);
            if row_so_far.result.verdict.is_failure() {
                self.record_failure(row_so_far, input)?;
                return Ok(true);
            }
            row = Some(row_so_far);
            unfinished += usize::from(run.halved.is_some());
        }
        let Some(row) = row else { return Ok(inputs.is_empty()) };
        self.record(Row { inputs_unfinished: unfinished, ..row });
        Ok(true)
    }

    /// Runs ever smaller copies of an input, until the checked build finishes one. `halvings` is kept
    /// for the next input, which is likely to be too large as well.
    fn run_or_halve(
        &mut self,
        tester: &Tester,
        whole: &Input,
        halvings: &mut u32,
        deadline: Instant,
    ) -> Result<Option<FinishedRun>> {
        while Instant::now() < deadline {
            let halved = self.halved(whole, *halvings)?;
            let result = self.grade(tester, halved.as_ref().unwrap_or(whole))?;
            if result.verdict == Verdict::Ran || self.reports_a_fault(&result) {
                return Ok(Some(FinishedRun { result, halved }));
            }
            let can_shrink = halved.is_some() || (*halvings == 0 && is_large(whole));
            if !can_shrink {
                break;
            }
            *halvings += HALVINGS_AFTER_A_TIMEOUT;
        }
        Ok(None)
    }

    /// A legal and shorter copy of a large input, if there is one.
    fn halved(&mut self, input: &Input, times: u32) -> Result<Option<Input>> {
        if !(1..=MOST_HALVINGS).contains(&times) || !is_large(input) {
            return Ok(None);
        }
        match input.facts.recipe.halved(times) {
            Some(recipe) => self.maker.legal(&mut self.worker, recipe),
            None => Ok(None),
        }
    }

    fn reports_a_fault(&self, result: &CaseResult) -> bool {
        let Some(backtrace) = self.explainer.backtrace_of(result) else { return false };
        result.verdict == Verdict::RuntimeError && !backtrace.lacks_room()
    }
}

fn has_greatest_values(recipe: Recipe) -> bool {
    matches!(recipe, Recipe::Shape(sample) if sample.pattern == Some(Pattern::Greatest))
}

/// Whether an input is a pattern at its full counts.
fn is_large(input: &Input) -> bool {
    let Recipe::Shape(sample) = input.facts.recipe else { return false };
    sample.size == FULL_SIZE && sample.halvings == 0
}
