//! The JSON for outcomes and cases, which the documents of several commands contain.

use std::time::Duration;

use super::Fields;
use crate::engine::grade::{CaseResult, FailingTest, GroupResult, Outcome, SpokenLine};
use crate::engine::verdict::Verdict;
use crate::interface::report::{case_message, error, hint};
use crate::support::formats::json::Json;
use crate::support::limits::Size;

/// The input, answer and output of a single failing test are each cut to this many characters.
const LONGEST_TEST_TEXT: usize = 65_535;

/// `texts` holds the fields that `--verbose` adds to each case, in order. Without `--verbose` it is
/// empty.
pub fn outcome(outcome: &Outcome, texts: Vec<Fields>) -> Fields {
    let message = match &outcome.halt {
        Some(halt) => error::halt_message(halt),
        None => outcome.missing_cases.clone().unwrap_or_default(),
    };
    let mut texts = texts.into_iter();
    let mut cases = Vec::new();
    for result in &outcome.cases {
        let mut fields = case_fields(result);
        fields.extend(texts.next().unwrap_or_default());
        cases.push(Json::object(fields));
    }
    let mut fields = vec![
        ("name", outcome.problem.as_str().into()),
        ("verdict", verdict(outcome.verdict())),
        ("solution", outcome.solution.as_str().into()),
        ("message", message.into()),
        ("cases", Json::Array(cases)),
    ];
    if let Some(found) = &outcome.hint {
        fields.push(("hint", hint::sentence(found).into()));
    }
    fields.extend(score(outcome));
    fields
}

/// There are no fields unless the problem is scored.
pub fn score(outcome: &Outcome) -> Fields {
    let Some(score) = &outcome.score else { return Vec::new() };
    let mut groups = Vec::new();
    for group in score.leaves() {
        let mut fields =
            vec![("name", group.name.as_str().into()), ("verdict", verdict(group.verdict))];
        fields.extend(points(group));
        groups.push(Json::object(fields));
    }
    let mut fields = points(&score.total);
    fields.push(("groups", Json::Array(groups)));
    fields
}

fn points(group: &GroupResult) -> Fields {
    // Rounding turns a sum such as 99.99999999999999 into 100. Adding 0 turns -0 into 0.
    let rounded = (group.score * 1e9).round() / 1e9 + 0.0;
    vec![("score", rounded.into()), ("max_score", group.max_score.into())]
}

pub fn case(case: &CaseResult) -> Json {
    Json::object(case_fields(case))
}

fn case_fields(case: &CaseResult) -> Fields {
    let mut fields = run_fields(case, &case.name, &case.message);
    if let Some(found) = &case.hint {
        fields.push(("hint", hint::sentence(found).into()));
    }
    if let Some(test) = case.detail.as_ref().and_then(|detail| detail.failing_test.as_ref()) {
        fields.push(("test", failing_test(test)));
    }
    fields
}

/// The fields that every case starts with.
pub fn run_fields(run: &CaseResult, name: &str, message: &str) -> Fields {
    vec![
        ("name", name.into()),
        ("verdict", run.verdict.code().into()),
        ("cpu_ms", milliseconds(run.usage.cpu)),
        ("wall_ms", milliseconds(run.usage.wall)),
        ("memory_kib", kib(run.usage.memory)),
        ("message", message.into()),
    ]
}

fn failing_test(test: &FailingTest) -> Json {
    let start_of =
        |text: &str| Json::from(text.chars().take(LONGEST_TEST_TEXT).collect::<String>());
    Json::object([
        ("number", test.number.into()),
        ("fails_alone", Json::Flag(test.fails_alone)),
        ("input", start_of(&test.input)),
        ("answer", start_of(&test.answer)),
        ("output", start_of(&test.output)),
    ])
}

/// The fields that `--verbose` adds to a case.
pub fn texts(case: &CaseResult) -> Fields {
    let Some(detail) = &case.detail else { return Vec::new() };
    let mut fields = Vec::new();
    let mut is_truncated = false;
    for (title, text) in detail.texts.titled() {
        fields.push((title, lossy_text(text.shown())));
        is_truncated |= text.is_shown_in_part();
    }
    fields.push(("stderr", lossy_text(&detail.stderr)));
    fields.push(("truncated", Json::Flag(is_truncated)));
    if !detail.conversation.is_empty() {
        fields.push(("conversation", detail.conversation.iter().map(spoken_line).collect()));
    }
    fields
}

fn spoken_line(line: &SpokenLine) -> Json {
    let speaker = case_message::speaker_name(line.speaker);
    Json::object([("from", speaker.into()), ("text", lossy_text(&line.text))])
}

fn lossy_text(bytes: &[u8]) -> Json {
    String::from_utf8_lossy(bytes).into_owned().into()
}

/// The verdict's code, or `null`.
pub fn verdict(verdict: Option<Verdict>) -> Json {
    verdict.map(Verdict::code).into()
}

pub fn milliseconds(time: Duration) -> Json {
    (time.as_micros() as f64 / 1000.0).into()
}

pub fn kib(size: Size) -> Json {
    (size.kib() as f64).into()
}
