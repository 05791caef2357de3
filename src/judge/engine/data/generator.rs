//! Runs a generator, which is a program that prints one input for the arguments that it is given.

use std::ffi::OsString;
use std::path::Path;

use super::fail_if_thread_crashed;
use crate::engine::build::Tool;
use crate::support::disk::write;
use crate::support::error::{fault, Result};
use crate::support::process::Worker;

/// Has a generator write an input to `path`, and gives the input's length in bytes.
pub fn generate(
    generator: &Tool,
    worker: &mut Worker,
    arguments: &[String],
    path: &Path,
) -> Result<u64> {
    let folder = generator.fresh_folder(&mut worker.runner)?;
    let words: Vec<OsString> = arguments.iter().map(OsString::from).collect();
    let mut running = worker.runner.start_without_input(&generator.job(&words, &folder))?;
    let length = write::spool(&mut running, &generator.origin, path)?;
    let run = fail_if_thread_crashed(running.finish()?);
    if !run.succeeded() {
        let name = generator.name();
        let arguments = arguments.join(" ");
        let failure = run.describe_failure();
        return Err(fault!(Program, "{name} failed with the arguments {arguments}: {failure}")
            .next_step("mend it")
            .with_output(String::from_utf8_lossy(&run.stderr)));
    }
    Ok(length)
}
