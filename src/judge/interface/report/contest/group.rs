//! A batch of other people's submissions that has been judged, and why each one failed.

use crate::engine::contest::Contest;
use crate::engine::grade::Halt;
use crate::features::contest::group::marking::Mark;
use crate::features::contest::group::{Batch, Entry};
use crate::interface::report::{halt_message, hint};
use crate::support::process::mentions_denial;

const LONGEST_REASON: usize = 300;

#[derive(Clone, Copy, PartialEq)]
pub enum BatchKind {
    Collect,
    Rejudge,
}

pub struct MarkedBatch<'a> {
    pub contest: &'a Contest,
    pub kind: BatchKind,
    pub batch: &'a Batch,
    /// The entries of a problem that cannot be judged are not here.
    pub marks: Vec<(&'a Entry, &'a Mark)>,
    pub is_confined: bool,
}

impl MarkedBatch<'_> {
    pub fn judged(&self) -> usize {
        self.marks.iter().filter(|(_, mark)| !mark.is_unjudged).count()
    }

    pub fn unjudged(&self) -> usize {
        self.batch.entries.len() - self.judged()
    }
}

/// One line on why a submission failed.
pub fn reason(mark: &Mark) -> Option<String> {
    let whole = match (&mark.halt, &mark.failure) {
        (_, Some(failure)) => match mark.hint() {
            Some(hint) => format!("{}: {}", failure.name, hint::sentence(hint)),
            None if failure.message.is_empty() => failure.name.clone(),
            None => format!("{}: {}", failure.name, failure.message),
        },
        (Some(Halt::DidNotCompile(messages)), None) => first_error(messages),
        (Some(halt), None) => halt_message(halt),
        (None, None) => return None,
    };
    Some(whole.lines().next()?.chars().take(LONGEST_REASON).collect())
}

fn first_error(messages: &str) -> String {
    let error = messages.lines().find(|line| line.to_lowercase().contains("error"));
    let line = error.or(messages.lines().last()).unwrap_or_default().trim();
    if mentions_denial(line) {
        return format!("the sandbox denied its build a file: {line}");
    }
    line.to_string()
}
