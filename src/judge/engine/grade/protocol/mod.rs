//! How checkers and interactors are called, and what their replies mean.

pub mod cms;
mod feedback;
mod reply;
mod ruling;

use std::ffi::OsString;
use std::path::PathBuf;

pub use feedback::FeedbackFolder;
pub use reply::Reply;
pub use ruling::finite_number;

use super::decide::Finding;
use crate::engine::build::Tool;
use crate::engine::problem::Protocol;
use crate::support::process::{Job, Run};

/// What was found in an output, and why.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub finding: Finding,
    pub message: String,
    /// All that the checker or the interactor said. It is empty if the message holds it all.
    pub feedback: Vec<u8>,
    pub credit: Option<Credit>,
}

/// What a checker gave a case, in place of all or nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Credit {
    /// A share, from 0 to 1, of whatever the case is worth.
    Share(f64),
    Points(f64),
}

impl Judgement {
    pub fn new(finding: Finding, message: impl Into<String>) -> Judgement {
        Judgement { finding, message: message.into(), feedback: Vec::new(), credit: None }
    }

    pub fn without_message(finding: Finding) -> Judgement {
        Judgement::new(finding, String::new())
    }

    /// Blames one of the problem's programs. `fault` follows the program's name in the message,
    /// as in "the checker a.py *crashed*". `feedback` is what that program printed.
    pub fn blame(tool: &Tool, fault: &str, feedback: Vec<u8>) -> Judgement {
        let message = format!("{} {fault}; mend it, then judge again", tool.name());
        Judgement { feedback, ..Judgement::new(Finding::JudgeFailed, message) }
    }

    /// Blames one of the problem's programs for crashing or for exceeding a limit.
    pub fn failed(tool: &Tool, run: &Run) -> Judgement {
        Judgement::blame(tool, &format!("failed: {}", run.describe_failure()), run.stderr.clone())
    }
}

/// The files of one case, as a checker or an interactor is given them.
pub struct HelperFiles {
    pub input: PathBuf,
    pub output: PathBuf,
    pub answer: PathBuf,
}

impl HelperFiles {
    /// They are copies, which some programs open for writing although they only read them.
    pub fn granted_to<'j>(&self, job: Job<'j>) -> Job<'j> {
        job.writing(&self.input).writing(&self.output).writing(&self.answer)
    }

    /// The three paths that the protocol calls for, and then the case's own arguments.
    pub fn arguments(
        &self,
        protocol: Protocol,
        feedback: &FeedbackFolder,
        case_arguments: &[String],
    ) -> Vec<OsString> {
        let HelperFiles { input, output, answer } = self;
        // Kattis promises that the folder's path ends in a separator.
        let feedback_folder = feedback.path.join("");
        let paths = match protocol {
            Protocol::Testlib | Protocol::TestlibPercent | Protocol::TestlibPoints => {
                [input, output, answer]
            }
            Protocol::Kattis => [input, answer, &feedback_folder],
            Protocol::Cms | Protocol::Tlx => [input, answer, output],
        };
        let mut arguments: Vec<OsString> = paths.iter().map(OsString::from).collect();
        arguments.extend(case_arguments.iter().map(OsString::from));
        arguments
    }
}
