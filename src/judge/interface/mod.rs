//! Everything that the user types and sees.
//!
//! `cli` parses the command line, `web` serves the page, `commands` carries out a command for either,
//! and `report` words what happens. Each of these modules uses only those that are listed after it.

mod cli;

mod web;

mod commands;

mod report;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::engine::build::precompiled;
use crate::engine::verdict::Status;
use crate::support::error::{Error, Result};
use crate::support::process::{self, Session};
use cli::CommandLine;
use commands::Call;
use report::{
    ColorChoice, Console, Event, JsonReporter, ReportDestination, Reporter, TerminalReporter,
};

/// Runs the command that the process's arguments ask for, and returns the exit status.
pub fn run() -> ExitCode {
    let mut words = std::env::args_os();
    let program = PathBuf::from(words.next().unwrap_or_default());
    let words: Vec<OsString> = words.collect();

    // The judge starts itself with this command, to precompile a header in the background.
    if words.first().is_some_and(|word| word == precompiled::HIDDEN_COMMAND) {
        return match precompiled::make(&words[1..]) {
            Ok(()) => ExitCode::SUCCESS,
            Err(_) => ExitCode::FAILURE,
        };
    }

    let command_line = cli::parse(&words);
    let reporter = reporter_for(&command_line, &words);
    let result = command_line.and_then(|command_line| execute(command_line, &program, &*reporter));
    let mut status = match result {
        Ok(status) => {
            reporter.report(Event::Ended(None));
            status
        }
        Err(Error::Cancelled) => {
            let _ = reporter.finish();
            process::end_as_interrupted()
        }
        Err(error) => {
            reporter.report(Event::Ended(Some(&error)));
            Status::Fault
        }
    };
    if let Err(error) = reporter.finish() {
        reporter.error(&error);
        status = Status::Fault;
    }
    ExitCode::from(status as u8)
}

/// Chooses between terminal text and JSON. A reporter is needed even if the command line did not
/// parse, to report that error.
fn reporter_for(command_line: &Result<CommandLine>, words: &[OsString]) -> Box<dyn Reporter> {
    let (color, destination) = match command_line {
        Ok(CommandLine::Run(command, args)) => (args.color, command.destination(args)),
        // A caller that asked for JSON gets JSON even for a mistake in the command line.
        Err(_) if words.iter().any(|word| word == "--json") => {
            (ColorChoice::Auto, ReportDestination::Nowhere)
        }
        _ => (ColorChoice::Auto, ReportDestination::Stdout),
    };
    // If the reader of stdout goes away, as `| head` does, the work stops as it does on Ctrl-C.
    let terminal = TerminalReporter::new(Console::new(color, destination, Session::interrupt));
    match destination {
        ReportDestination::Nowhere => Box::new(JsonReporter::new(terminal)),
        ReportDestination::Stdout | ReportDestination::Stderr => Box::new(terminal),
    }
}

fn execute(command_line: CommandLine, program: &Path, reporter: &dyn Reporter) -> Result<Status> {
    match command_line {
        CommandLine::Run(command, args) => {
            let call = Call {
                reporter,
                dojang: cli::invocation(program),
                options_to_repeat: args.options_to_repeat(),
                wants_sandbox: args.wants_sandbox(),
                locale: args.locale,
                session: None,
            };
            (command.run)(&args, &call)
        }
        CommandLine::Print(text) => {
            reporter.report(Event::Stdout(text.as_bytes()));
            Ok(Status::Passed)
        }
    }
}
