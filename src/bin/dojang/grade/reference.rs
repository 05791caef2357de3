//! Gets a missing answer from the reference.

use std::fs;
use std::path::Path;

use super::grader::empty_file;
use super::helper::Papers;
use super::interact::Conversation;
use super::verdict::Finding;
use super::{Grader, Worker};
use crate::disk::text;
use crate::disk::write;
use crate::error::{FileContext, Result};
use crate::process::{Exit, Run};

impl Grader {
    /// Has the reference write the answer to an input. `None` if there is no reference.
    pub fn ask_reference(
        &self,
        worker: &mut Worker,
        input: &Path,
        answer: &Path,
    ) -> Result<Option<Run>> {
        let Some(reference) = &self.reference else { return Ok(None) };
        let (stdin, input) = text::open_input(input, &worker.file("clean.in"))?;
        if let Some(interactor) = &self.interactor {
            let nothing = empty_file(worker.file("empty"))?;
            let papers = Papers {
                input: &input,
                output: &empty_file(answer.to_path_buf())?,
                answer: &nothing,
            };
            let Conversation { mut run, opinion, .. } =
                self.converse(worker, &reference.program, reference.limits, interactor, &papers)?;
            if run.succeeded() && opinion.finding != Finding::Right {
                run.exit = Exit::Code(1);
                run.stderr =
                    format!("the interactor did not accept it: {}", opinion.message).into();
            }
            return Ok(Some(run));
        }
        // A brute force is often written for stdin and stdout alone, so it gets the input both ways.
        let folder = self.lay_out(&mut worker.runner, &input)?;
        let mut running = worker.runner.start(&reference.job(&[], &folder), stdin)?;
        write::spool(&mut running, &reference.source, answer)?;
        let run = running.finish()?;
        if let Some(written) = self
            .settings
            .output_file
            .as_ref()
            .map(|name| folder.join(name))
            .filter(|path| path.is_file())
        {
            fs::rename(written, answer).writing(answer)?;
        }
        Ok(Some(run))
    }
}
