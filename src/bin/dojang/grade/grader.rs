//! Grades one case: gets its answer, runs the solution, and has the output looked at.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::compare::compare;
use super::helper::{describe_failure, Helper, Opinion, Papers};
use super::interact::Conversation;
use super::verdict::{decide, Conduct, Finding};
use super::{CaseResult, Detail, Excerpt, Worker};
use crate::disk::text;
use crate::disk::write;
use crate::error::{fault, FileContext, Result};
use crate::model::{Limits, Protocol, Size, Verdict};
use crate::process::{Program, Run};
use crate::workspace::{Case, Settings};

/// A solution and a problem's programs, all built.
#[derive(Clone)]
pub struct Grader {
    pub settings: Settings,
    pub solution: Program,
    pub limits: Limits,
    pub checker: Option<Helper>,
    pub interactor: Option<Helper>,
    pub reference: Option<Helper>,
}

/// A run of the solution, and what was made of it.
struct Attempt {
    run: Run,
    opinion: Opinion,
    rejected_first: bool,
    detail: Detail,
}

impl Grader {
    pub fn grade(&self, worker: &mut Worker, case: &Case) -> Result<CaseResult> {
        if case.answer.is_some() {
            return self.grade_against(worker, case, None);
        }
        let answer = worker.file("reference.out");
        match self.ask_reference(worker, &case.input, &answer)? {
            None => self.grade_against(worker, case, None),
            Some(run) if run.succeeded() => self.grade_answered(worker, case, answer),
            Some(run) => {
                let blame = |reference: &Helper| {
                    reference.blame(&format!("failed: {}", describe_failure(&run)), &run)
                };
                let Opinion { finding, message, said } =
                    self.reference.as_ref().map_or(Opinion::new(Finding::JudgeFailed, ""), blame);
                let detail = Detail {
                    input: Excerpt::head(text::open(&case.input)?),
                    helper_said: said,
                    ..Detail::default()
                };
                let verdict = decide(Conduct::NeverRan, finding);
                Ok(CaseResult {
                    name: case.name.clone(),
                    verdict,
                    usage: Default::default(),
                    message,
                    detail: Some(Box::new(detail)),
                })
            }
        }
    }

    /// Grades a case against an answer that [`Grader::ask_reference`] has written.
    pub fn grade_answered(
        &self,
        worker: &mut Worker,
        case: &Case,
        answer: PathBuf,
    ) -> Result<CaseResult> {
        self.grade_against(
            worker,
            &Case { answer: Some(answer), ..case.clone() },
            self.reference.as_ref(),
        )
    }

    fn grade_against(
        &self,
        worker: &mut Worker,
        case: &Case,
        answered_by: Option<&Helper>,
    ) -> Result<CaseResult> {
        let (stdin, input) = text::open_input(&case.input, &worker.file("clean.in"))?;
        let answer = case.answer.as_deref();
        let mut limits = self.limits;
        if let (Some(answer), None) = (answer, self.settings.output_limit) {
            limits.output = limits.output.max(Size(2 * answer.metadata().reading(answer)?.len()));
        }
        let attempt = if self.checker.is_none() && self.interactor.is_none() {
            self.run_and_compare(worker, stdin, &input, answer, limits)
        } else {
            self.run_with_helpers(worker, stdin, &input, answer, limits)
        };
        let Attempt { run, opinion, rejected_first, detail } =
            attempt.map_err(|error| match (answered_by, answer) {
                (Some(reference), Some(answer)) if text::read_through(answer).is_err() => {
                    fault!("{} printed text that is not UTF-8; mend it", reference.name())
                }
                _ => error,
            })?;

        let verdict = decide(
            if rejected_first { Conduct::CutShort(&run) } else { Conduct::Ran(&run) },
            opinion.finding,
        );
        let message = explain(verdict, &run).unwrap_or(opinion.message);
        let detail = (verdict != Verdict::Accepted).then(|| -> Result<_> {
            let input = Excerpt::head(text::open(&case.input)?);
            let answered_by = answered_by.map(|reference| reference.source.clone());
            Ok(Box::new(Detail {
                input,
                answered_by,
                stderr: run.stderr,
                helper_said: opinion.said,
                ..detail
            }))
        });
        Ok(CaseResult {
            name: case.name.clone(),
            verdict,
            usage: run.usage,
            message,
            detail: detail.transpose()?,
        })
    }

    fn run_and_compare(
        &self,
        worker: &mut Worker,
        stdin: File,
        input: &Path,
        answer: Option<&Path>,
        limits: Limits,
    ) -> Result<Attempt> {
        let (run, (opinion, detail)) =
            self.run_solution(&mut worker.runner, stdin, input, limits, None, |output| {
                let Some(path) = answer else {
                    let detail =
                        Detail { output: Some(Excerpt::head(output)), ..Detail::default() };
                    return Ok((
                        Opinion::new(Finding::Unchecked, "no answer to compare with"),
                        detail,
                    ));
                };
                let mut answer = text::open(path)?;
                let Some(difference) =
                    compare(&mut answer, output, self.settings.comparison).reading(path)?
                else {
                    return Ok((Opinion::new(Finding::Right, ""), Detail::default()));
                };
                // An answer that turns out not to be UTF-8 is the problem's fault, wherever that shows.
                io::copy(&mut answer, &mut io::sink()).reading(path)?;
                let finding =
                    if difference.in_layout { Finding::Misformatted } else { Finding::Wrong };
                let opinion = Opinion::new(finding, difference.describe());
                Ok((
                    opinion,
                    Detail {
                        answer: Some(difference.answer),
                        output: Some(difference.output),
                        at_difference: true,
                        ..Detail::default()
                    },
                ))
            })?;
        Ok(Attempt {
            opinion: self.mind_missing_file(opinion, &run),
            run,
            rejected_first: false,
            detail,
        })
    }

    fn run_with_helpers(
        &self,
        worker: &mut Worker,
        stdin: File,
        input: &Path,
        answer: Option<&Path>,
        limits: Limits,
    ) -> Result<Attempt> {
        let clean_answer = match answer {
            Some(answer) => text::open_input(answer, &worker.file("clean.ans"))?.1,
            None => empty_file(worker.file("empty"))?,
        };
        let output = worker.file("solution.out");
        let papers = Papers { input, output: &output, answer: &clean_answer };
        let mut attempt = if let Some(interactor) = &self.interactor {
            empty_file(output.clone())?;
            let Conversation { run, opinion, rejected_first, last_lines } =
                self.converse(worker, &self.solution, limits, interactor, &papers)?;
            Attempt {
                run,
                opinion,
                rejected_first,
                detail: Detail { conversation: last_lines, ..Detail::default() },
            }
        } else {
            let (run, _) =
                self.run_solution(&mut worker.runner, stdin, input, limits, None, |stream| {
                    write::spool(stream, &output, &output)
                })?;
            let head = |path: &Path| File::open(path).map(Excerpt::head).reading(path);
            let detail = Detail {
                answer: answer.map(|_| head(&clean_answer)).transpose()?,
                output: Some(head(&output)?),
                ..Detail::default()
            };
            Attempt {
                run,
                opinion: Opinion::new(Finding::Right, ""),
                rejected_first: false,
                detail,
            }
        };
        if let Some(checker) = self
            .checker_in_use()
            .filter(|_| attempt.run.succeeded() && attempt.opinion.finding == Finding::Right)
        {
            let runner = worker.both_runners()?.1;
            let folder = runner.empty_folder()?;
            let arguments = papers.arguments(self.settings.protocol, &folder);
            let run = runner
                .start(&checker.job(&arguments, &folder), File::open(&output).reading(&output)?)?
                .finish()?;
            attempt.opinion = self.mind_missing_file(
                checker.opinion(self.settings.protocol, &run, &folder),
                &attempt.run,
            );
        }
        Ok(attempt)
    }

    /// A Kattis interactor leaves no file for a checker to judge.
    fn checker_in_use(&self) -> Option<&Helper> {
        self.checker
            .as_ref()
            .filter(|_| self.interactor.is_none() || self.settings.protocol == Protocol::Testlib)
    }

    fn mind_missing_file(&self, opinion: Opinion, run: &Run) -> Opinion {
        match (&self.settings.output_file, opinion.finding) {
            (Some(name), Finding::Wrong | Finding::Misformatted) if run.usage.output == Size(0) => {
                Opinion { message: format!("it wrote nothing to {name}"), ..opinion }
            }
            _ => opinion,
        }
    }
}

/// Why a run got a verdict that does not depend on its output.
pub(super) fn explain(verdict: Verdict, run: &Run) -> Option<String> {
    match verdict {
        Verdict::MemoryLimit if run.broken_limit().is_none() => {
            Some("the heap is full (OutOfMemoryError)".to_string())
        }
        Verdict::OutputLimit
        | Verdict::MemoryLimit
        | Verdict::TimeLimit
        | Verdict::RuntimeError => Some(describe_failure(run)),
        _ => None,
    }
}

pub(super) fn empty_file(path: PathBuf) -> Result<PathBuf> {
    write::spool(&mut io::empty(), &path, &path).map(|_| path)
}
