//! `dojang probe`: runs a solution on inputs at the limits and on the checked build, and saves an
//! input that fails as a case.

use super::context::Context;
use super::subject::Subject;
use super::{follow_up, load, settings, verdicts, Call, RunOptions, Target};
use crate::engine::problem::Problem;
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::features::configure::Setting;
use crate::features::describe::{guess_shape, SMALL_CASES};
use crate::features::probe::{InputSources, ProbeProgress, ProbeRequest, Prober};
use crate::interface::report::{Event, ProbeReport};
use crate::support::error::{fault, Result};

/// With a fixed seed, a second probe shows whether the first one's failure is mended.
pub const DEFAULT_SEED: u64 = 1;

pub struct ProbeCommand {
    pub target: Target,
    pub options: RunOptions,
    pub seed: Option<u64>,
    /// The settings to keep in `problem.toml`.
    pub to_save: Vec<Setting>,
}

impl ProbeCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = call.open_session()?;
        let context = Context::load(call)?;
        let reporter = call.reporter;
        let subject = Subject::one(&context, &self.target, Scope::WithAttempts)?;
        settings::save(&context, &subject, &self.to_save)?;
        let problem = load::for_search(&context, &subject)?;
        let solution = subject.solution()?;
        let sources = self.input_sources(&context, &subject, &problem)?;
        let judge = context.judge(&session, &self.options);
        let plan = &judge.plan_unjudged(&problem, &self.options.plan)?;

        let spare_folder = &load::spare_cases_folder(&context, &subject);
        let on_progress = &|step: ProbeProgress| reporter.report(Event::ProbeProgress(step));
        let request = ProbeRequest { plan, solution, sources, spare_folder, on_progress };
        let prober = match Prober::prepare(&judge, request) {
            Ok(prober) => prober,
            Err(halt) => return verdicts::report_halt(&context, &subject, &problem, halt),
        };
        let limits = judge.limits(plan, solution);
        reporter.report(Event::Probing { plan, solution, limits });
        let findings = &prober.run()?;

        let is_in_spare_folder =
            findings.failures.iter().any(|failure| failure.saved.input.starts_with(spare_folder));
        let other_cases = if is_in_spare_folder { Some(spare_folder.as_path()) } else { None };
        let follow_up = &follow_up::commands(&context, &subject, other_cases);
        let report = ProbeReport { plan, solution, limits, findings, follow_up };
        reporter.report(Event::Probed(&report));
        Ok(findings.verdict().status())
    }

    fn input_sources<'p>(
        &self,
        context: &Context,
        subject: &Subject,
        problem: &'p Problem,
    ) -> Result<InputSources<'p>> {
        let sources = InputSources {
            shape: problem.shape.as_ref(),
            generator: problem.generator.as_ref(),
            seed: self.seed.unwrap_or(DEFAULT_SEED),
        };
        if sources.shape.is_some() || sources.generator.is_some() {
            return Ok(sources);
        }
        let next_step = match guess_shape(problem, SMALL_CASES, None)? {
            Ok(guess) => {
                let keep = follow_up::keep_shape(context, subject, problem, &guess, "probe");
                format!("put the statement's limits into this guess, and run it:\n  {keep}")
            }
            Err(_) => {
                "describe the input, as in --shape 'n:1..2e5; a[n]:1..1e9' --save".to_string()
            }
        };
        Err(fault!(Usage, "there is no shape and no generator, so the limits are not known")
            .next_step(next_step))
    }
}
