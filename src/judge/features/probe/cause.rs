//! Finds a failure's hint, and a smaller input that crashes at the same line.

use super::inputs::Input;
use super::{BuildKind, Prober, Row, Stage};
use crate::engine::grade::{CaseResult, Hint};
use crate::engine::shape::Pattern;
use crate::engine::verdict::Verdict;
use crate::support::error::Result;

/// A pattern is slow alone if every other input took at most the limit divided by this.
const SLOW_ALONE_FACTOR: u32 = 3;
/// A search by these steps finds the most halvings, up to 31, after which an input still crashes.
const HALVING_STEPS: [u32; 5] = [16, 8, 4, 2, 1];

impl Prober<'_> {
    pub(super) fn explain(&mut self, row: &mut Row, input: &Input) -> Result<()> {
        let failure = &mut row.result;
        failure.name = row.stage.name();
        self.explainer.add_quick_hint(&self.usual, &self.case, failure);
        if row.build == BuildKind::Checked {
            return Ok(());
        }
        if failure.hint.is_none() {
            failure.hint = match failure.verdict {
                Verdict::TimeLimit => self.hint_from_pattern(row.stage),
                _ => self.deep_recursion(failure, input),
            };
        }

        let Prober { explainer, usual, worker, case, .. } = self;
        let files = input.files();
        let was_waiting = failure.detail.as_ref().is_some_and(|detail| detail.was_waiting);
        if was_waiting && usual.flow.interactor().is_some() {
            explainer.investigate(usual, worker, case, &files, failure);
        } else {
            explainer.try_checked_build(usual, worker, case, &files, failure);
        }
        Ok(())
    }

    /// These two patterns come after all the others that have large counts.
    fn hint_from_pattern(&self, stage: Stage) -> Option<Hint> {
        let others = self.findings.usual_rows().filter(|row| row.stage.is_at_the_limits());
        let slowest_other = others.map(|row| row.result.usage.cpu).max()?;
        if slowest_other * SLOW_ALONE_FACTOR > self.usual.solution.limits.cpu {
            return None;
        }
        match stage {
            Stage::Pattern(Pattern::Multiples) => Some(Hint::CollidingKeys),
            Stage::Pattern(Pattern::ManyTests) => Some(Hint::WorkForEachTest),
            _ => None,
        }
    }

    fn deep_recursion(&mut self, failure: &CaseResult, input: &Input) -> Option<Hint> {
        let Prober { explainer, usual, worker, case, .. } = self;
        explainer.deep_recursion(failure, usual.solution.limits.stack, |stack| {
            let mut tester = usual.clone();
            tester.solution.limits.stack = stack;
            tester.grade(worker, case, &input.files()).ok()
        })
    }

    /// Halves the counts for as long as the run's own report names the same line, and puts the last
    /// such failure into the row. A recursion that is too deep keeps its full size.
    pub(super) fn smaller_input(&mut self, row: &mut Row) -> Result<Option<Input>> {
        if row.result.crash_line().is_none() || row.result.advice().is_some() {
            return Ok(None);
        }
        let tester = match (row.build, &self.checked) {
            (BuildKind::Checked, Some(checked)) => checked.clone(),
            _ => self.usual.clone(),
        };
        let mut smallest = None;
        for step in HALVING_STEPS {
            let Some(recipe) = row.input.recipe.halved(step) else { break };
            let Some(smaller) = self.maker.legal(&mut self.worker, recipe)? else { continue };
            if smaller.facts.length >= row.input.length {
                continue;
            }
            let mut result = self.grade(&tester, &smaller)?;
            self.explainer.add_quick_hint(&self.usual, &self.case, &mut result);
            if result.crash_line().is_some() && result.is_like(&row.result) {
                row.input = smaller.facts;
                row.result = result;
                smallest = Some(smaller);
            }
        }
        Ok(smallest)
    }
}
