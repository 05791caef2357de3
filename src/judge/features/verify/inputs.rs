//! Checks that a problem's inputs are legal, and that its generator repeats itself.

use std::ops::ControlFlow::{Break, Continue};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::Verification;
use crate::engine::build::Tool;
use crate::engine::data::{generate, Validation};
use crate::engine::grade::{Halt, Judge};
use crate::engine::problem::{Case, Problem};
use crate::support::disk::cache::{self, Digest};
use crate::support::disk::write::Draft;
use crate::support::disk::{files, text};
use crate::support::error::{shown, Result};
use crate::support::process::{cores_for, in_order, Worker};
use crate::support::words::count;

/// Both ends are tried more than once, since that is where generators break their bounds.
const SAMPLED_SIZES: [u32; 12] = [1, 1, 1, 2, 3, 5, 10, 25, 50, 100, 100, 100];

pub fn check(
    judge: &Judge,
    problem: &Problem,
    verification: &mut Verification,
) -> std::result::Result<(), Halt> {
    let (validation, skipped) = judge.validation(problem)?;
    verification.warnings.extend(skipped);
    if validation.is_empty() {
        verification.check(true, "there is no validator, so inputs went unchecked");
    } else {
        let inputs = judge.files(problem, None)?.into_iter().map(|files| files.input);
        let cases: Vec<_> = problem.listed_cases().zip(inputs).collect();
        let faults = illegal_cases(judge, problem, &validation, &cases)?;
        faults.iter().for_each(|fault| verification.check(false, fault));
        if faults.is_empty() {
            verification
                .check(true, &format!("the validator accepts {}", count(cases.len(), "case")));
        }
    }
    if let Some(source) = &problem.generator {
        let generator = judge.tool(crate::engine::build::Role::Generator, source, problem)?;
        let legal = if validation.is_empty() { "" } else { " and legal" };
        let all_well = format!("{} generated inputs are repeatable{legal}", SAMPLED_SIZES.len());
        let fault =
            generator_fault(&generator, &validation, &mut Worker::new(judge.builder.session)?)?;
        verification.check(fault.is_none(), &fault.unwrap_or(all_well));
    }
    Ok(())
}

/// A package's many inputs rarely change, so the cache remembers that they were all legal.
fn illegal_cases(
    judge: &Judge,
    problem: &Problem,
    validation: &Validation,
    cases: &[(&Case, PathBuf)],
) -> Result<Vec<String>> {
    let stamps = cases.iter().map(|(case, path)| {
        (
            &case.arguments,
            shown(path),
            files::modified(path),
            path.metadata().ok().map(|it| it.len()),
        )
    });
    let key =
        validation.fingerprint().map(|tools| Digest::of((tools, Vec::from_iter(stamps))).to_hex());
    let mark = key
        .filter(|_| problem.policy.caches_validation)
        .map(|key| cache::folder("legal").map(|it| it.join(key)))
        .transpose()?;
    let mut faults = Vec::new();
    if mark.as_ref().is_some_and(|mark| mark.exists()) && !judge.builder.rebuild {
        return Ok(faults);
    }
    let workers = (0..cores_for(cases.len())).map(|_| Worker::new(judge.builder.session));
    let error = in_order(
        &mut workers.collect::<Result<Vec<_>>>()?,
        0..cases.len(),
        |worker, index| validation.objection(worker, &cases[index].1, &cases[index].0.arguments),
        |index, objection| match objection {
            Ok(reason) => {
                let name = &cases[index].0.name;
                faults.extend(
                    reason.map(|it| format!("the validator rejects the case {name}: {it}")),
                );
                Continue(())
            }
            Err(error) => Break(error),
        },
    );
    error.map_or(Ok(()), Err)?;
    if let Some(mark) = mark.filter(|_| faults.is_empty()) {
        Draft::of(&mark, b"").and_then(|draft| draft.replace(&mark)).map_err(cache::advise)?;
    }
    Ok(faults)
}

fn generator_fault(
    generator: &Tool,
    validation: &Validation,
    worker: &mut Worker,
) -> Result<Option<String>> {
    let draws = (1..).zip(SAMPLED_SIZES).map(|(seed, size)| [seed, size].map(|it| it.to_string()));
    let started = Instant::now();
    for draw in draws.clone() {
        let (arguments, input) = (draw.join(" "), worker.file(&draw.join(" ")));
        generate(generator, worker, &draw, &input)?;
        if let Some(reason) = validation.objection(worker, &input, &Default::default())? {
            return Ok(Some(format!(
                "the validator rejects what the generator prints for `{arguments}`: {reason}"
            )));
        }
    }
    // A generator seeded by `time(0)` would seem to repeat within one second.
    let source = std::fs::read(&generator.origin).unwrap_or_default();
    if String::from_utf8_lossy(&source).to_lowercase().contains("time") {
        std::thread::sleep(Duration::from_millis(1100).saturating_sub(started.elapsed()));
    }
    for draw in draws {
        let (arguments, again) = (draw.join(" "), worker.file("again.in"));
        generate(generator, worker, &draw, &again)?;
        if !text::are_same(&worker.file(&arguments), &again)? {
            return Ok(Some(format!("the generator does not repeat itself for `{arguments}`; seed it from its first argument alone")));
        }
    }
    Ok(None)
}
