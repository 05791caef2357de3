//! Gets a missing answer from the reference.

use std::fs;
use std::path::Path;

use super::tester::Pass;
use super::verdict::Finding;
use super::Tester;
use crate::engine::problem::{Case, Flow};
use crate::support::disk::write;
use crate::support::error::{fault, FileContext, Result};
use crate::support::process::{Exit, Run, Worker};

impl Tester<'_> {
    /// Has the reference write the answer to an input.
    pub fn ask_reference(
        &self,
        worker: &mut Worker,
        case: &Case,
        input: &Path,
        answer: &Path,
    ) -> Result<Run> {
        let reference = self.reference.as_ref().ok_or_else(|| fault!("there is no reference"))?;
        let (program, limits) = (&reference.program, reference.limits);
        let pass = Pass { case, number: 1, input, answer: None, program, limits, is_tapped: false };
        let keep = |written: &Path| fs::copy(written, answer).map(drop).writing(answer);

        if let (Flow::Interactive(helper, _), Some(interactor)) =
            (&self.problem.flow, &self.interactor)
        {
            let (files, folder) = (pass.copies(worker)?, worker.both_runners()?.1.empty_folder()?);
            let attempt =
                self.converse(worker, pass, interactor, helper.protocol, &files, &folder)?;
            let (mut run, judgement) = (attempt.run, attempt.judgement);
            if attempt.was_cut_short || (run.succeeded() && judgement.finding != Finding::Right) {
                run.exit = Exit::Code(1);
                run.stderr =
                    format!("the interactor did not accept it: {}", judgement.message).into();
            }
            return keep(&files.output).map(|()| run);
        }
        // A brute force is often written for stdin and stdout alone, so it gets the input both ways.
        let (stdin, input) = pass.open_input(worker)?;
        let (folder, arguments) =
            (self.lay_out(&mut worker.runner, case, &input)?, pass.arguments());
        let mut running = worker.runner.start(&reference.job(&arguments, &folder), stdin)?;
        write::spool(&mut running, &reference.origin, answer)?;
        let run = running.finish()?;
        let written = self.problem.flow.streams().output_file.map(|name| folder.join(name));
        written.filter(|path| path.is_file()).map_or(Ok(()), |path| keep(&path)).map(|()| run)
    }
}
