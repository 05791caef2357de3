//! What a probe has found.

use super::{Growth, InputFacts};
use crate::engine::grade::CaseResult;
use crate::engine::shape::{NoInput, Pattern};
use crate::engine::verdict::Verdict;
use crate::engine::workspace::new_case::SavedCase;

#[derive(Default)]
pub struct Findings {
    /// In the order in which they were run.
    pub rows: Vec<Row>,
    pub skipped: Vec<Skip>,
    /// At most one for each build. A crash that repeats the first one's is left out.
    pub failures: Vec<Failure>,
    pub growth: Option<Growth>,
    pub not_checked: Option<NotChecked>,
    /// How many of the problem's validators cannot run on this machine.
    pub validators_left_out: usize,
}

/// One input at the limits, or a group of inputs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Smallest,
    Pattern(Pattern),
    /// The generator's input at full size. They are counted from 1.
    Generated(u64),
    /// Few items, with values from the ends of their ranges.
    Extremes,
    /// On the checked build, all the inputs after the smallest.
    Largest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BuildKind {
    Usual,
    Checked,
}

/// How one build did in one stage.
pub struct Row {
    pub stage: Stage,
    pub build: BuildKind,
    /// The input that failed, or else the slowest one.
    pub input: InputFacts,
    /// The result on that input. If none failed, the usage is the most that any used.
    pub result: CaseResult,
    pub inputs_run: usize,
    /// How many more inputs the checked build lacked the time or the memory for.
    pub inputs_unfinished: usize,
}

pub struct Skip {
    pub stage: Stage,
    pub cause: SkipCause,
}

pub enum SkipCause {
    /// Holds the validator's reason.
    Illegal(String),
    NoInput(NoInput),
    Empty,
    InteractorFailed(String),
}

pub struct Failure {
    /// Its place in [`Findings::rows`].
    pub row_index: usize,
    pub saved: SavedCase,
}

/// Why the checked build has shown nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NotChecked {
    /// The solution is a ready program.
    NoSource,
    /// Its language has no build that checks more than the usual one.
    NoSuchBuild,
    DidNotBuild,
    /// It finished none of the smallest inputs.
    DidNotRun,
    /// It finished none of the largest inputs, even when they were made smaller.
    TooSlow,
}

impl Findings {
    /// A failure of the usual build comes first, since that is the verdict that a judge would give.
    pub fn verdict(&self) -> Verdict {
        let last_failure = self.rows.iter().rfind(|row| row.result.verdict.is_failure());
        last_failure.map_or(Verdict::Ran, |row| row.result.verdict)
    }

    pub fn slowest(&self) -> Option<&Row> {
        self.usual_rows().max_by_key(|row| row.result.usage.cpu)
    }

    pub fn largest_in_memory(&self) -> Option<&Row> {
        self.usual_rows().max_by_key(|row| row.result.usage.memory)
    }

    pub fn usual_rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.build == BuildKind::Usual)
    }

    /// Whether a crash at the same line has been saved already.
    pub(super) fn has_failure_like(&self, result: &CaseResult) -> bool {
        let is_alike = |failure: &Failure| self.rows[failure.row_index].result.is_like(result);
        result.crash_line().is_some() && self.failures.iter().any(is_alike)
    }
}

impl Stage {
    pub fn name(self) -> String {
        match self {
            Stage::Smallest => "smallest".to_string(),
            Stage::Pattern(pattern) => pattern.name().to_string(),
            Stage::Generated(number) => format!("generator_{number}"),
            Stage::Extremes => "extreme_values".to_string(),
            Stage::Largest => "largest".to_string(),
        }
    }

    pub fn is_at_the_limits(self) -> bool {
        matches!(self, Stage::Pattern(_) | Stage::Generated(_))
    }
}

impl Row {
    /// The row that `earlier` becomes with one more run.
    pub(super) fn after(
        earlier: Option<Row>,
        stage: Stage,
        build: BuildKind,
        input: InputFacts,
        result: CaseResult,
    ) -> Row {
        let Some(mut row) = earlier else {
            return Row { stage, build, input, result, inputs_run: 1, inputs_unfinished: 0 };
        };
        row.inputs_run += 1;
        if result.verdict.is_failure() {
            return Row { input, result, ..row };
        }
        let peak = row.result.usage.peak(result.usage);
        if result.usage.cpu > row.result.usage.cpu {
            row.input = input;
            row.result = result;
        }
        row.result.usage = peak;
        row
    }
}
