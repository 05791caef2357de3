//! Builds the programs that judging takes, each with the limits that bind it.

use super::flow::{PreparedFlow, PreparedHelper};
use super::{BuiltSolution, Halt, Judge, Plan, Progress, Reveal, Solution, Tester};
use crate::engine::build::{ready_program, Build, Built, Purpose, Role, Tool};
use crate::engine::data::{BuiltValidator, Validators};
use crate::engine::problem::{Check, Comparison, Flow, Grader, Helper, Mode, Problem, Source};
use crate::support::disk::files;
use crate::support::error::{fault, shown, Error};
use crate::support::limits::{Limits, Size};
use crate::support::process::{both, on_all_cores};

const DEFAULT_OUTPUT_LIMIT: Size = Size::from_mib(64);

/// A build with checks and sanitizers is slower, and its stack frames are larger.
const DEBUG_TIME_FACTOR: f64 = 3.0;
const DEBUG_STACK: Size = Size::from_mib(1024);

/// The problem's own programs get this many times a solution's time, and at least these sizes.
const TOOL_TIME_FACTOR: f64 = 10.0;
const TOOL_MEMORY: Size = Size::from_mib(4096);
const TOOL_STACK: Size = Size::from_mib(256);
const TOOL_OUTPUT: Size = Size::from_mib(4096);

impl Judge<'_> {
    /// Builds what the plan's cases need. That includes the reference if a case has no answer.
    pub fn prepare<'p>(&self, plan: &'p Plan, solution: &Solution) -> Result<Tester<'p>, Halt> {
        if plan.lacks_answers() {
            self.prepare_with_reference(plan, solution)
        } else {
            self.prepare_without_reference(plan, solution)
        }
    }

    /// Builds the reference too, if the problem has one, so that new inputs can be judged.
    pub fn prepare_with_reference<'p>(
        &self,
        plan: &'p Plan,
        solution: &Solution,
    ) -> Result<Tester<'p>, Halt> {
        let problem = plan.problem;
        // An interactor with no checker decides alone, and needs no answer.
        let needs_answers = problem.flow.interactor().is_none() || problem.flow.checker().is_some();
        match problem.reference_for(solution.origin()) {
            Some(reference) if needs_answers => {
                let reference = self.with_grader(problem, reference)?;
                self.build_tester(plan, solution, Some(&reference))
            }
            _ => self.build_tester(plan, solution, None),
        }
    }

    pub fn prepare_without_reference<'p>(
        &self,
        plan: &'p Plan,
        solution: &Solution,
    ) -> Result<Tester<'p>, Halt> {
        self.build_tester(plan, solution, None)
    }

    /// The programs are built side by side. If several fail, the solution's failure is reported.
    fn build_tester<'p>(
        &self,
        plan: &'p Plan,
        solution: &Solution,
        reference: Option<&Source>,
    ) -> Result<Tester<'p>, Halt> {
        let flow = &plan.problem.flow;
        let build_solution = || self.build_solution(plan, solution);
        let build_flow = || self.prepare_flow(plan);
        let build_reference =
            || reference.map(|source| self.build_tool(plan, Role::Reference, source)).transpose();

        let has_helper = flow.checker().is_some() || flow.interactor().is_some();
        let (solution, (flow, reference)) = match (has_helper, reference) {
            (false, None) => (build_solution(), (build_flow(), Ok(None))),
            _ => both(build_solution, || both(build_flow, build_reference)),
        };
        Ok(Tester {
            plan,
            solution: solution?,
            flow: flow?,
            reference: reference?,
            keeps_details: plan.reveal == Reveal::EveryCase,
        })
    }

    fn prepare_flow(&self, plan: &Plan) -> Result<PreparedFlow, Halt> {
        let prepare = |role: Role, helper: &Helper| -> Result<PreparedHelper, Halt> {
            Ok(PreparedHelper {
                tool: self.build_tool(plan, role, &helper.source)?,
                protocol: helper.protocol,
                most_passes: helper.passes,
                is_scored: plan.problem.groups.is_some(),
            })
        };
        match &plan.problem.flow {
            Flow::Batch(_, Check::Compare(comparison)) => Ok(PreparedFlow::Compare(*comparison)),
            // A checker that may ask for more passes decides what is run, so it is never left out.
            Flow::Batch(_, Check::Program(checker))
                if !plan.runs_checker && checker.passes == 1 =>
            {
                Ok(PreparedFlow::Compare(Comparison::by(Mode::Tokens)))
            }
            Flow::Batch(_, Check::Program(checker)) => {
                Ok(PreparedFlow::Check(prepare(Role::Checker, checker)?))
            }
            Flow::Interactive(interactor, None) => {
                let interactor = prepare(Role::Interactor, interactor)?;
                Ok(PreparedFlow::Interact { interactor, checker: None })
            }
            Flow::Interactive(interactor, Some(checker)) => {
                let (interactor, checker) = both(
                    || prepare(Role::Interactor, interactor),
                    || prepare(Role::Checker, checker),
                );
                Ok(PreparedFlow::Interact { interactor: interactor?, checker: Some(checker?) })
            }
            Flow::LacksInteractor => {
                let error = fault!(Invalid, "it is interactive and has no interactor").next_step(
                    "give one with --interactor, or talk to the solution with `dojang run`",
                );
                Err(Halt::NotJudged(error))
            }
        }
    }

    /// Builds the solution alone, which is enough to run it without judging it.
    pub fn build_solution(&self, plan: &Plan, solution: &Solution) -> Result<BuiltSolution, Halt> {
        let limits = self.limits(plan, solution);
        let source = match solution {
            Solution::Source(source) => source,
            Solution::Command { line, folder } => {
                let program = ready_program(line, folder)?;
                return Ok(BuiltSolution { program, limits, runtime_files: Vec::new() });
            }
        };
        let built = self.build_source(plan, source)?;
        if !built.warnings.trim().is_empty() {
            (self.progress)(Progress::Warnings(&built.warnings));
        }
        let mut runtime_files = source.runtime_files.clone();
        if let Some(grader) = self.grader(plan.problem, source)? {
            runtime_files.extend_from_slice(&grader.runtime_files);
        }
        Ok(BuiltSolution { program: built.program, limits, runtime_files })
    }

    /// Builds a solution's source, with the problem's grader if it has one.
    pub(super) fn build_source(&self, plan: &Plan, source: &Source) -> Result<Built, Halt> {
        let problem = plan.problem;
        // A package's submissions were not written for the user's `-DLOCAL`.
        let is_foreign = problem.policy.has_foreign_submissions
            && problem.submissions.iter().any(|submission| submission.source == *source);
        let purpose = Purpose {
            limits: self.limits(plan, &Solution::from(source.clone())),
            debug: plan.debug,
            is_tool: false,
            is_users: !is_foreign,
        };
        self.build(&self.with_grader(problem, source)?, purpose)?.map_err(Halt::DidNotCompile)
    }

    /// Builds solutions side by side, so that judging them later finds each in the cache.
    pub fn build_ahead(&self, plan: &Plan, sources: &[&Source]) {
        // A rebuild does not read the cache, so everything would be built twice.
        if !self.builder.rebuild {
            on_all_cores(sources, |source| self.build_source(plan, source).is_ok());
        }
    }

    /// Builds one of the problem's own programs.
    pub fn build_tool(&self, plan: &Plan, role: Role, source: &Source) -> Result<Tool, Halt> {
        let name = shown(&source.origin);
        if !source.main.exists() {
            let error = fault!(Invalid, "the {role} {name} is not there");
            return Err(Halt::Error(error.next_step("correct its path")));
        }
        let limits = self.tool_limits(plan, source);
        let purpose = Purpose { limits, debug: false, is_tool: true, is_users: false };
        match self.build(source, purpose)? {
            Ok(built) => Ok(Tool::new(&self.builder, role, source, built, limits)?),
            Err(compiler_output) => {
                let error = fault!(Program, "the {role} {name} does not compile")
                    .next_step("mend it, then judge again")
                    .with_output(compiler_output);
                Err(Halt::JudgeFailed(error))
            }
        }
    }

    /// Builds the validators, except those that have a [`Judge::reason_to_skip`].
    pub fn build_validators(&self, plan: &Plan) -> Result<Validators, Halt> {
        let mut validators = Vec::new();
        for validator in &plan.problem.validators {
            if self.reason_to_skip(plan.problem, &validator.source).is_none() {
                let tool = self.build_tool(plan, Role::Validator, &validator.source)?;
                validators
                    .push(BuiltValidator { tool, accepting_statuses: validator.accepts_with });
            }
        }
        Ok(Validators(validators))
    }

    /// Why one of a problem's submissions or validators is left out on this machine, if it is.
    pub fn reason_to_skip(&self, problem: &Problem, source: &Source) -> Option<String> {
        if problem.policy.skips_unrunnable_programs {
            self.builder.reason_it_cannot_run(source)
        } else {
            None
        }
    }

    /// The limits that bind a solution.
    pub fn limits(&self, plan: &Plan, solution: &Solution) -> Limits {
        let stated = &plan.problem.limits;
        let mut factor = match solution.source() {
            Some(source) => self.time_factor(plan.problem, source),
            None => 1.0,
        };
        if plan.debug {
            factor *= DEBUG_TIME_FACTOR;
        }
        let output = stated.output.unwrap_or(DEFAULT_OUTPUT_LIMIT);
        let mut limits = Limits::new(plan.time_limit().mul_f64(factor), stated.memory, output);
        if plan.debug {
            let language =
                solution.source().and_then(|source| self.builder.languages.of(source).ok());
            limits.memory = Size::UNLIMITED;
            limits.stack = match language {
                Some(language) => language.rules.debug_stack(limits.stack),
                None => limits.stack.max(DEBUG_STACK),
            };
        }
        limits
    }

    fn tool_limits(&self, plan: &Plan, source: &Source) -> Limits {
        let stated = &plan.problem.limits;
        let factor = TOOL_TIME_FACTOR * self.time_factor(plan.problem, source);
        let time = plan.time_limit().mul_f64(factor).max(stated.helper_time);
        let memory = stated.memory.max(TOOL_MEMORY);
        let output = stated.output.unwrap_or_default().max(TOOL_OUTPUT);
        Limits { stack: stated.memory.max(TOOL_STACK), ..Limits::new(time, memory, output) }
    }

    /// The problem's factor for a language wins over that of `dojang.toml`.
    fn time_factor(&self, problem: &Problem, source: &Source) -> f64 {
        for (extension, factor) in &problem.limits.time_factors {
            if self.is_written_in(source, extension) {
                return *factor;
            }
        }
        match self.builder.languages.of(source) {
            Ok(language) => language.time_factor,
            Err(_) => 1.0,
        }
    }

    fn build(&self, source: &Source, purpose: Purpose) -> Result<Build, Error> {
        let on_compile = || (self.progress)(Progress::Building(&source.origin));
        self.builder.build(source, purpose, &on_compile)
    }

    fn with_grader(&self, problem: &Problem, source: &Source) -> Result<Source, Error> {
        match self.grader(problem, source)? {
            Some(grader) => {
                Ok(source.with_grader(grader, [problem.name.as_ref(), &problem.about.folder]))
            }
            None => Ok(source.clone()),
        }
    }

    /// The problem's grader for the source's language, or else its grader for any language.
    fn grader<'p>(
        &self,
        problem: &'p Problem,
        source: &Source,
    ) -> Result<Option<&'p Grader>, Error> {
        // A file in no known language is a program that is ready to run, and needs no grader.
        if self.builder.languages.of(source).is_err() {
            return Ok(None);
        }
        let mut for_any_language = None;
        let mut other_languages = Vec::new();
        for grader in &problem.graders {
            match &grader.language {
                Some(extension) if self.is_written_in(source, extension) => {
                    return Ok(Some(grader))
                }
                Some(extension) => other_languages.push(extension.as_str()),
                None => for_any_language = for_any_language.or(Some(grader)),
            }
        }
        if for_any_language.is_none() && problem.graders.iter().any(|grader| grader.is_required) {
            let extension = files::extension(&source.main);
            let choices = other_languages.join(" or ");
            return Err(fault!(Unsupported, "{} has no grader for .{extension}", problem.name)
                .next_step(format!("write the solution in {choices}, or add one to `grader`")));
        }
        Ok(for_any_language)
    }

    fn is_written_in(&self, source: &Source, extension: &str) -> bool {
        let languages = self.builder.languages;
        match (languages.of(source), languages.get(extension)) {
            (Ok(of_source), Ok(named)) => of_source.family() == named.family(),
            _ => false,
        }
    }
}
