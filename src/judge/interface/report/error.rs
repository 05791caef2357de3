//! The messages for an [`Error`] and for a [`Halt`], which is the reason why judging stopped before
//! the cases had verdicts.

use crate::engine::grade::{Halt, SkipReason};
use crate::support::disk::zips;
use crate::support::error::{on_one_line, Error, ErrorKind, Place};

/// The place, the cause and the next step on one line. A program's output follows below.
pub fn message(error: &Error) -> String {
    let Error::Fault(fault) = error else { return "interrupted".to_string() };
    let mut text = match fault.kind {
        ErrorKind::Read => "cannot read ".to_string(),
        ErrorKind::Write => "cannot write ".to_string(),
        _ => String::new(),
    };
    // A file in the cache's copy of a zip is named by its place in the zip.
    let shown = |path| on_one_line(&zips::origin_of(path));
    match &fault.place {
        Some(Place::Subject(path)) => text += &format!("{} ", shown(path)),
        Some(Place::File(path)) => text += &format!("{}: ", shown(path)),
        Some(Place::Line(path, line)) => text += &format!("{}:{line}: ", shown(path)),
        None => {}
    }
    text += &fault.cause;
    if let Some(next_step) = &fault.next_step {
        text += &format!("; {next_step}");
    }
    if !fault.output.is_empty() {
        text += &format!("\n{}", fault.output);
    }
    text
}

pub fn halt_message(halt: &Halt) -> String {
    match halt {
        Halt::DidNotCompile(compiler_output) => compiler_output.clone(),
        Halt::JudgeFailed(error) | Halt::NotJudged(error) | Halt::Error(error) => message(error),
        Halt::Skipped(SkipReason::NoSolution) => "it has no solution in src/bin".to_string(),
        Halt::Skipped(SkipReason::Untouched) => "its solution is an untouched template".to_string(),
        Halt::Skipped(SkipReason::Unrunnable(reason)) => reason.clone(),
    }
}
