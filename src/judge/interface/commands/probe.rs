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
use crate::features::probe::{Curve, InputSources, ProbeProgress, ProbeRequest, Prober};
use crate::interface::report::{Event, ProbeReport};
use crate::support::error::{fault, Result};

/// With a fixed seed, a second probe shows whether the first one's failure is mended.
const DEFAULT_SEED: u64 = 1;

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
        let sources = input_sources(&problem, self.seed.unwrap_or(DEFAULT_SEED));
        if sources.shape.is_none() && sources.generator.is_none() {
            return Err(fault!(
                Usage,
                "there is no shape and no generator, so the limits are not known"
            )
            .next_step(how_to_get_shape(&context, &subject, &problem)?));
        }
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

        let saved = findings.failures.iter().map(|failure| &failure.saved.input);
        let follow_up = &follow_up::for_saved(&context, &subject, saved, spare_folder);
        let report = ProbeReport { plan, solution, limits, findings, follow_up };
        reporter.report(Event::Probed(&report));
        Ok(findings.verdict().status())
    }
}

/// Times a solution at rising sizes, for the page to plot. If the solution cannot be run, that is
/// reported, and there is no curve.
pub fn measure_curve(call: &Call, target: &Target) -> Result<Option<Curve>> {
    let session = call.open_session()?;
    let context = Context::load(call)?;
    let subject = Subject::one(&context, target, Scope::WithAttempts)?;
    let problem = load::for_search(&context, &subject)?;
    let options = RunOptions::default();
    let judge = context.judge(&session, &options);
    let request = ProbeRequest {
        plan: &judge.plan_unjudged(&problem, &options.plan)?,
        solution: subject.solution()?,
        sources: input_sources(&problem, DEFAULT_SEED),
        spare_folder: &load::spare_cases_folder(&context, &subject),
        on_progress: &|step: ProbeProgress| call.reporter.report(Event::ProbeProgress(step)),
    };
    match Curve::measure(&judge, request) {
        Ok(curve) => Ok(Some(curve)),
        Err(halt) => {
            verdicts::report_halt(&context, &subject, &problem, halt)?;
            Ok(None)
        }
    }
}

fn input_sources(problem: &Problem, seed: u64) -> InputSources<'_> {
    InputSources { shape: problem.shape.as_ref(), generator: problem.generator.as_ref(), seed }
}

fn how_to_get_shape(context: &Context, subject: &Subject, problem: &Problem) -> Result<String> {
    let Ok(guess) = guess_shape(problem, SMALL_CASES, None)? else {
        return Ok("describe the input, as in --shape 'n:1..2e5; a[n]:1..1e9' --save".to_string());
    };
    let keep = follow_up::keep_shape(context, subject, problem, &guess, "probe");
    Ok(format!("put the statement's limits into this guess, and run it:\n  {keep}"))
}
