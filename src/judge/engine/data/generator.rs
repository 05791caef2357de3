//! Runs a generator, which is a program that prints one input for the arguments that it is given, or
//! that writes several as files.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::fail_if_thread_crashed;
use crate::engine::build::{last_words, Tool};
use crate::support::disk::{text, write};
use crate::support::error::{fault, shown, Result};
use crate::support::process::{Run, Worker};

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
    check_success(generator, arguments, running.finish()?)?;
    Ok(length)
}

/// Runs a generator that writes files, and gives the folder that holds them. They last until the
/// worker's next run.
pub fn generate_files(
    generator: &Tool,
    worker: &mut Worker,
    arguments: &[String],
) -> Result<PathBuf> {
    let folder = generator.fresh_folder(&mut worker.runner)?;
    let words: Vec<OsString> = arguments.iter().map(OsString::from).collect();
    let running = worker.runner.start_without_input(&generator.job(&words, &folder))?;
    check_success(generator, arguments, running.finish()?)?;
    Ok(folder)
}

fn check_success(generator: &Tool, arguments: &[String], run: Run) -> Result<()> {
    let run = fail_if_thread_crashed(run);
    if run.succeeded() {
        return Ok(());
    }
    let name = generator.name();
    let arguments = arguments.join(" ");
    let failure = run.describe_failure();
    let stderr = String::from_utf8_lossy(&run.stderr);
    let next_step = match last_words::missing_module(&stderr) {
        Some(module) => {
            format!("install the module {module} for {}", shown(&generator.program.executable))
        }
        None => "mend it".to_string(),
    };
    Err(fault!(Program, "{name} failed with the arguments {arguments}: {failure}")
        .next_step(next_step)
        .with_output(stderr))
}

/// Fails if the file, which the program of this name has printed, is not text.
pub fn check_printed_text(program: &str, printed: &Path) -> Result<()> {
    text::read_through(printed).map_err(|_| {
        fault!(Program, "{program} printed text that is not UTF-8").next_step("mend it")
    })
}
