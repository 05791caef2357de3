//! A run that is shown and not judged.

use std::io;
use std::path::Path;

use super::grader::explain;
use super::launch::pipe;
use super::verdict::{decide, Conduct, Finding};
use super::{CaseResult, Grader, Worker};
use crate::disk::text;
use crate::disk::write;
use crate::error::{fault, Result};
use crate::model::Limits;
use crate::process::{Input, Listener};

impl Grader {
    /// Runs on a file, or else on the judge's own stdin with no wall limit, since a typist is slow.
    pub fn run_freely(
        &self,
        worker: &mut Worker,
        input: Option<&Path>,
        on_stdout: Listener,
        on_stderr: Listener,
    ) -> Result<CaseResult> {
        let (typed, clean) = (worker.file("typed.in"), worker.file("clean.in"));
        let mut limits = self.limits;
        let own_input = Input::open();
        let (stdin, input) = match input {
            Some(input) => text::open_input(input, &clean)?,
            None if self.settings.input_file.is_some() => {
                write::spool(&mut own_input.clone(), Path::new("the input"), &typed)?;
                text::open_input(&typed, &clean)?
            }
            None => {
                // In its own process group, the solution could not read the terminal itself.
                let (stdin, mut feed) = pipe()?;
                let mut source = own_input.clone();
                let forward =
                    crate::process::thread().spawn(move || io::copy(&mut source, &mut feed));
                forward.map_err(|error| {
                    fault!("cannot start a thread: {error}; close some programs")
                })?;
                limits.wall = Limits::FOREVER;
                (stdin, typed)
            }
        };
        let (run, ()) = self.run_solution(
            &mut worker.runner,
            stdin,
            &input,
            limits,
            Some(on_stderr),
            |output| {
                let mut buffer = [0; 32 << 10];
                while let Ok(length @ 1..) = output.read(&mut buffer) {
                    on_stdout(&buffer[..length]);
                }
                Ok(())
            },
        )?;
        own_input.check_whole()?;
        let verdict = decide(Conduct::Ran(&run), Finding::Unchecked);
        let message = explain(verdict, &run).unwrap_or_default();
        Ok(CaseResult { name: String::new(), verdict, usage: run.usage, message, detail: None })
    }
}
