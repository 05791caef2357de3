//! Builds what a problem needs, and takes a solution through its cases.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::{in_order, CaseResult, Grader, Halt, Helper, Outcome, Worker};
use crate::build::{ready_program, Build, Builder, Purpose};
use crate::disk::files;
use crate::error::{shown, Error, Result};
use crate::model::{Limits, Protocol, Size};
use crate::process::Program;
use crate::workspace::{Case, Problem, Settings};

/// How many cases that were not accepted keep their detail, for failures and for the rest.
const DETAILS_KEPT: usize = 3;

#[derive(Clone, Debug)]
pub enum Solution {
    Source(PathBuf),
    /// As typed, and the folder that it was typed in.
    Command(String, PathBuf),
}

impl Solution {
    pub fn source(&self) -> Option<&Path> {
        let Solution::Source(path) = self else { return None };
        Some(path)
    }

    pub fn label(&self) -> String {
        match self {
            Solution::Source(path) => shown(path),
            Solution::Command(line, _) => line.clone(),
        }
    }
}

/// What the judge is doing, for whoever shows it.
pub enum Progress<'a> {
    Building(&'a Path),
    Warnings(&'a str),
    Running { case: &'a str, index: usize, total: usize },
}

pub struct Judge<'s> {
    pub builder: Builder<'s>,
    pub progress: Box<dyn Fn(Progress) + Sync + 's>,
    pub jobs: usize,
    pub debug: bool,
    pub fail_fast: bool,
}

impl<'s> Judge<'s> {
    /// Fails only when it is cancelled. Any other trouble is part of the outcome.
    pub fn test(
        &self,
        problem: &Problem,
        solution: &Solution,
        cases: &[Case],
        on_result: &(dyn Fn(&CaseResult) + Sync),
    ) -> Result<Outcome> {
        let mut outcome = Outcome {
            problem: problem.name.clone(),
            solution: solution.label(),
            ..Outcome::default()
        };
        let lacks_answers = cases.iter().any(|case| case.answer.is_none());
        outcome.halt = match self.prepare(problem, solution, lacks_answers) {
            Err(halt) => Some(halt),
            Ok(_) if cases.is_empty() => Some(Halt::NotJudged(problem.lack_of_cases())),
            Ok(grader) => {
                self.run_cases(&grader, cases, &mut outcome.cases, on_result).err().map(Halt::Error)
            }
        };
        match outcome.halt {
            Some(Halt::Error(Error::Cancelled)) => Err(Error::Cancelled),
            _ => Ok(outcome),
        }
    }

    fn run_cases(
        &self,
        grader: &Grader,
        cases: &[Case],
        results: &mut Vec<CaseResult>,
        on_result: &(dyn Fn(&CaseResult) + Sync),
    ) -> Result<()> {
        let grade = |worker: &mut Worker, index: usize| {
            (self.progress)(Progress::Running {
                case: &cases[index].name,
                index,
                total: cases.len(),
            });
            grader.grade(worker, &cases[index])
        };
        let mut details_seen = [0, 0];
        let record = |_, result: Result<CaseResult>| {
            let mut result = match result {
                Ok(result) => result,
                Err(error) => return ControlFlow::Break(Err(error)),
            };
            on_result(&result);
            let failed = result.verdict.is_failure();
            details_seen[usize::from(failed)] += usize::from(result.detail.is_some());
            result.detail =
                result.detail.filter(|_| details_seen[usize::from(failed)] <= DETAILS_KEPT);
            results.push(result);
            if failed && self.fail_fast {
                ControlFlow::Break(Ok(()))
            } else {
                ControlFlow::Continue(())
            }
        };
        in_order(&mut self.workers(cases.len())?, 0..cases.len(), grade, record).unwrap_or(Ok(()))
    }

    /// As many as `-j` asks for, and as there is work for.
    pub fn workers(&self, items: usize) -> Result<Vec<Worker<'s>>> {
        (0..self.jobs.min(items)).map(|_| Worker::new(self.builder.session)).collect()
    }

    /// Builds everything. The reference is built only if it is wanted and can be of use.
    pub fn prepare(
        &self,
        problem: &Problem,
        solution: &Solution,
        wants_reference: bool,
    ) -> std::result::Result<Grader, Halt> {
        let settings = &problem.settings;
        let mut grader = self.prepare_solution(problem, solution)?;
        if settings.interactive && problem.interactor.is_none() {
            let reason = "it is interactive and has no interactor; give one with --interactor, or talk to the solution with `dojang run`";
            return Err(Halt::NotJudged(reason.to_string()));
        }
        let helper = |role, source: Option<&PathBuf>| {
            source.map(|source| self.helper(role, source, settings)).transpose()
        };
        grader.checker = helper("checker", problem.checker.as_ref())?;
        grader.interactor = helper("interactor", problem.interactor.as_ref())?;
        // An interactor decides alone, unless it writes a file for a checker.
        let has_use = grader.interactor.is_none()
            || (grader.checker.is_some() && settings.protocol == Protocol::Testlib);
        if wants_reference && has_use {
            grader.reference = helper(
                "reference",
                problem
                    .reference(solution.source(), &self.builder.languages.extensions())?
                    .as_ref(),
            )?;
        }
        Ok(grader)
    }

    /// A grader with none of the problem's programs, which is enough for just running.
    pub fn prepare_solution(
        &self,
        problem: &Problem,
        solution: &Solution,
    ) -> std::result::Result<Grader, Halt> {
        let limits = self.limits(&problem.settings, solution);
        let program = match solution {
            Solution::Command(line, folder) => ready_program(line, folder)?,
            Solution::Source(source) => self
                .build(source, Purpose { limits, debug: self.debug }, true)?
                .map_err(Halt::DidNotCompile)?,
        };
        Ok(Grader {
            settings: problem.settings.clone(),
            solution: program,
            limits,
            checker: None,
            interactor: None,
            reference: None,
        })
    }

    /// The limits that bind a solution.
    pub fn limits(&self, settings: &Settings, solution: &Solution) -> Limits {
        let factor = solution.source().map_or(1.0, |source| self.time_factor(source))
            * if self.debug { 3.0 } else { 1.0 };
        let output = settings.output_limit.unwrap_or(Size::from_mib(64));
        let limits =
            Limits::new(settings.time_limit.mul_f64(factor), settings.memory_limit, output);
        if self.debug {
            Limits {
                memory: Size::UNLIMITED,
                stack: limits.stack.max(Size::from_mib(1024)),
                ..limits
            }
        } else {
            limits
        }
    }

    /// Builds one of the problem's own programs, which gets ten times as long and ample room.
    pub fn helper(
        &self,
        role: &'static str,
        source: &Path,
        settings: &Settings,
    ) -> std::result::Result<Helper, Halt> {
        let time = settings.time_limit.mul_f64(10.0 * self.time_factor(source));
        let room = Size::from_mib(4096);
        let limits = Limits::new(
            time,
            settings.memory_limit.max(room),
            settings.output_limit.unwrap_or(room).max(room),
        );
        let limits = Limits { stack: settings.memory_limit.max(Size::from_mib(256)), ..limits };
        let blame = |errors| {
            Halt::HelperDidNotCompile(format!(
                "the {role} {} does not compile; mend it, then judge again\n{errors}",
                shown(source)
            ))
        };
        let program =
            self.build(source, Purpose { limits, debug: false }, false)?.map_err(blame)?;
        Ok(Helper { role, source: source.to_path_buf(), program, limits })
    }

    fn build(
        &self,
        source: &Path,
        purpose: Purpose,
        show_warnings: bool,
    ) -> Result<std::result::Result<Program, String>> {
        Ok(
            match self
                .builder
                .build(source, purpose, &|| (self.progress)(Progress::Building(source)))?
            {
                Build::Failed(errors) => Err(errors),
                Build::Ready { program, warnings } => {
                    if show_warnings && !warnings.trim().is_empty() {
                        (self.progress)(Progress::Warnings(&warnings));
                    }
                    Ok(program)
                }
            },
        )
    }

    fn time_factor(&self, source: &Path) -> f64 {
        self.builder
            .languages
            .get(&files::extension(source))
            .map_or(1.0, |language| language.time_factor)
    }
}
