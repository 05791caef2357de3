//! Grades one case: runs the solution as the problem's flow says, and has the output looked at.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::protocol::{self, HelperFiles, Judgement};
use super::verdict::{decide, explain, Finding};
use super::{CaseResult, Detail, Text};
use crate::engine::build::Tool;
use crate::engine::data::{Answer, CaseFiles};
use crate::engine::problem::{Case, Check, Flow, Helper, Problem};
use crate::engine::verdict::Verdict;
use crate::support::disk::{files, text, write};
use crate::support::error::{FileContext, Result};
use crate::support::limits::{Limit, Limits, Size, Usage};
use crate::support::process::{Program, Run, Runner, Worker};

/// A solution and a problem's programs, all built.
#[derive(Clone)]
pub struct Tester<'p> {
    pub problem: &'p Problem,
    pub program: Program,
    pub limits: Limits,
    /// Files that the solution finds where it runs.
    pub data: Vec<crate::engine::problem::Part>,
    pub checker: Option<Tool>,
    pub interactor: Option<Tool>,
    pub reference: Option<Tool>,
    /// Whether a case that passes gets its detail too.
    pub keeps_details: bool,
}

/// One run to be made. Most cases take only one.
#[derive(Clone, Copy)]
pub(super) struct Pass<'a> {
    pub case: &'a Case,
    /// From 1. A later pass has the input that the one before left, to be taken byte for byte.
    pub number: usize,
    pub input: &'a Path,
    pub answer: Option<&'a Path>,
    pub program: &'a Program,
    pub limits: Limits,
    /// Whether an interactive run is recorded.
    pub is_tapped: bool,
}

/// A run of the solution, and what was made of it.
pub(super) struct Attempt {
    pub run: Run,
    pub judgement: Judgement,
    /// Whether the interactor had already rejected it, so that how it then ended says nothing.
    pub was_cut_short: bool,
    pub detail: Detail,
}

impl Tester<'_> {
    pub fn grade(&self, worker: &mut Worker, case: &Case, files: &CaseFiles) -> Result<CaseResult> {
        let (mut result, mut detail) = match (&files.answer, &self.reference) {
            (Answer::Failed(run), Some(reference)) => {
                let Judgement { message, said, .. } = Judgement::failed(reference, run);
                (
                    CaseResult { said, ..CaseResult::new(case, Verdict::JudgeError, message) },
                    Detail::default(),
                )
            }
            _ => {
                let (attempt, usage) = self.run_passes(worker, self.first_pass(case, files)?)?;
                let verdict = attempt.verdict();
                let Attempt {
                    run, judgement: Judgement { message, said, credit, .. }, detail, ..
                } = attempt;
                let result =
                    CaseResult::new(case, verdict, explain(verdict, &run).unwrap_or(message));
                let (wrote_to_stderr, was_waiting) =
                    (!run.stderr.is_empty(), run.stopped_by == Some(Limit::Wall));
                (
                    CaseResult { usage, credit, said, wrote_to_stderr, ..result },
                    Detail { stderr: run.stderr, was_waiting, ..detail },
                )
            }
        };
        if result.verdict == Verdict::Ran && matches!(files.answer, Answer::ReferenceTooSlow) {
            result.message =
                "no answer to compare with, since the reference was too slow".to_string();
        }
        if result.verdict != Verdict::Accepted || self.keeps_details {
            let read = |path| text::open(path).map(Text::read);
            detail.texts.input = read(&files.input)?;
            detail.texts.answer =
                files.answer.path().filter(|_| self.interactor.is_none()).map(read).transpose()?;
            let is_made = matches!(files.answer, Answer::FromReference(_));
            detail.answered_by =
                self.reference.as_ref().filter(|_| is_made).map(|it| it.origin.clone());
            let is_own = |name: &String| {
                case.files.is_none()
                    && !self.data.iter().any(|it| it.place.split('/').next() == Some(name))
            };
            detail.left_files = worker.runner.left_files().into_iter().filter(is_own).collect();
            result.input_size = files.input.metadata().reading(&files.input)?.len();
            result.detail = Some(Box::new(detail));
        }
        Ok(result)
    }

    pub(super) fn first_pass<'a>(
        &'a self,
        case: &'a Case,
        files: &'a CaseFiles,
    ) -> Result<Pass<'a>> {
        let (answer, mut limits) = (files.answer.path(), self.limits);
        if let (Some(answer), None) = (answer, self.problem.limits.output) {
            limits.output = limits.output.max(Size(2 * answer.metadata().reading(answer)?.len()));
        }
        let (input, program) = (&files.input, &self.program);
        Ok(Pass { case, number: 1, input, answer, program, limits, is_tapped: false })
    }

    /// Gives the last pass, and the most that any of them used.
    pub(super) fn run_passes(&self, worker: &mut Worker, first: Pass) -> Result<(Attempt, Usage)> {
        let (helper, tool) =
            match (&self.problem.flow, self.interactor.as_ref().or(self.checker.as_ref())) {
                (
                    Flow::Batch(_, Check::Program(helper)) | Flow::Interactive(helper, _),
                    Some(tool),
                ) => (helper, tool),
                _ => {
                    let attempt = self.compare(worker, first)?;
                    let usage = attempt.run.usage;
                    return Ok((attempt, usage));
                }
            };
        // The helper's working folder is also Kattis's feedback folder, which outlasts a pass.
        let folder = tool.fresh_folder(worker.both_runners()?.1)?;
        let next_input = worker.file("next.in");
        let (mut pass, mut usage) = (first, Usage::default());
        loop {
            let mut attempt = self.run_with_helpers(worker, pass, helper, &folder)?;
            usage = usage.peak(attempt.run.usage);
            let asked = protocol::next_pass(helper.protocol, &folder);
            match asked.filter(|_| attempt.verdict() == Verdict::Accepted) {
                Some(_) if pass.number >= helper.passes => {
                    let excess =
                        format!("asked for more passes than the {} allowed", helper.passes);
                    attempt.judgement = Judgement::blame(tool, &excess, &attempt.run);
                    return Ok((attempt, usage));
                }
                Some(left) => fs::rename(&left, &next_input).reading(&left)?,
                None => {
                    attempt.detail.pass = (pass.number > 1).then_some(pass.number);
                    return Ok((attempt, usage));
                }
            }
            pass = Pass { number: pass.number + 1, input: &next_input, ..pass };
        }
    }

    fn run_with_helpers(
        &self,
        worker: &mut Worker,
        pass: Pass,
        helper: &Helper,
        folder: &Path,
    ) -> Result<Attempt> {
        let mut files = pass.copies(worker)?;
        let mut attempt = match &self.interactor {
            Some(interactor) => {
                self.converse(worker, pass, interactor, helper.protocol, &files, folder)?
            }
            None => self.capture(worker, pass, &files)?,
        };
        let is_for_checker = attempt.run.succeeded() && attempt.judgement.finding == Finding::Right;
        if let Some(checker) = self.checker.as_ref().filter(|_| is_for_checker) {
            if self.interactor.is_some() {
                // The interactor may have written over its copies.
                files = HelperFiles { output: files.output, ..pass.copies_but_output(worker)? };
            }
            let judgement =
                self.check(worker, checker, helper.protocol, pass.case, &files, folder)?;
            attempt.judgement = self.mind_missing_file(judgement, &attempt.run);
            if pass.answer.is_none() && attempt.judgement.finding != Finding::Right {
                attempt.judgement.message +=
                    " (the answer was empty: there is none, and no reference)";
            }
        }
        Ok(attempt)
    }

    /// An empty working folder, but for the files that the problem puts there.
    pub(super) fn lay_out(
        &self,
        runner: &mut Runner,
        case: &Case,
        input: &Path,
    ) -> Result<PathBuf> {
        let folder = runner.empty_folder()?;
        crate::engine::build::copy_parts(&self.data, &folder)?;
        let mut copies: Vec<(PathBuf, PathBuf)> = Vec::new();
        if let Some(top) = &case.files {
            copies.extend(
                files::all_under(top)
                    .into_iter()
                    .map(|path| (path.clone(), files::relative(&path, top))),
            );
        }
        copies.extend(self.problem.flow.streams().input_file.map(|it| (input.into(), it.into())));
        for (from, to) in copies {
            let to = folder.join(to);
            fs::create_dir_all(to.with_file_name(""))
                .and_then(|()| fs::copy(from, &to))
                .writing(&to)?;
        }
        Ok(folder)
    }
}

impl Pass<'_> {
    /// The input as a program should read it, and the path of that text.
    pub fn open_input(&self, worker: &Worker) -> Result<(File, PathBuf)> {
        match self.number {
            1 => text::open_input(self.input, &worker.file("clean.in")),
            _ => Ok((File::open(self.input).reading(self.input)?, self.input.to_path_buf())),
        }
    }

    pub fn arguments(&self) -> Vec<OsString> {
        self.case.arguments.solution.iter().map(OsString::from).collect()
    }

    /// A checker or an interactor gets copies, so that it cannot damage a case.
    pub fn copies(&self, worker: &Worker) -> Result<HelperFiles> {
        let files = self.copies_but_output(worker)?;
        write::empty(files.output.clone()).map(|_| files)
    }

    fn copies_but_output(&self, worker: &Worker) -> Result<HelperFiles> {
        let [input, output, answer] = ["input", "output", "answer"].map(|name| worker.file(name));
        write::spool(&mut self.open_input(worker)?.0, self.input, &input)?;
        let answer = match self.answer {
            Some(path) => text::copy_clean(path, answer)?,
            None => write::empty(answer)?,
        };
        Ok(HelperFiles { input, output, answer })
    }
}

impl Attempt {
    pub fn verdict(&self) -> Verdict {
        decide(&self.run, self.was_cut_short, self.judgement.finding)
    }
}
