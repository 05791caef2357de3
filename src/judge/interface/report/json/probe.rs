//! The JSON of `dojang probe`. It has the fields of `dojang test`, with a case for each stage.

use super::{documents, results};
use crate::features::probe::{BuildKind, Growth, Row, Skip};
use crate::interface::report::{probe, ProbeReport};
use crate::support::error::shown;
use crate::support::formats::json::Json;

pub fn document(report: &ProbeReport) -> Json {
    let findings = report.findings;
    let slowest = findings.slowest();
    let largest = findings.largest_in_memory();
    let mut fields = vec![
        ("name", report.plan.problem.name.as_str().into()),
        ("verdict", findings.verdict().code().into()),
        ("solution", report.solution.label().into()),
        ("message", probe::summary(findings).into()),
        ("cases", (0..findings.rows.len()).map(|index| case(report, index)).collect()),
        ("skipped", findings.skipped.iter().map(skip).collect()),
        ("time_limit_share", slowest.map(|row| report.time_share(row)).into()),
        ("slowest_case", slowest.map(name).into()),
        ("memory_limit_share", largest.map(|row| report.memory_share(row)).into()),
        ("most_memory_case", largest.map(name).into()),
        ("growth", findings.growth.as_ref().map(growth).into()),
        ("notes", probe::notes(findings).into_iter().map(Json::from).collect()),
    ];
    fields.extend(documents::rules(report.plan));
    Json::object(fields)
}

fn case(report: &ProbeReport, index: usize) -> Json {
    let findings = report.findings;
    let row = &findings.rows[index];
    let mut fields = results::run_fields(&row.result, &name(row), &probe::remark(row));
    fields.push(("checked_build", Json::Flag(row.build == BuildKind::Checked)));
    if row.result.verdict.is_failure() {
        fields.push(("hint", probe::hint_sentence(findings, row).into()));
    }
    if let Some(failure) = findings.failures.iter().find(|failure| failure.row_index == index) {
        fields.push(("saved", shown(&failure.saved.input).into()));
        fields.push(("repeat", report.repeat_command(failure).into()));
    }
    Json::object(fields)
}

fn name(row: &Row) -> String {
    probe::name(row.stage, row.build)
}

fn skip(skip: &Skip) -> Json {
    Json::object([
        ("name", skip.stage.name().into()),
        ("message", probe::skip_message(skip).into()),
    ])
}

fn growth(growth: &Growth) -> Json {
    Json::object([
        ("exponent", growth.exponent.into()),
        ("seconds_at_limit", growth.seconds_at_the_limit.into()),
        ("message", probe::growth_sentence(growth).into()),
    ])
}
