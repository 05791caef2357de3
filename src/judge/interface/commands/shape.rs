//! `dojang shape`: prints the description of a problem's input, or an input that fits it.

use super::context::Context;
use super::subject::Subject;
use super::{follow_up, load, settings, Call, RunOptions, Target};
use crate::engine::data::{check_generates, no_input};
use crate::engine::grade::Halt;
use crate::engine::problem::Problem;
use crate::engine::shape::{Pattern, Sample, Shape, FULL_SIZE};
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::features::configure::Setting;
use crate::features::describe::{self, ALL_CASES};
use crate::interface::report::{halt_message, shape, Event};
use crate::support::error::{fault, Result};
use crate::support::formats::toml::Value;

/// An input of this size fits a screen.
const DEFAULT_SIZE: u32 = 20;
const DEFAULT_SEED: u64 = 1;

pub struct ShapeCommand {
    pub target: Target,
    pub options: RunOptions,
    pub generate: bool,
    pub save: bool,
    pub seed: Option<u64>,
    pub size: Option<u32>,
    pub pattern: Option<Pattern>,
}

impl ShapeCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let names_sample = self.seed.is_some() || self.size.is_some() || self.pattern.is_some();
        if names_sample && !self.generate {
            return Err(fault!(Usage, "--seed, --size and --pattern choose an input")
                .next_step("add --generate"));
        }
        match &self.target.settings.shape {
            Some(given) if self.generate && !self.save && self.target.is_empty() => {
                self.print_input(call, given)
            }
            _ => self.run_on_problem(call),
        }
    }

    fn run_on_problem(&self, call: &Call) -> Result<Status> {
        let session = call.open_session()?;
        let context = Context::load(call)?;
        let subject = match Subject::one(&context, &self.target, Scope::WithAttempts) {
            Ok(subject) => subject,
            // With no problem around, a given shape is only checked for mistakes.
            Err(error) => match &self.target.settings.shape {
                Some(given) if !self.save && self.target.is_empty() => {
                    check_generates(given)?;
                    print_shape(call, given);
                    return Ok(Status::Passed);
                }
                _ => return Err(error),
            },
        };
        let problem = load::with_cases(&context, &subject)?;
        let shape = written_or_guessed(&problem)?;
        if self.save {
            let setting =
                Setting { key: "shape".to_string(), value: Value::Text(shape.to_string()) };
            settings::save(&context, &subject, &[setting])?;
        }
        if self.generate {
            if problem.shape.is_none() {
                call.reporter
                    .warn(&format!("this input is from a guess, so it may be illegal: {shape}"));
            }
            return self.print_input(call, &shape);
        }

        print_shape(call, &shape);
        if problem.shape.is_none() {
            let mut note = shape::IS_A_GUESS.to_string();
            if !self.save {
                let keep = follow_up::keep_shape(&context, &subject, &problem, &shape, "shape");
                note += &format!(" Then edit and run this:\n  {keep}");
            }
            call.reporter.note(&note);
        }
        let judge = context.judge(&session, &self.options);
        let misfits = describe::misfits(&judge, &problem, &shape).map_err(|halt| match halt {
            Halt::Error(error) => error,
            halt => fault!(Program, "{}", halt_message(&halt)),
        })?;
        if misfits.is_empty() {
            return Ok(Status::Passed);
        }
        call.reporter.note(&shape::misfits(&misfits));
        Ok(Status::Failed)
    }

    fn print_input(&self, call: &Call, shape: &Shape) -> Result<Status> {
        let default_size = if self.pattern.is_some() { FULL_SIZE } else { DEFAULT_SIZE };
        let size = self.size.unwrap_or(default_size);
        let seed = self.seed.unwrap_or(DEFAULT_SEED);
        let sample = Sample { pattern: self.pattern, ..Sample::new(seed, size) };
        let input =
            shape.generate(sample).map_err(|reason| no_input(&format!("size {size}"), reason))?;
        if let Some(pattern) = self.pattern {
            if !input.shows_pattern {
                let name = pattern.name();
                call.reporter.warn(&format!("the pattern {name} has no effect on this shape"));
            }
        }
        call.reporter.report(Event::Stdout(&input.text));
        Ok(Status::Passed)
    }
}

fn written_or_guessed(problem: &Problem) -> Result<Shape> {
    if let Some(written) = &problem.shape {
        return Ok(written.clone());
    }
    describe::guess_shape(problem, ALL_CASES, None)?.map_err(|reason| {
        fault!(Usage, "no shape can be guessed, since {}", shape::why_no_guess(reason)).next_step(
            "write one, as in --shape 'n:1..100; a[n]:1..1e9' --save, or use a generator",
        )
    })
}

fn print_shape(call: &Call, shape: &Shape) {
    call.reporter.report(Event::Stdout(format!("{shape}\n").as_bytes()));
}
