//! Dojang, a local judge. `docs/architecture.md` is the map.
//!
//! The modules are listed from the top down, and each uses only those below it.

mod cli;

mod commands;

mod report;

mod bench;
mod import;
mod practice;
mod submit;
mod verify;

mod stress;

mod grade;

mod build;

mod workspace;

mod disk;

mod process;

mod formats;

mod error;
mod model;
#[cfg(test)]
mod seeded;
mod words;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use cli::Request;
use error::Error;
use model::Status;
use report::{json, ColorChoice, Console, Destination};

fn main() -> ExitCode {
    let mut words = std::env::args_os();
    let program = PathBuf::from(words.next().unwrap_or_default());
    let words: Vec<OsString> = words.collect();

    let request = cli::parse(&program, &words);
    let console = match &request {
        Ok(Request::Run(command, options)) => {
            Console::new(options.color, command.destination(options))
        }
        _ => Console::new(ColorChoice::Auto, Destination::Stdout),
    };
    let result = request.and_then(|request| match request {
        Request::Run(command, options) => (command.run)(&options, &console),
        Request::Text(text) => {
            console.pass_on(true, text.as_bytes());
            Ok(Status::Passed)
        }
    });
    let status = match console.finish().and(result) {
        Ok(status) => status,
        Err(Error::Cancelled) => process::end_as_interrupted(),
        Err(Error::Fault(message)) => {
            if words.iter().any(|word| word == "--json") {
                console.json(&json::error(&message));
            }
            console.error(&message);
            Status::Fault
        }
    };
    ExitCode::from(status as u8)
}
