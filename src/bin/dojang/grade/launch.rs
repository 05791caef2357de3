//! Starts the solution with its input and output where the problem wants them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::helper::Papers;
use super::interact::{Conversation, Referee, Side};
use super::{Grader, Helper, Worker};
use crate::error::{FileContext, Result};
use crate::model::{Limits, Size};
use crate::process::Runner;
use crate::process::{self, Job, Listener, Program, Run};

impl Grader {
    /// Runs the solution, and lets `inspect` read its output: stdout as it comes, or else the named file.
    pub(super) fn run_solution<T>(
        &self,
        runner: &mut Runner,
        stdin: File,
        input: &Path,
        limits: Limits,
        on_stderr: Option<Listener>,
        inspect: impl FnOnce(&mut dyn Read) -> Result<T>,
    ) -> Result<(Run, T)> {
        let folder = self.lay_out(runner, input)?;
        let mut job = Job::new(&self.solution, &folder, limits);
        if self.settings.output_file.is_some() {
            job.largest_file = Size(limits.output.0 + 1);
        }
        let mut running = match self.settings.input_file {
            Some(_) => runner.start_without_input(&job)?,
            None => runner.start(&job, stdin)?,
        };
        running.on_stderr(on_stderr);
        let Some(name) = &self.settings.output_file else {
            let seen = inspect(&mut running)?;
            return Ok((running.finish()?, seen));
        };
        let mut run = running.finish()?;
        // A solution cannot be blamed for a file that the disk had no room for.
        let probe = folder.join(process::unique_word());
        fs::write(&probe, [0; 4096]).writing(&folder)?;
        let written = folder.join(name);
        let size = written
            .metadata()
            .ok()
            .filter(fs::Metadata::is_file)
            .map(|metadata| Size(metadata.len()));
        run.usage.output = size.unwrap_or_default();
        let seen = match size {
            Some(_) => inspect(&mut File::open(&written).reading(&written)?),
            None => inspect(&mut io::empty()),
        };
        Ok((run, seen?))
    }

    /// An empty working folder, but for the input if the problem reads it from a named file.
    pub(super) fn lay_out(&self, runner: &mut Runner, input: &Path) -> Result<PathBuf> {
        let folder = runner.empty_folder()?;
        if let Some(copy) = self.settings.input_file.as_ref().map(|name| folder.join(name)) {
            fs::copy(input, &copy).writing(&copy)?;
        }
        Ok(folder)
    }

    /// Runs a program against the interactor.
    pub(super) fn converse(
        &self,
        worker: &mut Worker,
        program: &Program,
        limits: Limits,
        interactor: &Helper,
        papers: &Papers,
    ) -> Result<Conversation> {
        let session = worker.session;
        let (runner, helper_runner) = worker.both_runners()?;
        let (folder, helper_folder) = (runner.empty_folder()?, helper_runner.empty_folder()?);
        let ((solution_stdin, to_solution), (interactor_stdin, to_interactor)) = (pipe()?, pipe()?);

        // The referee keeps the wall limits, and leaves only a last resort to the solution's monitor.
        let arguments = papers.arguments(self.settings.protocol, &helper_folder);
        let mut job = interactor.job(&arguments, &helper_folder);
        job.limits.wall = Limits::FOREVER;
        let theirs =
            Side { running: helper_runner.start(&job, interactor_stdin)?, to_other: to_solution };
        let job = Job::new(program, &folder, Limits { wall: 10 * limits.wall, ..limits });
        let ours = Side { running: runner.start(&job, solution_stdin)?, to_other: to_interactor };

        let read_opinion =
            |run: &Run| interactor.opinion(self.settings.protocol, run, &helper_folder);
        Referee { session, interactor, read_opinion: &read_opinion, patience: limits.wall }
            .converse(ours, theirs)
    }
}

pub(super) fn pipe() -> Result<(File, File)> {
    process::pipe()
}
