//! `dojang shape`: prints the description of a problem's input, or an input that fits it.

use super::context::Context;
use super::subject::Subject;
use super::{load, settings, Call, RunOptions, Target};
use crate::engine::data::no_input;
use crate::engine::shape::{Pattern, Sample, Shape, FULL_SIZE};
use crate::engine::verdict::Status;
use crate::interface::report::Event;
use crate::support::error::{fault, Result};

/// An input of this size fits a screen.
const DEFAULT_SIZE: u32 = 20;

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
        let Some(shape) = &self.target.settings.shape else {
            return Err(fault!(Usage, "give --shape"));
        };
        self.print_input(call, shape)
    }

    fn print_input(&self, call: &Call, shape: &Shape) -> Result<Status> {
        let default_size = if self.pattern.is_some() { FULL_SIZE } else { DEFAULT_SIZE };
        let size = self.size.unwrap_or(default_size);
        let sample = Sample { pattern: self.pattern, ..Sample::new(self.seed.unwrap_or(1), size) };
        let input =
            shape.generate(sample).map_err(|reason| no_input(&format!("size {size}"), reason))?;
        call.reporter.report(Event::Stdout(&input.text));
        Ok(Status::Passed)
    }
}
