//! Whether an input is legal.

use std::ffi::OsString;
use std::path::Path;

use crate::engine::build::Tool;
use crate::engine::problem::Arguments;
use crate::support::disk::{files, text};
use crate::support::error::Result;
use crate::support::process::{Exit, Worker};

/// A problem's validators, built, each with the exit statuses that mean yes.
pub struct Validation(pub Vec<(Tool, &'static [i32])>);

impl Validation {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn fingerprint(&self) -> Option<Vec<String>> {
        self.0.iter().map(|(tool, _)| tool.fingerprint()).collect()
    }

    /// Why some validator rejects an input, if one does.
    pub fn objection(
        &self,
        worker: &mut Worker,
        input: &Path,
        arguments: &Arguments,
    ) -> Result<Option<String>> {
        for (tool, accepts_with) in &self.0 {
            let names = [files::stem(&tool.origin), files::name(&tool.origin)];
            let own = arguments
                .validators
                .iter()
                .find(|(name, _)| name.iter().all(|it| names.contains(it)));
            let words: Vec<_> =
                own.iter().flat_map(|(_, words)| words).map(OsString::from).collect();
            let (stdin, _) = text::open_input(input, &worker.file("clean.in"))?;
            let folder = tool.fresh_folder(&mut worker.runner)?;
            let run = worker.runner.start(&tool.job(&words, &folder), stdin)?.finish()?;
            let stderr = String::from_utf8_lossy(&run.stderr);
            return Ok(Some(match (run.exit, run.broken_limit(), stderr.trim().lines().last()) {
                (Exit::Code(code), None, _) if accepts_with.contains(&code) => continue,
                (Exit::SUCCESS, None, _) => {
                    format!("it exited with 0, and only {} means legal", accepts_with[0])
                }
                (Exit::Code(_), None, Some(reason)) => reason.chars().take(200).collect(),
                _ => run.describe_failure(),
            }));
        }
        Ok(None)
    }
}
