//! Where a search's inputs come from: the generator, the written shape, or a guessed one.

use std::fs;
use std::path::Path;

use super::{GeneratorArgs, StressRefusal};
use crate::engine::build::Tool;
use crate::engine::data::{check_generates, generate};
use crate::engine::problem::Problem;
use crate::engine::shape::{NoInput, Shape};
use crate::features::describe::{guess_shape, SMALL_CASES};
use crate::support::error::{fault, Error, FileContext, Result};
use crate::support::process::Worker;

pub enum InputSource {
    Generator(Box<Tool>),
    Written(Shape),
    /// A guess knows the layout, and not the rules. Only a validator makes its inputs trusted.
    Guessed(Shape),
}

impl InputSource {
    pub(super) fn shape_of(problem: &Problem) -> std::result::Result<InputSource, StressRefusal> {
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

    /// Writes one input, and gives its length in bytes. A shape may have none to give.
    pub(super) fn write_input(
        &self,
        worker: &mut Worker,
        args: GeneratorArgs,
        path: &Path,
    ) -> Result<std::result::Result<u64, NoInput>> {
        match self {
            InputSource::Generator(generator) => {
                let arguments = [args.seed.to_string(), args.size.to_string()];
                Ok(Ok(generate(generator, worker, &arguments, path)?))
            }
            InputSource::Written(shape) | InputSource::Guessed(shape) => {
                let text = match shape.generate(args.sample()) {
                    Ok(generated) => generated.text,
                    Err(reason) => return Ok(Err(reason)),
                };
                fs::write(path, &text).writing(path)?;
                Ok(Ok(text.len() as u64))
            }
        }
    }

    /// The error for one of its inputs that a validator rejects.
    pub(super) fn rejection(&self, reason: &str) -> Error {
        let name = self.name();
        let (verb, next_step) = match self {
            InputSource::Generator(_) => ("printed", "mend one of the two"),
            InputSource::Written(_) => ("gave", "narrow the shape"),
            InputSource::Guessed(_) => ("gave", "write a shape that has the statement's rules"),
        };
        fault!(Program, "{name} {verb} an input that the validator rejects ({reason})")
            .next_step(next_step)
    }
}
