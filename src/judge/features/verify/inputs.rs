//! Checks that a problem's inputs are legal, and that its generator repeats itself.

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
use crate::support::disk::write::Draft;
use crate::support::disk::{files, text};
use crate::support::error::{Error, FileContext};
use crate::support::process::{in_order, Worker};

/// The sizes that the generator is tried at. Both ends are tried more than once, since that is
/// where generators break their bounds.
const SIZES: [u32; 12] = [1, 1, 1, 2, 3, 5, 10, 25, 50, 100, 100, 100];

/// A generator that is seeded by `time(0)` repeats itself until the next second begins.
const OVER_A_SECOND: Duration = Duration::from_millis(1100);

pub fn check(judge: &Judge, plan: &Plan, verification: &mut Verification) -> Result<(), Halt> {
    let problem = plan.problem;
    for validator in &problem.validators {
        if let Some(reason) = judge.reason_to_skip(problem, &validator.source) {
            let origin = validator.source.origin.clone();
            verification.skipped_validators.push(SkippedValidator { origin, reason });
        }
    }
    let validators = judge.build_validators(plan)?;
    if validators.is_empty() {
        verification.checks.push(ProblemCheck::NoValidator);
    } else {
        verification.checks.extend(check_cases(judge, plan, &validators)?);
    }
    if let Some(source) = &problem.generator {
        let generator = judge.build_tool(plan, Role::Generator, source)?;
        let mut worker = Worker::new(judge.builder.session)?;
        verification.checks.push(check_generator(&generator, &validators, &mut worker)?);
    }
    Ok(())
}

/// One check that passes, or else one that fails for each illegal case.
fn check_cases(
    judge: &Judge,
    plan: &Plan,
    validators: &Validators,
) -> Result<Vec<ProblemCheck>, Halt> {
    let files = judge.files(plan)?;
    let all_legal = vec![ProblemCheck::CasesAreLegal { count: plan.cases.len() }];
    if !judge.builder.rebuild
        && mark_of_legal_cases(plan, validators, &files)?.is_some_and(|mark| mark.exists())
    {
        return Ok(all_legal);
    }
    let illegal = illegal_cases(judge, plan, validators, &files)?;
    if !illegal.is_empty() {
        return Ok(illegal);
    }
    // The mark's name is worked out again, since the validators have now shown what they load.
    if let Some(mark) = mark_of_legal_cases(plan, validators, &files)? {
        Draft::of(&mark, b"").and_then(|draft| draft.replace(&mark)).map_err(cache::advise)?;
    }
    Ok(all_legal)
}

/// The file in the cache whose presence means that these validators accepted all of these inputs.
/// It is `None` if that is not to be remembered.
fn mark_of_legal_cases(
    plan: &Plan,
    validators: &Validators,
    files: &FilesByCase,
) -> Result<Option<PathBuf>, Error> {
    if !plan.problem.policy.caches_validation {
        return Ok(None);
    }
    let Some(fingerprint) = validators.fingerprint() else { return Ok(None) };
    let mut key = Digest::of(fingerprint);
    for (id, case) in plan.each_case() {
        let input = &files[&id].input;
        let size = input.metadata().reading(input)?.len();
        key = key.and((&case.arguments, input, size, files::modified(input)));
    }
    Ok(Some(cache::folder("legal")?.join(key.to_hex())))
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
    worker: &mut Worker,
) -> Result<ProblemCheck, Error> {
    let mut calls = Vec::new();
    for (seed, size) in (1..).zip(SIZES) {
        let words = [u32::to_string(&seed), size.to_string()];
        calls.push((words, worker.file(&format!("seed_{seed}.in"))));
    }
    let started = Instant::now();
    for (words, input) in &calls {
        generate(generator, worker, words, input)?;
        if let Some(reason) = validators.reason_to_reject(worker, input, &Arguments::default())? {
            return Ok(ProblemCheck::IllegalGeneratedInput { arguments: words.join(" "), reason });
        }
    }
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
