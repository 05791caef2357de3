//! A problem's own programs, and the two protocols for checkers and interactors.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};

use super::verdict::Finding;
use super::{Excerpt, Worker};
use crate::disk::text;
use crate::error::{shown, Result};
use crate::model::{Limit, Limits, Protocol};
use crate::process::{Exit, Job, Program, Run};

/// What runtimes print as they die. They then exit with 1 or 2, which testlib would read as WA or PE.
const CRASH_SIGNS: [&str; 7] = [
    "Traceback (most recent call last)",
    "Exception in thread \"",
    "\ngoroutine ",
    "Error: Could not find or load main class",
    "Error: Main method",
    "Error: Unable to initialize main class",
    "Error: LinkageError",
];

/// A checker, interactor, reference, generator or validator.
#[derive(Clone, Debug)]
pub struct Helper {
    pub role: &'static str,
    pub source: PathBuf,
    pub program: Program,
    pub limits: Limits,
}

/// What became of an output, and why.
#[derive(Clone, Debug)]
pub struct Opinion {
    pub finding: Finding,
    pub message: String,
    /// All that the helper wrote to stderr, where the message does not cover it.
    pub said: Vec<u8>,
}

impl Opinion {
    pub fn new(finding: Finding, message: impl Into<String>) -> Opinion {
        Opinion { finding, message: message.into(), said: Vec::new() }
    }
}

/// The files of one case, as a checker or an interactor is told of them.
pub struct Papers<'a> {
    pub input: &'a Path,
    pub output: &'a Path,
    pub answer: &'a Path,
}

impl Papers<'_> {
    /// The helper's working folder doubles as Kattis's feedback folder.
    pub fn arguments(&self, protocol: Protocol, folder: &Path) -> [OsString; 3] {
        match protocol {
            Protocol::Testlib => [self.input.into(), self.output.into(), self.answer.into()],
            Protocol::Kattis => [self.input.into(), self.answer.into(), folder.join("").into()],
        }
    }
}

impl Helper {
    pub fn job<'a>(&'a self, arguments: &'a [OsString], folder: &'a Path) -> Job<'a> {
        Job { arguments, ..Job::new(&self.program, folder, self.limits) }
    }

    /// `the checker testdata/a/checker.cpp`.
    pub fn name(&self) -> String {
        format!("the {} {}", self.role, shown(&self.source))
    }

    /// The opinion that this helper, and not the solution, is at fault.
    pub fn blame(&self, what_it_did: &str, run: &Run) -> Opinion {
        let message = format!("{} {what_it_did}; mend it, then judge again", self.name());
        Opinion { finding: Finding::JudgeFailed, message, said: run.stderr.clone() }
    }

    /// Why this validator rejects an input, if it does.
    pub fn objection(&self, worker: &mut Worker, input: &Path) -> Result<Option<String>> {
        let (stdin, _) = text::open_input(input, &worker.file("clean.in"))?;
        let folder = worker.runner.empty_folder()?;
        let run = worker.runner.start(&self.job(&[], &folder), stdin)?.finish()?;
        let stderr = String::from_utf8_lossy(&run.stderr);
        Ok(match (run.exit, run.broken_limit(), stderr.trim().lines().last()) {
            (Exit::Code(0 | 42), None, _) => None,
            (Exit::Code(_), None, Some(reason)) => Some(reason.chars().take(200).collect()),
            _ => Some(describe_failure(&run)),
        })
    }

    /// A shell or any other interpreter names the script in which it met an error.
    fn shows_a_crash(&self, stderr: &str) -> bool {
        let script = self.source.to_string_lossy();
        let names_script =
            |line: &str| line.contains(&*script) && !line.to_lowercase().contains("warning");
        CRASH_SIGNS.iter().any(|sign| stderr.contains(sign)) || stderr.lines().any(names_script)
    }

    /// Reads the end of a checker or an interactor that ran in `folder`.
    pub fn opinion(&self, protocol: Protocol, run: &Run, folder: &Path) -> Opinion {
        let stderr = String::from_utf8_lossy(&run.stderr);
        let code = match run.exit {
            Exit::Code(code) if run.broken_limit().is_none() => code,
            _ => return self.blame(&format!("failed: {}", describe_failure(run)), run),
        };
        let finding = match (protocol, code) {
            (Protocol::Testlib, 0) | (Protocol::Kattis, 42) => Finding::Right,
            (Protocol::Testlib, _) if self.shows_a_crash(&stderr) => {
                return self.blame("crashed", run)
            }
            (Protocol::Testlib, 1) | (Protocol::Kattis, 43) => Finding::Wrong,
            (Protocol::Testlib, 2 | 4 | 8) => Finding::Misformatted,
            (Protocol::Testlib, 7) => {
                return self.blame("gave points, which are not supported", run)
            }
            (Protocol::Testlib, 42 | 43) => {
                return self
                    .blame(&format!("exited with {code}, which needs protocol = \"kattis\""), run)
            }
            _ => return self.blame(&format!("failed: exit status {code}"), run),
        };
        let feedback = (protocol == Protocol::Kattis)
            .then(|| File::open(folder.join("judgemessage.txt")).ok())
            .flatten();
        let said = feedback.map_or(run.stderr.clone(), |file| Excerpt::head(file).after);
        let text = String::from_utf8_lossy(&said).trim().to_string();
        let message: String = text.lines().next().unwrap_or("").chars().take(200).collect();
        Opinion { finding, said: if message == text { Vec::new() } else { said }, message }
    }
}

/// Why a run did not succeed.
pub fn describe_failure(run: &Run) -> String {
    let Limits { cpu, wall, memory, output, .. } = run.limits;
    let seconds = |time: std::time::Duration| (time.as_secs_f64() * 1000.0).round() / 1000.0;
    match run.broken_limit() {
        Some(Limit::Cpu) => format!("over {} s of CPU time", seconds(cpu)),
        Some(Limit::Wall) => format!("still waiting after {} s", seconds(wall)),
        Some(Limit::Memory) => format!("over {memory} of memory"),
        Some(Limit::Output) => format!("over {output} of output"),
        None => run.exit.describe(),
    }
}
