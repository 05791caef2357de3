//! The documents of `--json`. Fields may be added to them, but never changed or removed.

use std::path::Path;
use std::time::Duration;

use super::{units, Listing, Saved};
use crate::engine::grade::{CaseResult, GroupResult, Halt, Outcome, Speaker};
use crate::engine::package::Statement;
use crate::engine::problem::{Check, Flow, Problem};
use crate::engine::verdict::{Status, Verdict};
use crate::features::bench::Entrant;
use crate::features::stress::Findings;
use crate::features::verify::Verification;
use crate::support::error::shown;
use crate::support::formats::json::Json;
use crate::support::limits::Size;

pub type Fields = Vec<(&'static str, Json)>;

pub fn problems(each: impl IntoIterator<Item = Json>) -> Json {
    Json::object([("problems", each.into_iter().collect())])
}

/// For a command that could not start.
pub fn error(message: &str) -> Json {
    Json::object([("problems", Json::Array(Vec::new())), ("error", message.into())])
}

/// What a package is judged by.
pub fn rules(problem: &Problem) -> Fields {
    let Some(format) = problem.about.format else { return Vec::new() };
    let checker = match &problem.flow {
        Flow::Batch(_, Check::Compare(comparison)) => Some(units::comparison(*comparison)),
        Flow::Batch(_, Check::Program(helper)) | Flow::Interactive(helper, _) => {
            Some(shown(&helper.source.origin))
        }
        Flow::LacksInteractor => None,
    };
    [("format", format.into()), ("checker", checker.into())]
        .into_iter()
        .chain(limits(problem))
        .collect()
}

fn limits(problem: &Problem) -> [(&'static str, Json); 2] {
    let time = problem.limits.time.known().map(|time| time.as_secs_f64());
    [("time_limit", time.into()), ("memory_limit", problem.limits.memory.mib().into())]
}

pub fn outcome(outcome: &Outcome, rules: Fields, texts: Vec<Fields>) -> Json {
    let mut texts = texts.into_iter();
    let message = outcome.halt.as_ref().map(Halt::message).or(outcome.missing_cases.clone());
    let fields = [
        ("name", outcome.problem.as_str().into()),
        ("verdict", outcome.verdict().map(Verdict::code).into()),
        ("solution", outcome.solution.as_str().into()),
        ("message", message.unwrap_or_default().into()),
        (
            "cases",
            outcome
                .cases
                .iter()
                .map(|it| case_with(it, texts.next().unwrap_or_default()))
                .collect(),
        ),
    ];
    let hint = outcome.hint.as_deref().map(|hint| ("hint", hint.into()));
    Json::object(fields.into_iter().chain(hint).chain(score(outcome)).chain(rules))
}

fn score(outcome: &Outcome) -> Fields {
    let Some(score) = &outcome.score else { return Vec::new() };
    // Thirds that add up to 99.99999999999999 are 100.
    let points = |it: &GroupResult| {
        vec![
            ("score", ((it.score * 1e9).round() / 1e9 + 0.0).into()),
            ("max_score", it.max_score.into()),
        ]
    };
    let group = |it: &GroupResult| {
        let fields = vec![
            ("name", it.name.as_str().into()),
            ("verdict", it.verdict.map(Verdict::code).into()),
        ];
        Json::object([fields, points(it)].concat())
    };
    [
        points(&score.total),
        vec![("groups", score.groups.iter().filter(|it| it.is_leaf).map(group).collect())],
    ]
    .concat()
}

fn case(case: &CaseResult) -> Json {
    case_with(case, Vec::new())
}

fn case_with(case: &CaseResult, more: Fields) -> Json {
    let fields = [
        ("name", case.name.as_str().into()),
        ("verdict", case.verdict.code().into()),
        ("cpu_ms", milliseconds(case.usage.cpu)),
        ("wall_ms", milliseconds(case.usage.wall)),
        ("memory_kib", kib(case.usage.memory)),
        ("message", case.message.as_str().into()),
    ];
    let hint = case.hint.as_deref().map(|hint| ("hint", hint.into()));
    let test = case.detail.as_ref().and_then(|detail| detail.lone_test.as_ref()).map(|test| {
        let texts = [("input", &test.input), ("answer", &test.answer), ("output", &test.output)];
        let facts = [("number", test.number.into()), ("fails_alone", Json::Flag(test.fails_alone))];
        (
            "test",
            Json::object(
                facts
                    .into_iter()
                    .chain(texts.map(|(name, text)| (name, format!("{text:.65535}").into()))),
            ),
        )
    });
    Json::object(fields.into_iter().chain(hint).chain(test).chain(more))
}

/// What `--verbose` adds to a case.
pub fn texts(case: &CaseResult) -> Fields {
    let Some(detail) = &case.detail else { return Vec::new() };
    let text = |bytes: &[u8]| Json::from(String::from_utf8_lossy(bytes).into_owned());
    let mut fields =
        Vec::from_iter(detail.texts.titled().map(|(title, it)| (title, text(it.shown().0))));
    let spoken = |(speaker, line): &(Speaker, Vec<u8>)| {
        Json::object([
            ("from", if *speaker == Speaker::Solution { "solution" } else { "interactor" }.into()),
            ("text", text(line)),
        ])
    };
    fields.push(("stderr", text(&detail.stderr)));
    fields.push(("truncated", Json::Flag(detail.texts.titled().any(|(_, it)| it.shown().1))));
    fields.extend(
        (!detail.conversation.is_empty())
            .then(|| ("conversation", detail.conversation.iter().map(spoken).collect())),
    );
    fields
}

/// `statement` comes with whether the editorial is wanted.
pub fn problem(
    problem: &Problem,
    solution: Option<&Path>,
    statement: Option<(&Statement, bool)>,
) -> Json {
    let mut fields = vec![
        ("name", problem.name.as_str().into()),
        ("title", problem.about.title.as_deref().into()),
        ("url", problem.about.url.as_deref().into()),
    ];
    fields.extend(limits(problem));
    fields.extend([
        ("interactive", Json::Flag(problem.flow.is_interactive())),
        ("solution", solution.map(shown).into()),
        ("cases", problem.listed_cases().map(|case| case.name.as_str().into()).collect()),
    ]);
    fields.extend(problem.about.format.map(|format| ("format", format.into())));
    if let Some((statement, with_editorial)) = statement {
        fields.push(("statement", statement.body.trim().into()));
        fields.extend(with_editorial.then(|| ("editorial", statement.editorial.trim().into())));
    }
    Json::object(fields)
}

pub fn listing((name, listing): &(String, Listing)) -> Json {
    match listing {
        Ok((loaded, solution)) => problem(loaded, solution.as_deref(), None),
        Err(error) => {
            Json::object([("name", name.as_str().into()), ("error", error.to_string().into())])
        }
    }
}

pub fn stress(findings: &Findings, seed: u64, saved: Option<Saved>) -> Json {
    let failure = findings.failure.as_ref().zip(saved).map(
        |((failure, _), Saved { case: saved, lone, .. })| {
            Json::object([
                ("case", case(&failure.result.renamed(&saved.name))),
                ("input", shown(&saved.input).into()),
                ("test_input", lone.map(|case| shown(&case.input)).into()),
                // As text, since a JSON number cannot hold every 64-bit seed.
                ("seed", failure.draw.seed.to_string().into()),
                ("size", f64::from(failure.draw.size).into()),
            ])
        },
    );
    Json::object([
        ("seed", seed.to_string().into()),
        ("tried", findings.tally.tried.into()),
        ("checked", findings.tally.checked.into()),
        ("reference_too_slow_at", findings.tally.too_slow_at.map(f64::from).into()),
        ("failure", failure.into()),
    ])
}

pub fn verification(verification: &Verification, problem: Option<&Problem>) -> Json {
    let entries = verification.entries.iter().map(|entry| {
        let skipped = entry.skipped().map(|reason| format!("skipped: {reason}"));
        let message = entry.complaint.as_ref().map(|(_, text)| text.clone()).or(skipped);
        let fields = [
            ("solution", entry.outcome.solution.as_str().into()),
            ("expected", entry.submission.filed_as.as_str().into()),
            ("verdict", entry.outcome.verdict().map(Verdict::code).into()),
            ("passed", Json::Flag(entry.complaint.is_none())),
            ("message", message.unwrap_or_default().into()),
            ("cases", entry.outcome.cases.iter().map(case).collect()),
        ];
        let skipped = entry.skipped().map(|_| ("skipped", Json::Flag(true)));
        Json::object(fields.into_iter().chain(score(&entry.outcome)).chain(skipped))
    });
    let checks = verification.checks.iter().map(|check| {
        Json::object([
            ("passed", Json::Flag(check.passed)),
            ("message", check.text.as_str().into()),
        ])
    });
    let fields = [
        ("name", verification.problem.as_str().into()),
        ("passed", Json::Flag(verification.status() == Status::Passed)),
        (
            "time_limit_share",
            verification.slowest_accepted().map(|entry| entry.time_share()).into(),
        ),
        ("solutions", entries.collect()),
        ("checks", checks.collect()),
        ("warnings", verification.warnings.iter().map(|text| text.as_str().into()).collect()),
    ];
    Json::object(fields.into_iter().chain(problem.map(rules).unwrap_or_default()))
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
