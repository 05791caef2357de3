//! Builds one program, with the limits and the access that its role gives it: a solution, or one
//! of the problem's tools.

use std::time::Instant;

use super::confinement::is_submission;
use super::{BuiltSolution, Halt, Judge, Plan, Progress, Solution};
use crate::engine::build::{ready_program, Build, Builder, Built, Purpose, Role, SourceMap, Tool};
use crate::engine::data::{BuiltValidator, CaseCache, Validators};
use crate::engine::problem::{Problem, Source};
use crate::support::error::{fault, shown, Error};
use crate::support::process::on_all_cores;

impl<'s> Judge<'s> {
    /// Builds the solution alone, which is enough to run it without judging it.
    pub fn build_solution(&self, plan: &Plan, solution: &Solution) -> Result<BuiltSolution, Halt> {
        let limits = self.limits(plan, solution);
        let source = match solution {
            Solution::Source(source) => source,
            Solution::Command { line, folder } => {
                let program = ready_program(line, folder, &self.builder)?;
                self.check_secrets(plan.problem, &program.access)?;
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

    /// Builds the solution as `--debug` does, and reports no progress and no warnings. A compiler
    /// that is still running at the deadline is stopped.
    pub fn build_checked(
        &self,
        plan: &Plan,
        solution: &Solution,
        deadline: Instant,
    ) -> Result<BuiltSolution, Halt> {
        let mut checked_plan = plan.clone();
        checked_plan.debug = true;
        self.quiet_until(deadline).build_solution(&checked_plan, solution)
    }

    /// Like [`Judge::build_checked`], but the build is the usual one with these flags added.
    pub fn build_with_flags(
        &self,
        plan: &Plan,
        solution: &Solution,
        flags: &[&str],
        deadline: Instant,
    ) -> Result<BuiltSolution, Halt> {
        let mut quiet = self.quiet_until(deadline);
        quiet.builder.extra_flags = flags.iter().map(|flag| flag.to_string()).collect();
        quiet.build_solution(plan, solution)
    }

    fn quiet_until(&self, deadline: Instant) -> Judge<'s> {
        Judge {
            builder: Builder { deadline: Some(deadline), ..self.builder.clone() },
            case_cache: CaseCache::new(self.builder.rebuild),
            progress: Box::new(|_| {}),
            jobs: self.jobs,
        }
    }

    /// Builds a solution's source, with the problem's grader if it has one.
    pub(super) fn build_source(&self, plan: &Plan, source: &Source) -> Result<Built, Halt> {
        let mut complete = self.with_grader(plan.problem, source)?;
        complete.access = self.solution_access(plan.problem, source, &complete);
        let build = self.build(&complete, self.purpose(plan, source))?;
        let built = build.map_err(Halt::DidNotCompile)?;
        self.check_secrets(plan.problem, &built.access)?;
        Ok(built)
    }

    /// Says which of the user's lines the frames of the built solution stand for.
    pub fn source_map(&self, plan: &Plan, source: &Source) -> Result<SourceMap<'s>, Error> {
        let with_grader = self.with_grader(plan.problem, source)?;
        SourceMap::new(&self.builder, &with_grader, self.purpose(plan, source))
    }

    fn purpose(&self, plan: &Plan, source: &Source) -> Purpose {
        let problem = plan.problem;
        // A package's submissions were not written for the user's `-DLOCAL`.
        let is_foreign = problem.policy.has_foreign_submissions && is_submission(problem, source);
        Purpose {
            limits: self.limits(plan, &Solution::from(source.clone())),
            debug: plan.debug,
            is_tool: false,
            is_users: !is_foreign,
        }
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
        let limits = self.tool_limits(plan, role, source);
        let purpose = Purpose { limits, debug: false, is_tool: true, is_users: false };
        let access = self.tool_access(plan.problem, role, source);
        match self.build(&Source { access, ..source.clone() }, purpose)? {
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
        let takes_binary = plan.problem.cases.iter().any(|case| case.may_be_binary);
        let mut validators = Vec::new();
        for validator in &plan.problem.validators {
            if self.reason_to_skip(plan.problem, &validator.source).is_none() {
                let tool = self.build_tool(plan, Role::Validator, &validator.source)?;
                validators.push(BuiltValidator {
                    tool,
                    accepting_statuses: validator.accepts_with,
                    calling: validator.calling,
                    takes_binary,
                });
            }
        }
        Ok(Validators { programs: validators, shape: None })
    }

    /// Why one of a problem's submissions or validators is left out on this machine, if it is.
    pub fn reason_to_skip(&self, problem: &Problem, source: &Source) -> Option<String> {
        if problem.policy.skips_unrunnable_programs {
            self.builder.reason_it_cannot_run(source)
        } else {
            None
        }
    }

    fn build(&self, source: &Source, purpose: Purpose) -> Result<Build, Error> {
        let on_compile = || (self.progress)(Progress::Building(&source.origin));
        self.builder.build(source, purpose, &on_compile)
    }
}
