//! One try: generate an input, judge the solution on it, and decide who is to blame for a failure.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use super::counterexample::{Counterexample, InputKey, Origin};
use super::trial::{ReferenceTime, Trial, Trials};
use super::{GeneratorArgs, InputSource, StressRefusal};
use crate::engine::build::Role;
use crate::engine::data::{check_printed_text, no_input};
use crate::engine::grade::{Excerpt, Judge, Plan, Solution};
use crate::engine::shape::Shape;
use crate::support::error::{Error, Result};
use crate::support::process::Worker;

/// [`Trials`] together with a source of inputs.
pub struct StressTester<'p> {
    pub trials: Trials<'p>,
    pub source: InputSource,
}

pub enum TryResult {
    /// The input was empty, or was not wanted.
    NotRun,
    /// A shape's input that is no use: the validator rejects it, or the reference fails on it.
    Dropped(Error),
    ReferenceTooSlow,
    Passed(InputKey),
    /// The solution ended normally, and there is no reference to check its output by.
    Unchecked(InputKey),
    Failed(Box<Counterexample>),
}

impl<'p> StressTester<'p> {
    /// The inputs come from the generator, or else from the shape, or else from a guess. See
    /// [`Trials::prepare`] for `search_time`.
    pub fn prepare(
        judge: &Judge,
        plan: &'p Plan,
        solution: &Solution,
        search_time: Option<Duration>,
    ) -> std::result::Result<StressTester<'p>, StressRefusal> {
        let problem = plan.problem;
        let prepare_trials =
            || Trials::prepare(judge, plan, solution, problem.case_for_new_inputs(), search_time);
        let Some(generator) = &problem.generator else {
            // A shape that is no use is refused before anything is built.
            let source = InputSource::shape_of(problem)?;
            return Ok(StressTester { trials: prepare_trials()?, source });
        };
        let trials = prepare_trials()?;
        let generator = judge.build_tool(plan, Role::Generator, generator)?;
        Ok(StressTester { trials, source: InputSource::Generator(Box::new(generator)) })
    }

    /// The guess, if nothing can tell whether its inputs are legal.
    pub fn untrusted_guess(&self) -> Option<&Shape> {
        match &self.source {
            InputSource::Guessed(shape) if !self.trials.trusts_validators() => Some(shape),
            _ => None,
        }
    }

    pub fn try_input(&self, worker: &mut Worker, args: GeneratorArgs) -> Result<TryResult> {
        self.try_input_if(worker, args, &|_| true)
    }

    /// Generates an input, and runs the solution on it if the input `is_wanted`.
    pub fn try_input_if(
        &self,
        worker: &mut Worker,
        args: GeneratorArgs,
        is_wanted: &dyn Fn(&InputKey) -> bool,
    ) -> Result<TryResult> {
        let input = worker.file("stress.in");
        let length = match self.source.write_input(worker, args, &input)? {
            Ok(length) => length,
            Err(reason) => {
                let wanted = format!("size {}", args.size);
                return Ok(TryResult::Dropped(no_input(&wanted, reason)));
            }
        };
        let key = InputKey::of(&input, length)?;
        if length == 0 || !is_wanted(&key) {
            return Ok(TryResult::NotRun);
        }
        self.judge(worker, &input, args, key)
    }

    /// To save time, the validators run only after some program has failed. A guess often gives
    /// illegal inputs, so those are checked first, and are not counted as tried.
    fn judge(
        &self,
        worker: &mut Worker,
        input: &Path,
        args: GeneratorArgs,
        key: InputKey,
    ) -> Result<TryResult> {
        let checks_first = matches!(self.source, InputSource::Guessed(_));
        if checks_first {
            if let Some(error) = self.error_if_illegal(worker, input)? {
                return self.give_up_on(input, args, error);
            }
        }
        let trial = match self.trials.judge(worker, input, args.reference_time()) {
            Ok(Trial::Passed) => return Ok(TryResult::Passed(key)),
            Ok(Trial::Unchecked) => return Ok(TryResult::Unchecked(key)),
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            trial => trial,
        };
        if !checks_first {
            if let Some(error) = self.error_if_illegal(worker, input)? {
                return self.give_up_on(input, args, error);
            }
        }
        match trial? {
            Trial::Failed(result, files) => {
                let found = Counterexample::keep(worker, Origin::Generated(args), *result, &files)?;
                Ok(TryResult::Failed(Box::new(found)))
            }
            Trial::Broken(error) => self.give_up_on(input, args, error),
            _ => Ok(TryResult::ReferenceTooSlow),
        }
    }

    /// An error that blames the source of the input, if the input is not legal.
    fn error_if_illegal(&self, worker: &mut Worker, input: &Path) -> Result<Option<Error>> {
        if let Err(error) = check_printed_text(&self.source.name(), input) {
            return Ok(Some(error));
        }
        let reason = self.trials.reason_to_reject(worker, input)?;
        Ok(reason.map(|reason| self.source.rejection(&reason)))
    }

    /// A generator should print only legal inputs, so there the search ends. A shape cannot say
    /// every rule of a problem, so there only the input is dropped.
    fn give_up_on(&self, input: &Path, args: GeneratorArgs, error: Error) -> Result<TryResult> {
        let printed = match &error {
            Error::Fault(fault) => fault.output.trim().to_string(),
            Error::Cancelled => String::new(),
        };
        let head = File::open(input).map(Excerpt::head).unwrap_or_default();
        let output = format!(
            "{printed}\nThe input, from seed {} and size {}:\n{}{}",
            args.seed,
            args.size,
            String::from_utf8_lossy(&head.after).trim_end(),
            if head.cut_after { "…" } else { "" }
        );
        let error = error.with_output(output.trim_start());
        match self.source {
            InputSource::Generator(_) => Err(error),
            InputSource::Written(_) | InputSource::Guessed(_) => Ok(TryResult::Dropped(error)),
        }
    }
}

impl GeneratorArgs {
    fn reference_time(self) -> ReferenceTime {
        if self.is_heavy {
            ReferenceTime::Brief
        } else if self.size == 1 {
            // There is no smaller size to fall back on.
            ReferenceTime::Full
        } else {
            ReferenceTime::Usual
        }
    }
}
