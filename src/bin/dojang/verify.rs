//! Checks that a problem's solutions earn the verdicts they are filed under, and its files are sound.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::error::{shown, Error, Result};
use crate::grade::{Halt, Helper, Judge, Outcome, Solution, Worker};
use crate::model::{Status, Verdict};
use crate::stress::{generate, Draw};
use crate::words::count;
use crate::workspace::{Case, Expected, Problem};

/// Both ends are tried more than once, since that is where generators break their bounds.
const SAMPLED_SIZES: [u32; 12] = [1, 1, 1, 2, 3, 5, 10, 25, 50, 100, 100, 100];

#[derive(Default)]
pub struct Verification {
    pub problem: String,
    pub cases: Vec<String>,
    pub entries: Vec<Entry>,
    pub checks: Vec<Check>,
}

/// One solution's results.
pub struct Entry {
    /// Its path inside `submissions/`, or else in the workspace.
    pub label: String,
    pub expected: Expected,
    pub outcome: Outcome,
    pub time_limit: Duration,
}

/// A finding about the problem's own files.
pub struct Check {
    pub passed: bool,
    pub text: String,
}

pub fn verify(judge: &Judge, problem: &Problem, cases: &[Case]) -> Result<Verification> {
    let own = problem.solution.as_deref().map(|source| (Expected::Accepted, source.to_path_buf()));
    let mut entries = Vec::new();
    for (expected, source) in
        own.into_iter().chain(problem.submissions(&judge.builder.languages.extensions())?)
    {
        let label =
            shown(source.strip_prefix(problem.folder.join("submissions")).unwrap_or(&source));
        let solution = Solution::Source(source);
        let outcome = judge.test(problem, &solution, cases, &|_| {})?;
        entries.push(Entry {
            label,
            expected,
            outcome,
            time_limit: judge.limits(&problem.settings, &solution).cpu,
        });
    }
    let mut checks = Vec::new();
    if entries.is_empty() {
        checks.push(Check {
            passed: false,
            text: "nothing was judged: there is no solution, and none under submissions/".into(),
        });
    }
    match check_inputs(judge, problem, cases, &mut checks) {
        Err(Halt::Error(Error::Cancelled)) => return Err(Error::Cancelled),
        Err(halt) => checks.push(Check { passed: false, text: halt.message() }),
        Ok(()) => {}
    }
    Ok(Verification {
        problem: problem.name.clone(),
        cases: cases.iter().map(|case| case.name.clone()).collect(),
        entries,
        checks,
    })
}

fn check_inputs(
    judge: &Judge,
    problem: &Problem,
    cases: &[Case],
    checks: &mut Vec<Check>,
) -> std::result::Result<(), Halt> {
    let helper = |role, source: &Option<PathBuf>| {
        source.as_ref().map(|source| judge.helper(role, source, &problem.settings)).transpose()
    };
    let (validator, generator) =
        (helper("validator", &problem.validator)?, helper("generator", &problem.generator)?);
    let worker = &mut Worker::new(judge.builder.session)?;
    let mut conclude = |faults: Vec<String>, all_well: String| {
        checks.extend(faults.is_empty().then_some(Check { passed: true, text: all_well }));
        checks.extend(faults.into_iter().map(|text| Check { passed: false, text }));
    };
    let mut faults = Vec::new();
    for case in cases {
        faults.extend(
            objection(validator.as_ref(), worker, &case.input)?
                .map(|reason| format!("the validator rejects the case {}: {reason}", case.name)),
        );
    }
    match validator {
        Some(_) => {
            conclude(faults, format!("the validator accepts {}", count(cases.len(), "case")))
        }
        None => conclude(faults, "there is no validator, so inputs went unchecked".into()),
    }
    if let Some(generator) = generator {
        let legal = if validator.is_some() { " and legal" } else { "" };
        let fault = generator_fault(&generator, validator.as_ref(), worker)?;
        conclude(
            fault.into_iter().collect(),
            format!("{} generated inputs are repeatable{legal}", SAMPLED_SIZES.len()),
        );
    }
    Ok(())
}

fn generator_fault(
    generator: &Helper,
    validator: Option<&Helper>,
    worker: &mut Worker,
) -> Result<Option<String>> {
    let draws = (1..)
        .zip(SAMPLED_SIZES)
        .map(|(seed, size)| (Draw { seed, size }, format!("{seed} {size}")));
    let again = worker.file("again.in");
    let started = std::time::Instant::now();
    for (draw, arguments) in draws.clone() {
        let input = worker.file(&arguments);
        generate(generator, worker, draw, &input)?;
        if let Some(reason) = objection(validator, worker, &input)? {
            return Ok(Some(format!(
                "the validator rejects what the generator prints for `{arguments}`: {reason}"
            )));
        }
    }
    // A generator seeded by `time(0)` would seem to repeat within one second.
    if std::fs::read(&generator.source)
        .is_ok_and(|source| String::from_utf8_lossy(&source).to_lowercase().contains("time"))
    {
        std::thread::sleep(Duration::from_millis(1100).saturating_sub(started.elapsed()));
    }
    for (draw, arguments) in draws {
        generate(generator, worker, draw, &again)?;
        if !crate::disk::text::are_same(&worker.file(&arguments), &again)? {
            return Ok(Some(format!("the generator does not repeat itself for `{arguments}`; seed it from its first argument alone")));
        }
    }
    Ok(None)
}

fn objection(
    validator: Option<&Helper>,
    worker: &mut Worker,
    input: &Path,
) -> Result<Option<String>> {
    validator.map_or(Ok(None), |validator| validator.objection(worker, input))
}

impl Entry {
    /// Why it does not belong in its folder. It must earn that verdict once, and otherwise only AC.
    pub fn complaint(&self) -> Option<(Status, String)> {
        let Outcome { halt, cases, .. } = &self.outcome;
        let failures = || cases.iter().filter(|case| case.verdict.is_failure());
        let stray = failures()
            .filter(|case| Expected::of(case.verdict) != Some(self.expected))
            .min_by_key(|case| case.verdict != Verdict::JudgeError);
        if let Some(halt) = halt {
            let code =
                halt.verdict().map_or(String::new(), |verdict| format!("{}: ", verdict.code()));
            Some((halt.status(), format!("{code}{}", halt.message())))
        } else if let Some(case) = stray {
            let text = format!(
                "{} on {} is not {}: {}",
                case.verdict.code(),
                case.name,
                self.expected.folder(),
                case.message
            );
            Some((case.verdict.status(), text))
        } else if self.outcome.verdict() == Some(Verdict::Ran) {
            Some((Status::Fault, "nothing was judged: no case has an answer, and there is no other solution to give one".into()))
        } else if self.expected != Expected::Accepted && failures().next().is_none() {
            Some((Status::Failed, "it passes every case, so the cases are weak; `dojang stress` can find one that it fails".into()))
        } else {
            None
        }
    }

    /// The share of its time limit that its slowest case used.
    pub fn time_share(&self) -> f64 {
        self.outcome.peak().cpu.as_secs_f64() / self.time_limit.as_secs_f64()
    }
}

impl Verification {
    /// A problem that could not even be read.
    pub fn unreadable(problem: &str, error: &Error) -> Verification {
        Verification {
            problem: problem.to_string(),
            checks: vec![Check { passed: false, text: error.to_string() }],
            ..Verification::default()
        }
    }

    pub fn status(&self) -> Status {
        let of_entries = self.entries.iter().filter_map(|entry| Some(entry.complaint()?.0));
        let of_checks = self.checks.iter().filter(|check| !check.passed).map(|_| Status::Fault);
        of_entries.chain(of_checks).max().unwrap_or(Status::Passed)
    }

    pub fn slowest_accepted(&self) -> Option<&Entry> {
        let accepted = self.entries.iter().filter(|entry| {
            entry.expected == Expected::Accepted && !entry.outcome.cases.is_empty()
        });
        accepted.max_by(|a, b| a.time_share().total_cmp(&b.time_share()))
    }
}
