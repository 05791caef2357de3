//! A run whose output is shown and not judged, as for `dojang run`.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::sync::OnceLock;

use super::decide::{ExitRule, Finding};
use super::pass::{OpenInput, Pass, PassResult};
use super::protocol::Judgement;
use super::{batch, BuiltSolution, CaseResult, Detail};
use crate::engine::problem::{Case, Problem};
use crate::support::disk::write;
use crate::support::error::Result;
use crate::support::limits::Limits;
use crate::support::process::{
    self, cannot_start, Control, Listener, Pipe, Running, UserStdin, Worker,
};

const CHUNK_SIZE: usize = 32 << 10;

pub enum UnjudgedInput<'a> {
    /// A case, with the file that holds its input.
    Case(&'a Case, &'a Path),
    /// Whatever the user types or pipes to the judge.
    Stdin,
}

/// Runs a solution, and hands its stdout and stderr to the listeners as they arrive.
///
/// The wall clock stops while the user types, and while a listener is busy.
pub fn run_unjudged(
    worker: &mut Worker,
    problem: &Problem,
    solution: &BuiltSolution,
    input: UnjudgedInput,
    on_stdout: Listener,
    on_stderr: Listener,
) -> Result<CaseResult> {
    let streams = problem.flow.streams();
    let stdin = UserStdin::open();
    let typed = worker.file("typed.in");
    let unnamed = Case::unnamed();
    let mut pass = Pass::first(&unnamed, &typed, solution, streams);
    let mut pipe_to_solution = None;
    let input = match input {
        UnjudgedInput::Case(case, path) => {
            pass = Pass::first(case, path, solution, streams);
            pass.open_input(worker)?
        }
        // The solution reads a named file, which must be complete before the solution starts.
        UnjudgedInput::Stdin if streams.input_file.is_some() => {
            write::spool(&mut stdin.clone(), Path::new("the input"), &typed)?;
            pass.open_input(worker)?
        }
        // The solution runs in a process group of its own, and so cannot read the terminal itself.
        UnjudgedInput::Stdin => {
            let Pipe { reader, writer } = process::pipe()?;
            pipe_to_solution = Some(writer);
            if io::stdin().is_terminal() {
                pass.limits.wall = Limits::FOREVER;
            }
            OpenInput { file: reader, path: typed.clone() }
        }
    };

    // The control is known once the run has started, which is before either listener is called.
    let control: OnceLock<Control> = OnceLock::new();
    let hand_over = |listener: Listener, bytes: &[u8]| {
        if let Some(control) = control.get() {
            control.off_the_clock(|| listener(bytes));
        }
    };
    let on_stderr = |bytes: &[u8]| hand_over(on_stderr, bytes);
    let mut forwarding = Ok(());
    let read_output = |output: &mut dyn Read| {
        let mut buffer = [0; CHUNK_SIZE];
        while let Ok(length @ 1..) = output.read(&mut buffer) {
            hand_over(on_stdout, &buffer[..length]);
        }
        Ok(())
    };
    let run = batch::run(
        worker,
        pass,
        input,
        |running| {
            running.on_stderr(&on_stderr);
            control.get_or_init(|| running.control());
            if let Some(pipe) = pipe_to_solution {
                forwarding = start_forwarding(stdin.clone(), pipe, running);
            }
        },
        read_output,
    )?;
    forwarding?;
    stdin.check_whole()?;

    let judgement = Judgement::without_message(Finding::Unchecked);
    let result =
        PassResult { run, judgement, exit_rule: ExitRule::Counts, detail: Detail::default() };
    Ok(CaseResult { detail: None, ..result.into_case_result(pass.case) })
}

/// Starts a thread that copies the judge's stdin into the pipe.
fn start_forwarding(mut stdin: UserStdin, mut pipe: File, running: &Running) -> Result<()> {
    let control = running.control();
    let forward = move || -> io::Result<()> {
        let mut buffer = [0; CHUNK_SIZE];
        while let length @ 1.. = control.off_the_clock(|| stdin.read(&mut buffer))? {
            pipe.write_all(&buffer[..length])?;
        }
        Ok(())
    };
    process::thread().spawn(forward).map_err(cannot_start)?;
    Ok(())
}
