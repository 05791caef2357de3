//! Asks a problem's validators whether an input is legal.
//!
//! A validator is a program that reads an input from stdin, and answers with its exit status.

use std::ffi::OsString;
use std::path::Path;

use super::{fail_if_thread_crashed, misfit};
use crate::engine::build::Tool;
use crate::engine::problem::Arguments;
use crate::engine::shape::Shape;
use crate::support::disk::{files, text};
use crate::support::error::Result;
use crate::support::process::{Exit, Run, Worker};

/// How many characters of a validator's message are reported.
const LONGEST_REASON: usize = 200;

/// All the validators that an input must pass.
pub struct Validators {
    pub programs: Vec<BuiltValidator>,
    /// A written shape that an input must fit too.
    pub shape: Option<Shape>,
}

pub struct BuiltValidator {
    pub tool: Tool,
    /// The exit statuses that mean "the input is legal". There is at least one.
    pub accepting_statuses: &'static [i32],
}

impl Validators {
    pub fn is_empty(&self) -> bool {
        self.programs.is_empty() && self.shape.is_none()
    }

    /// The [`Tool::fingerprint`] of each validator, or `None` if one of them has none.
    pub fn fingerprint(&self) -> Option<Vec<String>> {
        let of_programs = self.programs.iter().map(|validator| validator.tool.fingerprint());
        let of_shape = self.shape.iter().map(|shape| Some(shape.to_string()));
        of_programs.chain(of_shape).collect()
    }

    /// A digest of the files that the validators read when they check an input: the input itself,
    /// and the files that their arguments name.
    pub fn fingerprint_of_data(&self, input: &Path, arguments: &Arguments) -> Vec<String> {
        let mut fingerprints = Vec::new();
        for BuiltValidator { tool: validator, .. } in &self.programs {
            let mut data_files = validator.files_named_by(arguments_for(validator, arguments));
            data_files.push(input.to_path_buf());
            fingerprints.push(validator.fingerprint_with(&data_files));
        }
        fingerprints
    }

    /// The reason of the first validator that rejects an input, or `None` if all accept it.
    pub fn reason_to_reject(
        &self,
        worker: &mut Worker,
        input: &Path,
        arguments: &Arguments,
    ) -> Result<Option<String>> {
        if let Some(shape) = &self.shape {
            if let Some(misfit) = misfit(shape, input)? {
                return Ok(Some(format!("it does not fit the shape, at {misfit}")));
            }
        }
        for BuiltValidator { tool: validator, accepting_statuses } in &self.programs {
            let words: Vec<OsString> =
                arguments_for(validator, arguments).iter().map(OsString::from).collect();
            let (stdin, _) = text::open_input(input, &worker.file("clean.in"))?;
            let folder = validator.fresh_folder(&mut worker.runner)?;
            let run = worker.runner.start(&validator.job(&words, &folder), stdin)?.finish()?;
            let run = fail_if_thread_crashed(run);
            if let Some(reason) = reason_for_rejection(&run, accepting_statuses) {
                return Ok(Some(reason));
            }
        }
        Ok(None)
    }
}

/// The first list of arguments that is meant for this validator, or for every validator.
fn arguments_for<'a>(validator: &Tool, arguments: &'a Arguments) -> &'a [String] {
    let own_names = [files::stem(&validator.origin), files::name(&validator.origin)];
    for (validator_name, words) in &arguments.validators {
        let applies = match validator_name {
            Some(name) => own_names.contains(name),
            None => true,
        };
        if applies {
            return words;
        }
    }
    &[]
}

/// Why a validator's run counts as a rejection. `None` if the validator accepted the input.
fn reason_for_rejection(run: &Run, accepting_statuses: &[i32]) -> Option<String> {
    let status = match run.exit {
        Exit::Code(status) if run.broken_limit().is_none() => status,
        _ => return Some(run.describe_failure()),
    };
    if accepting_statuses.contains(&status) {
        return None;
    }
    if status == 0 {
        return Some(format!("it exited with 0, and only {} means legal", accepting_statuses[0]));
    }
    let stderr = String::from_utf8_lossy(&run.stderr);
    // A Rust program's panic ends in a note on backtraces, below the message.
    match stderr.trim().lines().rfind(|line| !line.starts_with("note: run with")) {
        Some(last_line) => Some(last_line.chars().take(LONGEST_REASON).collect()),
        None => Some(run.describe_failure()),
    }
}
