//! A run that is shown and not judged.

use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::sync::OnceLock;

use super::tester::Pass;
use super::verdict::{decide, explain, Finding};
use super::{CaseResult, Tester};
use crate::engine::problem::{Case, CaseInput};
use crate::support::disk::{text, write};
use crate::support::error::Result;
use crate::support::limits::Limits;
use crate::support::process::{self, cannot_start, Control, Input, Listener, Worker};

impl Tester<'_> {
    /// Runs on a case and its input, or else on the judge's own stdin. Time spent waiting for a
    /// typist, or for whoever reads the output, is not the solution's.
    pub fn run_freely(
        &self,
        worker: &mut Worker,
        case: Option<(&Case, &Path)>,
        on_stdout: Listener,
        on_stderr: Listener,
    ) -> Result<CaseResult> {
        let (typed, clean, own_input) =
            (worker.file("typed.in"), worker.file("clean.in"), Input::open());
        let (mut limits, mut feed) = (self.limits, None);
        let (stdin, input) = match case {
            Some((_, input)) => text::open_input(input, &clean)?,
            None if self.problem.flow.streams().input_file.is_some() => {
                write::spool(&mut own_input.clone(), Path::new("the input"), &typed)?;
                text::open_input(&typed, &clean)?
            }
            None => {
                // In its own process group, the solution could not read the terminal itself.
                let (stdin, writer) = process::pipe()?;
                feed = Some(writer);
                limits.wall = if io::stdin().is_terminal() { Limits::FOREVER } else { limits.wall };
                (stdin, typed.clone())
            }
        };
        let unnamed = Case::new(String::new(), CaseInput::File(typed), None);
        let case = case.map_or(&unnamed, |(case, _)| case);
        let program = &self.program;
        let pass = Pass {
            case,
            number: 1,
            input: &input,
            answer: None,
            program,
            limits,
            is_tapped: false,
        };

        let control = OnceLock::<Control>::new();
        let hand_over = |listener: Listener, bytes: &[u8]| {
            control.get().into_iter().for_each(|control| control.off_the_clock(|| listener(bytes)));
        };
        let on_stderr = |bytes: &[u8]| hand_over(on_stderr, bytes);
        let mut feeding = Ok(());
        let (run, ()) = self.run_batch(
            worker,
            pass,
            (stdin, input.clone()),
            |running| {
                running.on_stderr(&on_stderr);
                let (control, source) =
                    (control.get_or_init(|| running.control()).clone(), own_input.clone());
                if let Some(feed) = feed {
                    feeding =
                        process::thread().spawn(move || forward(source, feed, &control)).map(drop);
                }
            },
            |output| {
                let mut buffer = [0; 32 << 10];
                while let Ok(length @ 1..) = output.read(&mut buffer) {
                    hand_over(on_stdout, &buffer[..length]);
                }
                Ok(())
            },
        )?;
        feeding.map_err(cannot_start)?;
        own_input.check_whole()?;
        let verdict = decide(&run, false, Finding::Unchecked);
        let message = explain(verdict, &run).unwrap_or_default();
        Ok(CaseResult { usage: run.usage, ..CaseResult::new(case, verdict, message) })
    }
}

fn forward(mut source: Input, mut feed: impl Write, control: &Control) -> io::Result<()> {
    let mut buffer = [0; 32 << 10];
    while let length @ 1.. = control.off_the_clock(|| source.read(&mut buffer))? {
        feed.write_all(&buffer[..length])?;
    }
    Ok(())
}
