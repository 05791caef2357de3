//! `dojang stress`

use std::time::{Duration, SystemTime};

use super::context::Context;
use super::judging::path_option;
use super::Options;
use crate::disk::files;
use crate::error::{fault, shown, Result};
use crate::grade::{Halt, Judge, Solution};
use crate::model::Status;
use crate::process::Session;
use crate::report::{json, stress as report, Console};
use crate::stress::{Plan, Stress, Trial};
use crate::workspace::{cases, Problem};

const DEFAULT_TIME: Duration = Duration::from_secs(10);

pub fn run(options: &Options, console: &Console) -> Result<Status> {
    let session = Session::open()?;
    let context = Context::load(options, console)?;
    let subject = context.subject()?;
    let problem = context.problem(&subject)?;
    let solution = context.solution(&problem)?;
    let judge = context.judge(&session);
    // Small, so that a generator can read every seed of the run with `atoi`.
    let fresh_seed =
        u64::from(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_micros());
    let plan = Plan {
        seed: options.seed.unwrap_or(fresh_seed),
        runs: options.runs,
        time: options.time.or(options.runs.is_none().then_some(DEFAULT_TIME)),
        max_size: options.max_size.unwrap_or(100),
    };
    let trial = match prepare(&judge, &problem, &solution, &plan) {
        Ok(trial) => trial,
        Err(halt) => return context.conclude_halted(&problem, &solution, halt),
    };
    let mut workers = judge.workers(usize::MAX)?;
    if problem.cases_folder.is_dir() {
        trial.vet_reference(&mut workers[0], &cases::find(&problem.cases_folder)?.all)?;
    }
    report::begin(console, &solution.label(), &trial, plan.seed);
    let stress = Stress { trial, plan, on_progress: &|stage| report::progress(console, stage) };
    let findings = stress.run(&mut workers)?;
    let saved = findings
        .failure
        .as_ref()
        .map(|(failure, _)| failure.save(&problem.cases_folder))
        .transpose()?;

    report::caveats(console, &findings.tally);
    if options.json {
        console.json(&json::stress(&findings, stress.plan.seed, saved.as_ref()));
    }
    let Some((failure, saved)) = findings.failure.as_ref().zip(saved) else {
        report::no_failure(console, &findings.tally);
        return Ok(Status::Passed);
    };
    let data = (subject.is_none() && options.data.is_none())
        .then(|| path_option("--data", &problem.cases_folder));
    report::failure(
        console,
        &findings.tally,
        failure,
        &saved,
        &context.command_to_repeat(&subject, &Vec::from_iter(data), &saved.name),
    );
    Ok(Status::Failed)
}

fn prepare(
    judge: &Judge,
    problem: &Problem,
    solution: &Solution,
    plan: &Plan,
) -> std::result::Result<Trial, Halt> {
    let generator = problem.generator.as_ref().ok_or_else(|| {
        fault!("there is no generator; write {}, which prints one input for `gen SEED SIZE`, or name one with --generator FILE", shown(&problem.folder.join("gen.*")))
    })?;
    let grader = judge.prepare(problem, solution, true)?;
    let is_own_reference = |reference: &std::path::PathBuf| {
        solution
            .source()
            .is_some_and(|source| files::is_same_file(source, &problem.folder.join(reference)))
    };
    if grader.reference.is_none()
        && problem.settings.reference.as_ref().is_some_and(is_own_reference)
        && grader.interactor.is_none()
    {
        return Err(fault!("the solution is its own reference, which would test nothing; name another with --reference FILE").into());
    }
    let validator = problem
        .validator
        .as_ref()
        .map(|source| judge.helper("validator", source, &problem.settings))
        .transpose()?;
    Ok(Trial::new(
        grader,
        judge.helper("generator", generator, &problem.settings)?,
        validator,
        plan.time,
    ))
}
