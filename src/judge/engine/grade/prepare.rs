//! Builds the programs that judging takes, and has the cases' files made.

use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};

use super::judge::lack_of_cases;
use super::{Halt, Judge, Progress, Solution, Tester};
use crate::engine::build::{ready_program, Build, Purpose, Role, Tool};
use crate::engine::data::{Answer, CaseFiles, Oracle, Supply, Validation};
use crate::engine::package::Settings;
use crate::engine::problem::{Case, CaseInput, Flow, Grader, Problem, Source, Validator};
use crate::support::disk::files;
use crate::support::error::{fault, shown, Result};
use crate::support::limits::{Limits, Size};
use crate::support::process::{cores_for, in_order, on_all_cores, Worker};

type Prepared<T> = std::result::Result<T, Halt>;

impl Judge<'_> {
    /// Builds everything. The reference is built only if it is wanted and can be of use.
    pub fn prepare<'p>(
        &self,
        problem: &'p Problem,
        solution: &Solution,
        wants_reference: bool,
    ) -> Prepared<Tester<'p>> {
        let [interactor, checker] = problem.flow.helpers();
        // An interactor decides alone, unless it writes a file for a checker.
        let has_use = interactor.is_none() || checker.is_some();
        let reference =
            problem.reference_for(solution.origin()).filter(|_| wants_reference && has_use);
        let reference = reference.map(|source| self.with_grader(problem, source)).transpose()?;
        let helpers = [
            (Role::Checker, checker.map(|it| &it.source)),
            (Role::Interactor, interactor.map(|it| &it.source)),
            (Role::Reference, reference.as_ref()),
        ];
        let helpers: Vec<_> =
            helpers.iter().filter_map(|(role, it)| Some((*role, (*it)?))).collect();

        // The solution is built meanwhile, in the place of `None`.
        let builds: Vec<_> = [None].into_iter().chain(helpers.iter().map(Some)).collect();
        let mut built = on_all_cores(&builds, |build| match build {
            None => (Some(self.prepare_solution(problem, solution)), None),
            Some((role, source)) => (None, Some(self.tool(*role, source, problem))),
        });
        let mut tester = built[0].0.take().unwrap_or(Err(fault!("nothing was built").into()))?;
        if matches!(problem.flow, Flow::LacksInteractor) {
            let reason = "it is interactive and has no interactor; give one with --interactor, or talk to the solution with `dojang run`";
            return Err(Halt::NotJudged(reason.to_string()));
        }
        for tool in built.into_iter().filter_map(|(_, tool)| tool) {
            let tool = tool?;
            match tool.role {
                Role::Checker => tester.checker = Some(tool),
                Role::Interactor => tester.interactor = Some(tool),
                _ => tester.reference = Some(tool),
            }
        }
        Ok(tester)
    }

    /// A tester with none of the problem's programs, which is enough for just running.
    pub fn prepare_solution<'p>(
        &self,
        problem: &'p Problem,
        solution: &Solution,
    ) -> Prepared<Tester<'p>> {
        let limits = self.limits(problem, solution);
        let (program, data) = match solution {
            Solution::Command(line, folder) => (ready_program(line, folder)?, Vec::new()),
            Solution::Source(source) => {
                let purpose = self.purpose(problem, source, limits);
                let built = self.build(&self.with_grader(problem, source)?, purpose)?;
                let built = built.map_err(Halt::DidNotCompile)?;
                if !built.warnings.trim().is_empty() {
                    (self.progress)(Progress::Warnings(&built.warnings));
                }
                let mut data = source.runtime_files.clone();
                if let Some(grader) = self.grader(problem, source)? {
                    data.extend(
                        grader.data.iter().map(|path| crate::engine::problem::Part::file(path)),
                    );
                }
                (built.program, data)
            }
        };
        Ok(Tester {
            problem,
            program,
            limits,
            data,
            checker: None,
            interactor: None,
            reference: None,
            keeps_details: self.verbose,
        })
    }

    /// Builds solutions side by side, so that judging them then finds each in the cache.
    pub fn build_ahead(&self, problem: &Problem, sources: &[&Source]) {
        on_all_cores(if self.builder.rebuild { &[] } else { sources }, |&source| {
            let limits = self.limits(problem, &source.clone().into());
            let purpose = self.purpose(problem, source, limits);
            self.with_grader(problem, source).and_then(|it| self.build(&it, purpose)).is_ok()
        });
    }

    /// Why one of a problem's submissions or validators is left out on this machine, if it is.
    pub fn reason_to_skip(&self, problem: &Problem, source: &Source) -> Option<String> {
        if problem.policy.skips_unrunnable_programs {
            self.builder.obstacle(source)
        } else {
            None
        }
    }

    /// The validators that can run here, and a word on each of a package's that cannot.
    pub fn validation(&self, problem: &Problem) -> Prepared<(Validation, Vec<String>)> {
        let (mut tools, mut skipped) = (Vec::new(), Vec::new());
        for Validator { source, accepts_with } in &problem.validators {
            match self.reason_to_skip(problem, source) {
                Some(reason) => skipped
                    .push(format!("the validator {} is skipped: {reason}", shown(&source.origin))),
                None => tools.push((self.tool(Role::Validator, source, problem)?, *accepts_with)),
            }
        }
        Ok((Validation(tools), skipped))
    }

    /// The files of the chosen cases. Whatever has to be made is made now, on all cores. Missing
    /// answers come from the tester's reference.
    pub fn files(&self, problem: &Problem, tester: Option<&Tester>) -> Prepared<Vec<CaseFiles>> {
        let asked = tester.and_then(|tester| Some((tester, tester.reference.as_ref()?)));
        let cases: Vec<&Case> = problem.listed_cases().collect();
        if cases.is_empty() {
            return Err(Halt::NotJudged(lack_of_cases(problem)));
        }
        let stored = |case: &&Case| {
            let answer = case.answer.clone().map(Answer::Stored);
            let answer = answer.or(asked.is_none().then_some(Answer::None))?;
            Some(CaseFiles { input: case.input_file().map(PathBuf::from)?, answer })
        };
        if let Some(files) = cases.iter().map(stored).collect() {
            return Ok(files);
        }
        let supply = Supply {
            case_cache: &self.case_cache,
            generators: self.generators(problem, &cases)?,
            oracle: asked.map(|(tester, reference)| {
                let answer =
                    Box::new(|worker: &mut Worker, case: &Case, input: &Path, answer: &Path| {
                        tester.ask_reference(worker, case, input, answer)
                    });
                Oracle {
                    reference,
                    interactor: tester.interactor.as_ref(),
                    streams: problem.flow.streams(),
                    answer,
                }
            }),
            on_making: &|case| (self.progress)(Progress::Making(&case.name)),
        };
        let workers = (0..cores_for(cases.len())).map(|_| Worker::new(self.builder.session));
        let mut files = Vec::new();
        let failure = in_order(
            &mut workers.collect::<Result<Vec<_>>>()?,
            0..cases.len(),
            |worker, index| supply.files(worker, cases[index]),
            |_, made| made.map(|made| files.push(made)).map_or_else(Break, Continue),
        );
        self.case_cache.tidy()?;
        failure.map_or(Ok(files), |error| Err(error.into()))
    }

    /// The problem with the answers to its samples made, where a package stores none.
    pub fn with_sample_answers(&self, mut problem: Problem) -> Problem {
        let mut open = problem.listed.clone();
        open.retain(|&id| problem.cases[id].is_sample && problem.cases[id].answer.is_none());
        let is_wanted = problem.policy.shows_reference_answers && problem.about.samples.is_empty();
        let Some(reference) = problem.reference_for(None).filter(|_| is_wanted && !open.is_empty())
        else {
            return problem;
        };
        let samples = Problem { listed: open, ..problem.clone() };
        // A statement is worth showing even if they cannot be made.
        let tester = self.prepare(&samples, &reference.clone().into(), true);
        let files = tester.and_then(|tester| self.files(&samples, Some(&tester)));
        for (&id, files) in samples.listed.iter().zip(files.unwrap_or_default()) {
            problem.cases[id].answer = files.answer.path().map(PathBuf::from);
        }
        problem
    }

    fn generators<'p>(
        &self,
        problem: &Problem,
        cases: &[&'p Case],
    ) -> Prepared<Vec<(&'p Source, Tool)>> {
        let mut sources: Vec<&Source> = Vec::new();
        for case in cases {
            match &case.input {
                CaseInput::Generated(source, _) if !sources.contains(&&**source) => {
                    sources.push(source)
                }
                _ => {}
            }
        }
        let build =
            |&source: &&'p Source| Ok((source, self.tool(Role::Generator, source, problem)?));
        on_all_cores(&sources, build).into_iter().collect()
    }

    /// The limits that bind a solution.
    pub fn limits(&self, problem: &Problem, solution: &Solution) -> Limits {
        let factor = solution.source().map_or(1.0, |source| self.time_factor(problem, source));
        let time = problem.limits.time.known().unwrap_or(Settings::DEFAULT_TIME);
        let output = problem.limits.output.unwrap_or(Size::from_mib(64));
        let time = time.mul_f64(if self.debug { 3.0 * factor } else { factor });
        let limits = Limits::new(time, problem.limits.memory, output);
        if !self.debug {
            return limits;
        }
        let stack = match solution.source().and_then(|it| self.builder.languages.of(it).ok()) {
            Some(language) => language.rules.debug_stack(limits.stack),
            None => limits.stack.max(Size::from_mib(1024)),
        };
        Limits { memory: Size::UNLIMITED, stack, ..limits }
    }

    /// Builds one of the problem's own programs, which gets ten times as long and ample room.
    pub fn tool(&self, role: Role, source: &Source, problem: &Problem) -> Prepared<Tool> {
        let origin = source.origin.clone();
        if !source.main.exists() {
            return Err(
                fault!("the {role} {} is not there; correct its path", shown(&origin)).into()
            );
        }
        let (allowed, room) = (&problem.limits, Size::from_mib(4096));
        let time = allowed.time.known().unwrap_or(Settings::DEFAULT_TIME);
        let time = time.mul_f64(10.0 * self.time_factor(problem, source)).max(allowed.helper_time);
        let limits = Limits {
            stack: allowed.memory.max(Size::from_mib(256)),
            ..Limits::new(time, allowed.memory.max(room), allowed.output.unwrap_or(room).max(room))
        };
        let built =
            self.build(source, Purpose { limits, debug: false, is_helper: true, is_users: false })?;
        let built = built.map_err(|errors| {
            let name = shown(&origin);
            Halt::JudgeFailed(format!(
                "the {role} {name} does not compile; mend it, then judge again\n{errors}"
            ))
        })?;
        Ok(Tool::new(&self.builder, role, source, built, limits)?)
    }

    /// A package's submissions were not written for the user's `-DLOCAL`.
    fn purpose(&self, problem: &Problem, source: &Source, limits: Limits) -> Purpose {
        let is_foreign = problem.policy.has_foreign_submissions
            && problem.submissions.iter().any(|it| it.source == *source);
        Purpose { limits, debug: self.debug, is_helper: false, is_users: !is_foreign }
    }

    fn build(&self, source: &Source, purpose: Purpose) -> Result<Build> {
        self.builder.build(source, purpose, &|| (self.progress)(Progress::Building(&source.origin)))
    }

    fn with_grader(&self, problem: &Problem, source: &Source) -> Result<Source> {
        let grader = self.grader(problem, source)?;
        Ok(grader.map_or(source.clone(), |grader| {
            source.with_grader(grader, [problem.name.as_ref(), &problem.about.folder])
        }))
    }

    /// A program that is ready to run needs none.
    fn grader<'p>(&self, problem: &'p Problem, source: &Source) -> Result<Option<&'p Grader>> {
        if self.builder.languages.of(source).is_err() {
            return Ok(None);
        }
        let is_for_it =
            |it: &&Grader| it.language.as_ref().is_some_and(|it| self.is_in(it, source));
        let for_any = || problem.graders.iter().find(|grader| grader.language.is_none());
        match problem.graders.iter().find(is_for_it).or_else(for_any) {
            None if problem.graders.iter().any(|grader| grader.is_required) => {
                let known: Vec<_> =
                    problem.graders.iter().filter_map(|it| it.language.clone()).collect();
                Err(fault!(
                    "{} has no grader for .{}; write the solution in {}, or add one to `grader`",
                    problem.name,
                    files::extension(&source.main),
                    known.join(" or ")
                ))
            }
            found => Ok(found),
        }
    }

    /// The problem's factor for a language wins over that of `dojang.toml`.
    fn time_factor(&self, problem: &Problem, source: &Source) -> f64 {
        let mut factors = problem.limits.time_factors.iter();
        let own = factors.find(|(extension, _)| self.is_in(extension, source)).map(|(_, it)| *it);
        own.or(self.builder.languages.of(source).ok().map(|it| it.time_factor)).unwrap_or(1.0)
    }

    fn is_in(&self, extension: &str, source: &Source) -> bool {
        let languages = self.builder.languages;
        matches!((languages.get(extension), languages.of(source)), (Ok(a), Ok(b)) if a.family() == b.family())
    }
}
