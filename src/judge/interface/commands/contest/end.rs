//! `dojang contest end`: stops the user's clock early.

use super::review;
use crate::engine::contest::Sitting;
use crate::engine::verdict::Status;
use crate::interface::commands::context::Context;
use crate::interface::commands::{Call, RunOptions};
use crate::support::error::{fault, Result};

pub struct EndCommand {
    pub options: RunOptions,
}

impl EndCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let context = Context::load(call)?;
        let sitting = stop_clock(&context)?;
        review::show(&context, sitting, &self.options)
    }
}

/// Gives the sitting as it was while its clock ran.
pub fn stop_clock<'c>(context: &'c Context) -> Result<&'c Sitting> {
    let solutions = context.solutions()?;
    let Some(sitting) = solutions.running_sitting() else {
        let dojang = &context.call.dojang;
        let next_step = match solutions.latest_sitting() {
            Some(_) => format!("`{dojang} contest review` shows how you did"),
            None => format!("`{dojang} contest` lists the contests"),
        };
        return Err(fault!(Usage, "no clock is running").next_step(next_step));
    };
    sitting.record.add_end(solutions.now())?;
    Ok(sitting)
}
