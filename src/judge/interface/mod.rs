//! What the user types and sees. A command reads its arguments, calls one feature and reports.
//!
//! The modules are listed from the top down, and each uses only those below it.

mod cli;

mod commands;

mod report;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use crate::engine::build;
use crate::engine::verdict::Status;
use crate::support::error::Error;
use crate::support::process;
use cli::Request;
use commands::Call;
use report::{ColorChoice, Console, Destination, Event, JsonReporter, Reporter, Terminal};

pub fn run() -> ExitCode {
    let mut words = std::env::args_os();
    let program = PathBuf::from(words.next().unwrap_or_default());
    let words: Vec<OsString> = words.collect();

    if words.first().is_some_and(|word| word == build::precompiled::HIDDEN_COMMAND) {
        return build::precompiled::make(&words[1..])
            .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }

    let request = cli::parse(&words);
    let (color, destination) = match &request {
        Ok(Request::Run(command, given)) => (given.color, command.destination(given)),
        Err(_) if words.iter().any(|word| word == "--json") => {
            (ColorChoice::Auto, Destination::Nowhere)
        }
        _ => (ColorChoice::Auto, Destination::Stdout),
    };
    let terminal = Terminal::new(Console::new(color, destination));
    let reporter: Box<dyn Reporter> = match destination {
        Destination::Nowhere => Box::new(JsonReporter::new(terminal)),
        _ => Box::new(terminal),
    };
    let result = request.and_then(|request| match request {
        Request::Run(command, given) => {
            let (dojang, to_repeat) = (cli::invocation(&program), given.to_repeat.clone());
            (command.run)(&given, &Call { reporter: &*reporter, dojang, to_repeat })
        }
        Request::Text(text) => {
            reporter.report(Event::Stdout(text.as_bytes()));
            Ok(Status::Passed)
        }
    });
    match &result {
        Ok(_) => reporter.report(Event::Ended(None)),
        Err(Error::Cancelled) => {}
        Err(error) => reporter.report(Event::Ended(Some(&error.to_string()))),
    }
    let status = match (result, reporter.finish()) {
        (Err(Error::Cancelled), _) => process::end_as_interrupted(),
        (_, Err(unwritten)) => {
            reporter.error(&unwritten.to_string());
            Status::Fault
        }
        (result, Ok(())) => result.unwrap_or(Status::Fault),
    };
    ExitCode::from(status as u8)
}
