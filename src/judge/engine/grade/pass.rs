//! One run of a solution on a case. Most cases take one pass, but a checker may ask for more.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};

use super::crash::Crash;
use super::decide::{decide, ExitRule};
use super::protocol::{HelperFiles, Judgement};
use super::{BuiltSolution, CaseResult, Detail};
use crate::engine::build::{copy_parts, last_words};
use crate::engine::data::open_input;
use crate::engine::problem::{Case, Streams};
use crate::engine::verdict::Verdict;
use crate::support::disk::{files, text, write};
use crate::support::error::{FileContext, Result};
use crate::support::limits::{Limit, Limits, Usage};
use crate::support::process::{Interruption, Job, Run, Runner, Worker};

/// The worker's scratch file that a checker or an interactor is given as the output.
pub const OUTPUT_FILE: &str = "output";
/// The worker's scratch file that holds the input of a pass after the first.
pub const LATER_INPUT: &str = "next.in";

/// A run that is about to be made.
#[derive(Clone, Copy)]
pub struct Pass<'a> {
    pub case: &'a Case,
    /// Counted from 1.
    pub number: usize,
    /// The case's input or, in a later pass, the file that the pass before left.
    pub input: &'a Path,
    pub answer: Option<&'a Path>,
    /// Whether the answer is missing because the case is too large for the reference.
    pub is_too_large_to_answer: bool,
    pub solution: &'a BuiltSolution,
    /// The solution's limits, perhaps changed for this run.
    pub limits: Limits,
    pub streams: &'a Streams,
    /// In an interactive run, how many of the conversation's last lines are recorded. With `None`,
    /// nothing is recorded, and the two programs talk directly.
    pub recorded_lines: Option<usize>,
    pub interruption: Option<Interruption>,
}

/// A pass's input, ready for a program to read.
pub struct OpenInput {
    pub file: File,
    /// The path of that file, which may be a clean copy of the case's.
    pub path: PathBuf,
}

/// A run that has been made, and what was found in its output.
pub struct PassResult {
    pub run: Run,
    pub judgement: Judgement,
    pub exit_rule: ExitRule,
    pub detail: Detail,
}

/// What the passes of one case came to.
pub struct FinishedPasses {
    /// The pass that decides the verdict.
    pub last: PassResult,
    /// The most that any pass used, figure by figure.
    pub peak: Usage,
}

impl<'a> Pass<'a> {
    pub fn first(
        case: &'a Case,
        input: &'a Path,
        solution: &'a BuiltSolution,
        streams: &'a Streams,
    ) -> Pass<'a> {
        Pass {
            case,
            number: 1,
            input,
            answer: None,
            is_too_large_to_answer: false,
            solution,
            limits: solution.limits,
            streams,
            recorded_lines: None,
            interruption: None,
        }
    }

    /// A case's input is cleaned of CRs and a byte order mark. A later pass's input was written by
    /// the problem's own program, and is taken byte for byte.
    pub fn open_input(&self, worker: &Worker) -> Result<OpenInput> {
        if self.number == 1 {
            let (file, path) = open_input(worker, self.input, self.case.may_be_binary)?;
            Ok(OpenInput { file, path })
        } else {
            OpenInput::unchanged(self.input)
        }
    }

    /// The arguments that the case gives to the solution.
    pub fn arguments(&self) -> Vec<OsString> {
        self.case.arguments.solution.iter().map(OsString::from).collect()
    }

    pub fn job<'j>(&'j self, arguments: &'j [OsString], folder: &'j Path) -> Job<'j> {
        let job = Job::new(&self.solution.program, folder, self.limits);
        Job { arguments, interruption: self.interruption, ..job }
    }

    /// The runner's working folder, with nothing in it but the files that the solution expects
    /// there. `input` is copied in if the problem names an input file.
    pub fn fresh_folder(&self, runner: &mut Runner, input: &Path) -> Result<PathBuf> {
        let folder = runner.empty_folder()?;
        copy_parts(&self.solution.runtime_files, &folder)?;
        if let Some(case_folder) = &self.case.files {
            for path in files::all_under(case_folder) {
                write::copy_to_scratch(&path, &folder.join(files::relative(&path, case_folder)))?;
            }
        }
        if let Some(name) = &self.streams.input_file {
            write::copy_to_scratch(input, &folder.join(name))?;
        }
        Ok(folder)
    }

    /// Makes copies of the case's files for a checker or an interactor, so that the program cannot
    /// damage the case. The output file starts empty.
    pub fn helper_files(&self, worker: &Worker) -> Result<HelperFiles> {
        let files = HelperFiles {
            input: worker.file("input"),
            output: write::empty(worker.file(OUTPUT_FILE))?,
            answer: worker.file("answer"),
        };
        self.copy_input_and_answer(worker, &files)?;
        Ok(files)
    }

    pub fn copy_input_and_answer(&self, worker: &Worker, files: &HelperFiles) -> Result<()> {
        write::spool(&mut self.open_input(worker)?.file, self.input, &files.input)?;
        match self.answer {
            Some(path) => text::copy_clean(path, files.answer.clone())?,
            None => write::empty(files.answer.clone())?,
        };
        Ok(())
    }
}

impl OpenInput {
    /// Opens a file that needs no cleaning.
    pub fn unchanged(path: &Path) -> Result<OpenInput> {
        Ok(OpenInput { file: File::open(path).reading(path)?, path: path.to_path_buf() })
    }
}

impl FinishedPasses {
    /// For a case that took only one pass.
    pub fn single(result: PassResult) -> FinishedPasses {
        FinishedPasses { peak: result.run.usage, last: result }
    }
}

impl PassResult {
    pub fn verdict(&self) -> Verdict {
        decide(&self.run, self.exit_rule, self.judgement.finding)
    }

    /// Makes the case's result from its last pass. The result has its detail, even for AC.
    pub fn into_case_result(self, case: &Case) -> CaseResult {
        let verdict = self.verdict();
        let PassResult { run, judgement, mut detail, .. } = self;
        let mut result = CaseResult::new(case, verdict, judgement.message);
        match verdict {
            // The run stayed within the limit, so its MLE came from a JVM's full heap.
            Verdict::MemoryLimit if run.broken_limit().is_none() => {
                result.message = last_words::FULL_HEAP_MESSAGE.to_string();
            }
            Verdict::OutputLimit | Verdict::MemoryLimit | Verdict::TimeLimit => {
                result.message = run.describe_failure();
            }
            Verdict::RuntimeError => {
                let crash = Crash::of(&run);
                result.message = match &crash.exception {
                    Some(exception) => format!("{}: {exception}", run.describe_failure()),
                    None => run.describe_failure(),
                };
                result.crash = Some(crash);
            }
            _ => {}
        }
        result.usage = run.usage;
        result.credit = judgement.credit;
        result.feedback = judgement.feedback;
        result.wrote_to_stderr = !run.stderr.is_empty();
        detail.was_waiting = run.stopped_by == Some(Limit::Wall);
        detail.stderr = run.stderr;
        result.detail = Some(Box::new(detail));
        result
    }
}
