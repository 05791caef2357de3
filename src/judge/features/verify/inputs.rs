//! Checks that a problem's inputs are legal, and that its generator prints the same input each time
//! that it is given the same arguments.

use std::ops::ControlFlow::{Break, Continue};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, thread};

use super::{ProblemCheck, SkippedValidator, Verification};
use crate::engine::build::{Role, Tool};
use crate::engine::data::{generate, Validators};
use crate::engine::grade::{FilesByCase, Halt, Judge, Plan};
use crate::engine::problem::Arguments;
use crate::support::disk::cache::{self, Digest};
use crate::support::disk::text;
use crate::support::disk::write::Draft;
use crate::support::error::Error;
use crate::support::process::{in_order, Worker};

/// The sizes that the generator is tried at. The smallest and the largest are tried more than once,
/// since that is where a generator most often breaks the problem's constraints.
const SIZES: [u32; 12] = [1, 1, 1, 2, 3, 5, 10, 25, 50, 100, 100, 100];

/// The time between two runs with the same arguments. A generator that is seeded by `time(0)`
/// prints the same input until the next second begins, and would otherwise seem repeatable.
const OVER_A_SECOND: Duration = Duration::from_millis(1100);

/// Adds the findings about the cases and about the generator to `verification`.
pub fn check(judge: &Judge, plan: &Plan, verification: &mut Verification) -> Result<(), Halt> {
    let problem = plan.problem;
    for validator in &problem.validators {
        if let Some(reason) = judge.reason_to_skip(problem, &validator.source) {
            let origin = validator.source.origin.clone();
            verification.skipped_validators.push(SkippedValidator { origin, reason });
        }
    }
    let validators = Validators { shape: problem.shape.clone(), ..judge.build_validators(plan)? };
    if validators.is_empty() {
        verification.checks.push(ProblemCheck::NoValidator);
    } else {
        verification.checks.extend(check_cases(judge, plan, &validators)?);
    }
    if let Some(source) = &problem.generator {
        let generator = judge.build_tool(plan, Role::Generator, source)?;
        let mut worker = Worker::new(judge.builder.session)?;
        let arguments = problem.case_for_new_inputs().arguments;
        let check = check_generator(&generator, &validators, &arguments, &mut worker)?;
        verification.checks.push(check);
    }
    Ok(())
}

/// Gives one check that passes if all the cases are legal, or else one that fails for each illegal
/// case.
///
/// A package's validators are not run again while nothing changes. An empty file in the cache, the
/// marker, records that they accepted every input.
fn check_cases(
    judge: &Judge,
    plan: &Plan,
    validators: &Validators,
) -> Result<Vec<ProblemCheck>, Halt> {
    let files = judge.files(plan)?;
    let all_legal = vec![ProblemCheck::CasesAreLegal { count: plan.cases.len() }];
    // A shape alone is quicker to check than the marker is.
    if !plan.problem.policy.caches_validation || validators.programs.is_empty() {
        let illegal = illegal_cases(judge, plan, validators, &files)?;
        return Ok(if illegal.is_empty() { all_legal } else { illegal });
    }

    let data_digest = digest_of_data(plan, validators, &files);
    let is_known_legal = marker_path(validators, &data_digest)?.is_some_and(|path| path.exists());
    if is_known_legal && !judge.builder.rebuild {
        return Ok(all_legal);
    }
    let illegal = illegal_cases(judge, plan, validators, &files)?;
    if !illegal.is_empty() {
        return Ok(illegal);
    }
    // If a file was saved meanwhile, we cannot tell which version of it the validators accepted.
    if digest_of_data(plan, validators, &files) == data_digest {
        write_marker(validators, &data_digest)?;
    }
    Ok(all_legal)
}

/// A digest of all that the validators are given: the inputs, the arguments, and the files that the
/// arguments name.
fn digest_of_data(plan: &Plan, validators: &Validators, files: &FilesByCase) -> String {
    let mut digest = Digest::of(());
    for (id, case) in plan.each_case() {
        digest = digest.and(&case.arguments);
        digest = digest.and(validators.fingerprint_of_data(&files[&id].input, &case.arguments));
    }
    digest.to_hex()
}

/// The marker's place in the cache. `None` if we cannot tell which code the validators run.
///
/// The path depends on the modules that the validators are known to load, so it may change once
/// they have run.
fn marker_path(validators: &Validators, data_digest: &str) -> Result<Option<PathBuf>, Error> {
    let Some(code_fingerprint) = validators.fingerprint() else { return Ok(None) };
    let key = Digest::of(code_fingerprint).and(data_digest);
    Ok(Some(cache::folder("legal")?.join(key.to_hex())))
}

fn write_marker(validators: &Validators, data_digest: &str) -> Result<(), Error> {
    let Some(path) = marker_path(validators, data_digest)? else { return Ok(()) };
    Draft::of(&path, b"").and_then(|draft| draft.replace(&path)).map_err(cache::advise)
}

fn illegal_cases(
    judge: &Judge,
    plan: &Plan,
    validators: &Validators,
    files: &FilesByCase,
) -> Result<Vec<ProblemCheck>, Error> {
    let validate = |worker: &mut Worker, index: usize| {
        let id = plan.cases[index];
        validators.reason_to_reject(worker, &files[&id].input, &plan.problem.cases[id].arguments)
    };
    let mut illegal = Vec::new();
    let mut workers = judge.workers_on_all_cores(plan.cases.len())?;
    let error = in_order(&mut workers, 0..plan.cases.len(), validate, |index, rejection| {
        match rejection {
            Err(error) => return Break(error),
            Ok(Some(reason)) => {
                let name = plan.problem.cases[plan.cases[index]].name.clone();
                illegal.push(ProblemCheck::IllegalCase { name, reason });
            }
            Ok(None) => {}
        }
        Continue(())
    });
    match error {
        Some(error) => Err(error),
        None => Ok(illegal),
    }
}

/// Generates each input twice. The first copy must be legal, and the second the same as the first.
fn check_generator(
    generator: &Tool,
    validators: &Validators,
    case_arguments: &Arguments,
    worker: &mut Worker,
) -> Result<ProblemCheck, Error> {
    let mut calls = Vec::new();
    for (seed, size) in (1_u32..).zip(SIZES) {
        let words = [seed.to_string(), size.to_string()];
        calls.push((words, worker.file(&format!("seed_{seed}.in"))));
    }
    let started = Instant::now();
    for (words, input) in &calls {
        generate(generator, worker, words, input)?;
        if let Some(reason) = validators.reason_to_reject(worker, input, case_arguments)? {
            return Ok(ProblemCheck::IllegalGeneratedInput { arguments: words.join(" "), reason });
        }
    }
    // The wait is costly, so it is only for a generator whose source seems to use the clock.
    let source = fs::read(&generator.origin).unwrap_or_default();
    if String::from_utf8_lossy(&source).to_lowercase().contains("time") {
        thread::sleep(OVER_A_SECOND.saturating_sub(started.elapsed()));
    }
    let second_copy = worker.file("again.in");
    for (words, input) in &calls {
        generate(generator, worker, words, &second_copy)?;
        if !text::are_same(input, &second_copy)? {
            return Ok(ProblemCheck::GeneratorDoesNotRepeat { arguments: words.join(" ") });
        }
    }
    Ok(ProblemCheck::GeneratorIsSound {
        inputs: SIZES.len(),
        were_validated: !validators.is_empty(),
    })
}
