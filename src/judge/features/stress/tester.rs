//! One try: generate an input, judge the solution on it, and decide who is to blame for a failure.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use super::counterexample::{Counterexample, InputKey, Origin};
use super::trial::{Patience, Trial, Trials};
use super::{GeneratorArgs, StressRefusal};
use crate::engine::build::{Role, Tool};
use crate::engine::data::{check_generates, generate, no_input};
use crate::engine::grade::{Excerpt, Judge, Plan, Solution};
use crate::engine::problem::Problem;
use crate::engine::shape::Shape;
use crate::features::describe::{guess_shape, SMALL_CASES};
use crate::support::disk::text;
use crate::support::error::{fault, Error, FileContext, Result};
use crate::support::process::Worker;

/// [`Trials`] together with a source of inputs.
pub struct StressTester<'p> {
    pub trials: Trials<'p>,
    pub source: InputSource,
}

pub enum InputSource {
    Generator(Box<Tool>),
    Written(Shape),
    /// A guess knows the layout, and not the rules. Only a validator makes its inputs trusted.
    Guessed(Shape),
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
        let length = match &self.source {
            InputSource::Generator(generator) => generate(
                generator,
                worker,
                &[args.seed.to_string(), args.size.to_string()],
                &input,
            )?,
            InputSource::Written(shape) | InputSource::Guessed(shape) => match shape
                .generate(args.sample())
            {
                Ok(generated) => {
                    fs::write(&input, &generated.text).writing(&input)?;
                    generated.text.len() as u64
                }
                Err(reason) => {
                    return Ok(TryResult::Dropped(no_input(&format!("size {}", args.size), reason)))
                }
            },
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
            if let Some(error) = self.objection(worker, input)? {
                return self.give_up_on(input, args, error);
            }
        }
        let trial = match self.trials.judge(worker, input, args.patience()) {
            Ok(Trial::Passed) => return Ok(TryResult::Passed(key)),
            Ok(Trial::Unchecked) => return Ok(TryResult::Unchecked(key)),
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            trial => trial,
        };
        if !checks_first {
            if let Some(error) = self.objection(worker, input)? {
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
    fn objection(&self, worker: &mut Worker, input: &Path) -> Result<Option<Error>> {
        let name = self.source.name();
        if text::read_through(input).is_err() {
            return Ok(Some(
                fault!(Program, "{name} printed text that is not UTF-8").next_step("mend it"),
            ));
        }
        let Some(reason) = self.trials.reason_to_reject(worker, input)? else { return Ok(None) };
        let (verb, next_step) = match self.source {
            InputSource::Generator(_) => ("printed", "mend one of the two"),
            InputSource::Written(_) => ("gave", "narrow the shape"),
            InputSource::Guessed(_) => ("gave", "write a shape that has the statement's rules"),
        };
        let error = fault!(Program, "{name} {verb} an input that the validator rejects ({reason})");
        Ok(Some(error.next_step(next_step)))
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

impl InputSource {
    fn shape_of(problem: &Problem) -> std::result::Result<InputSource, StressRefusal> {
        if let Some(shape) = &problem.shape {
            check_generates(shape)?;
            return Ok(InputSource::Written(shape.clone()));
        }
        match guess_shape(problem, SMALL_CASES, None)? {
            Ok(shape) => Ok(InputSource::Guessed(shape)),
            Err(reason) => Err(StressRefusal::NoGenerator {
                folder: problem.about.cases_folder.clone(),
                reason,
            }),
        }
    }

    pub fn shape(&self) -> Option<&Shape> {
        match self {
            InputSource::Generator(_) => None,
            InputSource::Written(shape) | InputSource::Guessed(shape) => Some(shape),
        }
    }

    pub(super) fn name(&self) -> String {
        match self {
            InputSource::Generator(generator) => generator.name(),
            InputSource::Written(_) => "the shape".to_string(),
            InputSource::Guessed(_) => "the guessed shape".to_string(),
        }
    }
}

impl GeneratorArgs {
    fn patience(self) -> Patience {
        if self.is_bold {
            Patience::Brief
        } else if self.size == 1 {
            // There is no smaller size to fall back on.
            Patience::Full
        } else {
            Patience::Usual
        }
    }
}
