//! The documents of `--json`. Fields may be added to them, but never changed or removed.

use std::time::Duration;

use crate::bench::Entrant;
use crate::error::shown;
use crate::formats::json::Json;
use crate::grade::{CaseResult, Halt, Outcome};
use crate::model::{Size, Status, Verdict};
use crate::stress::Findings;
use crate::verify::Verification;
use crate::workspace::{Case, Problem, Statement};

pub fn problems(each: impl IntoIterator<Item = Json>) -> Json {
    Json::object([("problems", each.into_iter().collect())])
}

/// For a command that could not start.
pub fn error(message: &str) -> Json {
    Json::object([("problems", Json::Array(Vec::new())), ("error", message.into())])
}

pub fn outcome(outcome: &Outcome) -> Json {
    Json::object([
        ("name", outcome.problem.as_str().into()),
        ("verdict", outcome.verdict().map(Verdict::code).into()),
        ("solution", outcome.solution.as_str().into()),
        ("message", outcome.halt.as_ref().map(Halt::message).unwrap_or_default().into()),
        ("cases", outcome.cases.iter().map(case).collect()),
    ])
}

fn case(case: &CaseResult) -> Json {
    Json::object([
        ("name", case.name.as_str().into()),
        ("verdict", case.verdict.code().into()),
        ("cpu_ms", milliseconds(case.usage.cpu)),
        ("wall_ms", milliseconds(case.usage.wall)),
        ("memory_kib", kib(case.usage.memory)),
        ("message", case.message.as_str().into()),
    ])
}

/// `statement` comes with whether the editorial is wanted.
pub fn problem(problem: &Problem, cases: &[Case], statement: Option<(&Statement, bool)>) -> Json {
    let settings = &problem.settings;
    let mut fields = vec![
        ("name", problem.name.as_str().into()),
        ("title", settings.title.as_deref().into()),
        ("url", settings.url.as_deref().into()),
        ("time_limit", settings.time_limit.as_secs_f64().into()),
        ("memory_limit", settings.memory_limit.mib().into()),
        ("interactive", Json::Flag(problem.is_interactive())),
        ("solution", problem.solution.as_deref().map(shown).into()),
        ("cases", cases.iter().map(|case| case.name.as_str().into()).collect()),
    ];
    if let Some((statement, with_editorial)) = statement {
        fields.push(("statement", statement.body.trim().into()));
        fields.extend(with_editorial.then(|| ("editorial", statement.editorial.trim().into())));
    }
    Json::object(fields)
}

pub fn unreadable_problem(name: &str, message: &str) -> Json {
    Json::object([("name", name.into()), ("error", message.into())])
}

pub fn stress(findings: &Findings, seed: u64, saved: Option<&Case>) -> Json {
    let failure = findings.failure.as_ref().zip(saved).map(|((failure, _), saved)| {
        Json::object([
            ("case", case(&CaseResult { name: saved.name.clone(), ..failure.result.clone() })),
            ("input", shown(&saved.input).into()),
            // As text, since a JSON number cannot hold every 64-bit seed.
            ("seed", failure.draw.seed.to_string().into()),
            ("size", f64::from(failure.draw.size).into()),
        ])
    });
    Json::object([
        ("seed", seed.to_string().into()),
        ("tried", findings.tally.tried.into()),
        ("checked", findings.tally.checked.into()),
        ("reference_too_slow_at", findings.tally.too_slow_at.map(f64::from).into()),
        ("failure", failure.into()),
    ])
}

pub fn verification(verification: &Verification) -> Json {
    let entries = verification.entries.iter().map(|entry| {
        Json::object([
            ("solution", entry.outcome.solution.as_str().into()),
            ("expected", entry.expected.folder().into()),
            ("verdict", entry.outcome.verdict().map(Verdict::code).into()),
            ("passed", Json::Flag(entry.complaint().is_none())),
            ("message", entry.complaint().map(|(_, text)| text).unwrap_or_default().into()),
            ("cases", entry.outcome.cases.iter().map(case).collect()),
        ])
    });
    let checks = verification.checks.iter().map(|check| {
        Json::object([
            ("passed", Json::Flag(check.passed)),
            ("message", check.text.as_str().into()),
        ])
    });
    Json::object([
        ("name", verification.problem.as_str().into()),
        ("passed", Json::Flag(verification.status() == Status::Passed)),
        (
            "time_limit_share",
            verification.slowest_accepted().map(|entry| entry.time_share()).into(),
        ),
        ("solutions", entries.collect()),
        ("checks", checks.collect()),
    ])
}

pub fn bench(problem: &str, entrants: &[Entrant]) -> Json {
    let fastest = entrants.first().and_then(|entrant| entrant.result.as_ref().ok());
    let solutions = entrants.iter().map(|entrant| {
        let mut fields = vec![("solution", entrant.label.as_str().into())];
        match &entrant.result {
            Err(failed) => fields.extend([
                ("verdict", failed.verdict.map(Verdict::code).into()),
                ("message", failed.message.as_str().into()),
            ]),
            Ok(timing) => fields.extend([
                (
                    "verdict",
                    if timing.unchecked { Verdict::Ran } else { Verdict::Accepted }.code().into(),
                ),
                ("median_ms", milliseconds(timing.median())),
                ("spread_ms", milliseconds(timing.spread())),
                ("memory_kib", kib(timing.memory)),
                ("ratio", fastest.map(|fastest| timing.ratio_to(fastest)).into()),
                ("rounds", timing.rounds.len().into()),
            ]),
        }
        Json::object(fields)
    });
    Json::object([("name", problem.into()), ("solutions", solutions.collect())])
}

fn milliseconds(time: Duration) -> Json {
    (time.as_micros() as f64 / 1000.0).into()
}

fn kib(size: Size) -> Json {
    (size.kib() as f64).into()
}
