//! Tries to break a solution with no reference, so it finds crashes and broken limits, and never a
//! wrong answer. The stages are:
//!
//! 1. The smallest inputs. They also show how long the solution takes to start.
//! 2. The same on the [`checked`] build, which stops at undefined behaviour and at an overflow.
//! 3. Inputs at the limits, in each pattern, and then the [`doubling`] sizes that show growth.
//! 4. Those inputs on the checked build.
//!
//! A failure of the usual build ends the probe. A fault that only the checked build shows does not,
//! since the times are still worth knowing.

mod cause;
mod checked;
mod curve;
mod doubling;
mod findings;
mod growth;
mod inputs;
mod recipes;
mod timing;

use std::path::Path;
use std::time::{Duration, Instant};

pub use curve::{Curve, CurvePoint, SizeMeasure};
pub use findings::{BuildKind, Failure, Findings, NotChecked, Row, Skip, SkipCause, Stage};
pub use growth::{Growth, Order};
pub use inputs::{InputFacts, InputSources};
pub use recipes::Recipe;

use crate::engine::data::no_input;
use crate::engine::grade::{CaseResult, Halt, Judge, Plan, Solution, Tester};
use crate::engine::problem::Case;
use crate::engine::verdict::Verdict;
use crate::engine::workspace::new_case;
use crate::features::explain::Explainer;
use crate::support::error::{fault, Error, Result};
use crate::support::limits::Size;
use crate::support::process::{both, Worker};
use inputs::{Input, InputMaker, Offer};

/// A stage of many inputs makes no further one after this much text, and starts no further run after
/// this long.
const TEXT_FOR_ONE_STAGE: Size = Size::from_mib(8);
const TIME_FOR_ONE_STAGE: Duration = Duration::from_secs(8);

pub struct ProbeRequest<'a> {
    pub plan: &'a Plan<'a>,
    pub solution: &'a Solution,
    pub sources: InputSources<'a>,
    /// See [`new_case::folder_for`].
    pub spare_folder: &'a Path,
    pub on_progress: &'a (dyn Fn(ProbeProgress) + Sync),
}

pub enum ProbeProgress<'a> {
    Running(Stage, BuildKind),
    MeasuringGrowth,
    Finished(&'a Row),
    Skipped(&'a Skip),
}

/// One probe of one solution. More of its methods are in the other files of this folder.
pub struct Prober<'a> {
    judge: &'a Judge<'a>,
    request: ProbeRequest<'a>,
    explainer: Explainer<'a>,
    usual: Tester<'a>,
    checked: Option<Tester<'a>>,
    maker: InputMaker<'a>,
    /// The arguments that every input is run with.
    case: Case,
    worker: Worker<'a>,
    /// The least CPU time that any run has taken.
    quickest_run: Option<Duration>,
    findings: Findings,
}

impl<'a> Prober<'a> {
    /// Builds the solution twice, and the problem's generator, validators and interactor.
    pub fn prepare(
        judge: &'a Judge<'a>,
        request: ProbeRequest<'a>,
    ) -> std::result::Result<Prober<'a>, Halt> {
        let ProbeRequest { plan, solution, .. } = request;
        let (usual, checked_build) = both(
            || judge.prepare_without_checking(plan, solution),
            || checked::build(judge, plan, solution),
        );
        let mut prober = Prober::with_usual_build(judge, request, usual?)?;
        match checked_build {
            Ok(build) => prober.checked = Some(checked::tester(&prober.usual, build)),
            Err(reason) => prober.findings.not_checked = Some(reason),
        }
        Ok(prober)
    }

    fn with_usual_build(
        judge: &'a Judge<'a>,
        request: ProbeRequest<'a>,
        usual: Tester<'a>,
    ) -> std::result::Result<Prober<'a>, Halt> {
        let ProbeRequest { plan, solution, sources, .. } = request;
        let maker = InputMaker::prepare(judge, plan, sources)?;
        let findings = Findings {
            validators_left_out: plan.problem.validators.len() - maker.validator_count(),
            ..Findings::default()
        };
        Ok(Prober {
            judge,
            request,
            explainer: Explainer::new(judge, solution),
            usual,
            checked: None,
            maker,
            case: plan.problem.case_for_new_inputs(),
            worker: Worker::new(judge.builder.session)?,
            quickest_run: None,
            findings,
        })
    }

    pub fn run(mut self) -> Result<Findings> {
        self.run_stages()?;
        // The explainer ignores errors, and so would hide a Ctrl-C.
        self.judge.builder.session.check_cancelled()?;
        Ok(self.findings)
    }

    fn run_stages(&mut self) -> Result<()> {
        let smallest = self.inputs_of(Stage::Smallest, recipes::smallest(self.request.sources))?;
        if !self.passes_all(Stage::Smallest, &smallest)? {
            return Ok(());
        }
        self.check_smallest(&smallest)?;

        let Some(largest) = self.run_at_the_limits()? else { return Ok(()) };
        if largest.is_empty() && self.findings.failures.is_empty() {
            return Err(self.nothing_at_the_limits());
        }
        self.findings.growth = self.growth_of_slowest()?;

        let extreme = self.inputs_of(Stage::Extremes, recipes::extremes(self.request.sources))?;
        if self.passes_all(Stage::Extremes, &extreme)? && self.findings.failures.is_empty() {
            self.check_largest(&extreme, largest)?;
        }
        Ok(())
    }

    /// The legal inputs, from the shortest on, so that the first to fail is the easiest to read.
    fn inputs_of(&mut self, stage: Stage, recipes: Vec<Recipe>) -> Result<Vec<Input>> {
        (self.request.on_progress)(ProbeProgress::Running(stage, BuildKind::Usual));
        let most_text = self.maker.text_made() + TEXT_FOR_ONE_STAGE;
        let mut inputs = Vec::new();
        let mut first_refusal = None;
        for recipe in recipes {
            match self.maker.offer(&mut self.worker, recipe, stage)? {
                Offer::Legal(input) => inputs.push(input),
                Offer::Refused(cause) => first_refusal = first_refusal.or(Some(cause)),
                Offer::NothingNew => {}
            }
            if self.maker.text_made() > most_text {
                break;
            }
        }
        if inputs.is_empty() {
            if let Some(cause) = first_refusal {
                self.skip(stage, cause);
            }
        }
        inputs.sort_by_key(|input| input.facts.length);
        Ok(inputs)
    }

    /// Gives the inputs that were run, or `None` if one of them has failed.
    fn run_at_the_limits(&mut self) -> Result<Option<Vec<Input>>> {
        let mut passed = Vec::new();
        for (stage, recipes) in recipes::at_the_limits(self.request.sources) {
            let inputs = self.inputs_of(stage, recipes)?;
            if !self.passes_all(stage, &inputs)? {
                return Ok(None);
            }
            let was_run = self.findings.rows.last().is_some_and(|row| row.stage == stage);
            if was_run {
                passed.extend(inputs);
            }
        }
        Ok(Some(passed))
    }

    /// Runs the usual build on each input until one fails, and records that as one row.
    fn passes_all(&mut self, stage: Stage, inputs: &[Input]) -> Result<bool> {
        let mut row = None;
        let mut interactors_fault = None;
        let deadline = Instant::now() + TIME_FOR_ONE_STAGE;
        for input in inputs {
            if Instant::now() >= deadline {
                break;
            }
            let result = self.run_timed(input)?;
            if result.verdict == Verdict::JudgeError {
                interactors_fault = Some(result.message);
                continue;
            }
            let row_so_far = Row::after(row, stage, BuildKind::Usual, input.facts, result);
            if row_so_far.result.verdict.is_failure() {
                self.record_failure(row_so_far, input)?;
                return Ok(false);
            }
            row = Some(row_so_far);
        }
        match (row, interactors_fault) {
            (Some(row), _) => self.record(row),
            (None, Some(message)) => self.skip(stage, SkipCause::InteractorFailed(message)),
            (None, None) => {}
        }
        Ok(true)
    }

    /// An interactor judges whether it is asked to or not. Its verdict is dropped, and only its
    /// reason for ending the run early is kept.
    fn grade(&mut self, tester: &Tester, input: &Input) -> Result<CaseResult> {
        let mut result = tester.grade(&mut self.worker, &self.case, &input.files())?;
        match result.verdict {
            Verdict::Accepted | Verdict::PartlyCorrect | Verdict::Ran => result.message.clear(),
            Verdict::WrongAnswer | Verdict::PresentationError => {
                result.message = format!("the interactor said: {}", result.message);
            }
            _ => return Ok(result),
        }
        result.verdict = Verdict::Ran;
        Ok(result)
    }

    fn record(&mut self, row: Row) {
        (self.request.on_progress)(ProbeProgress::Finished(&row));
        self.findings.rows.push(row);
    }

    fn skip(&mut self, stage: Stage, cause: SkipCause) {
        let skip = Skip { stage, cause };
        (self.request.on_progress)(ProbeProgress::Skipped(&skip));
        self.findings.skipped.push(skip);
    }

    /// Explains the row's failure on `input`, and saves that input or a smaller one that fails alike.
    fn record_failure(&mut self, mut row: Row, input: &Input) -> Result<()> {
        (self.request.on_progress)(ProbeProgress::Finished(&row));
        self.explain(&mut row, input)?;
        let row_index = self.findings.rows.len();
        if self.findings.has_failure_like(&row.result) {
            self.findings.rows.push(row);
            return Ok(());
        }
        let smaller = self.smaller_input(&mut row)?;
        let input = smaller.as_ref().unwrap_or(input);
        self.judge.builder.session.check_cancelled()?;

        let about = &self.request.plan.problem.about;
        let folder = new_case::folder_for(about, self.request.spare_folder)?;
        let saved = new_case::save_unless_present(&input.path, None, &folder, Case::PROBE_PREFIX)?;
        if row.result.verdict == Verdict::TimeLimit {
            self.findings.growth = self.growth_until_timeout(&row)?;
        }
        self.findings.rows.push(row);
        self.findings.failures.push(Failure { row_index, saved });
        Ok(())
    }

    fn nothing_at_the_limits(&self) -> Error {
        const NOTHING: &str = "no input at the limits could be run";
        let first_skip = self.findings.skipped.iter().find(|skip| skip.stage.is_at_the_limits());
        match first_skip.map(|skip| &skip.cause) {
            Some(SkipCause::NoInput(reason)) => no_input("the limits", reason.clone()),
            Some(SkipCause::Illegal(reason)) => {
                fault!(Invalid, "{NOTHING}, as the validator rejects them ({reason})").next_step(
                    "add the missing rule to the shape, or write a generator that keeps it",
                )
            }
            Some(SkipCause::InteractorFailed(message)) => fault!(Program, "{NOTHING}: {message}")
                .next_step("check that the inputs are what the interactor reads"),
            Some(SkipCause::Empty) | None => fault!(Program, "{NOTHING}, as they are empty")
                .next_step("check that `gen SEED 100` prints an input"),
        }
    }
}
