//! `problem.yaml`: the problem's name, its type and its limits.

use std::fs;

use super::submissions::Filed;
use super::{Caveat, Exporter};
use crate::engine::grade::FilesByCase;
use crate::engine::problem::{Flow, Problem, Protocol};
use crate::support::disk::files;
use crate::support::error::{FileContext, Result};
use crate::support::formats::json::Json;
use crate::support::limits::Size;

/// The final name of this version is 2025-09, which problemtools does not take.
const VERSION: &str = "2023-07-draft";
/// With no stated limit, a solution may print this much here, or twice the answer if that is more.
const LEAST_OUTPUT: Size = Size::from_mib(64);
/// What a validator may write, besides the adapter's copy of the output.
const FEEDBACK_MIB: u64 = 8;
/// The format's usual limit on a submission's files.
const USUAL_CODE_KIB: usize = 128;

pub fn add(exporter: &mut Exporter, files: &FilesByCase, submissions: &[Filed]) -> Result<()> {
    let problem = exporter.problem;
    let title = problem.about.title.as_ref().unwrap_or(&problem.name);
    let mut lines = vec![
        format!("problem_format_version: {VERSION}"),
        format!("type: {}", problem_type(exporter)),
        format!("name: {}", quoted(title)),
        format!("uuid: {}", uuid(exporter, files)?),
    ];
    if let Some(url) = &problem.about.url {
        lines.push(format!("source:\n  name: {0}\n  url: {0}", quoted(url)));
    }
    lines.push("limits:".to_string());
    for limit in limits(exporter, files, submissions)? {
        lines.push(format!("  {limit}"));
    }
    exporter.contents.add_text("problem.yaml", &(lines.join("\n") + "\n"));
    add_dropped_settings(exporter);
    Ok(())
}

fn problem_type(exporter: &mut Exporter) -> String {
    let mut words = Vec::new();
    if exporter.layout.is_scored() {
        words.push("scoring");
    }
    if exporter.problem.flow.is_interactive() {
        words.push("interactive");
    }
    if passes(exporter.problem) > 1 {
        words.push("multi-pass");
    }
    match words[..] {
        [] => "pass-fail".to_string(),
        [only] => only.to_string(),
        _ => {
            exporter.caveats.push(Caveat::SeveralTypes);
            format!("[{}]", words.join(", "))
        }
    }
}

fn passes(problem: &Problem) -> usize {
    let helper = match &problem.flow {
        Flow::Interactive(interactor, _) => Some(interactor),
        flow => flow.checker(),
    };
    match helper {
        Some(helper) if helper.protocol == Protocol::Kattis => helper.passes,
        _ => 1,
    }
}

fn limits(exporter: &mut Exporter, files: &FilesByCase, filed: &[Filed]) -> Result<Vec<String>> {
    let problem = exporter.problem;
    let seconds = exporter.plan.time_limit().as_secs_f64();
    let mut limits = vec![format!("time_limit: {seconds}")];
    // The limit must be a multiple of the resolution.
    if seconds.fract() != 0.0 {
        limits.push(format!("time_resolution: {seconds}"));
    }
    // Here a submission only has to be on the right side of the limit, with no margin.
    limits.push("time_multipliers: {ac_to_time_limit: 1, time_limit_to_tle: 1}".to_string());

    let memory = whole_mebibytes(problem.limits.memory);
    if Size::from_mib(memory) != problem.limits.memory {
        exporter.caveats.push(Caveat::MemoryRoundedUp { mebibytes: memory });
    }
    limits.push(format!("memory: {memory}"));
    let output = whole_mebibytes(output_limit(problem, files)?);
    limits.push(format!("output: {output}"));
    limits.push(format!("validation_output: {}", output + FEEDBACK_MIB));
    if passes(problem) > 1 {
        limits.push(format!("validation_passes: {}", passes(problem)));
    }

    let size_of =
        |one: &Filed| exporter.contents.bytes_under(&format!("submissions/{}", one.label));
    let code_kib = filed.iter().map(size_of).max().unwrap_or(0).div_ceil(1024);
    if code_kib > USUAL_CODE_KIB {
        limits.push(format!("code: {code_kib}"));
    }
    Ok(limits)
}

fn output_limit(problem: &Problem, files: &FilesByCase) -> Result<Size> {
    if let Some(stated) = problem.limits.output {
        return Ok(stated);
    }
    let mut limit = LEAST_OUTPUT;
    for answer in files.values().filter_map(|case| case.answer.path()) {
        limit = limit.max(Size(2 * answer.metadata().reading(answer)?.len()));
    }
    Ok(limit)
}

fn whole_mebibytes(size: Size) -> u64 {
    size.0.div_ceil(Size::from_mib(1).0)
}

fn add_dropped_settings(exporter: &mut Exporter) {
    let problem = exporter.problem;
    let languages = exporter.judge.builder.languages;
    let mut factors = problem.limits.time_factors.clone();
    for extension in languages.extensions() {
        if let Ok(language) = languages.get(extension) {
            factors.entry(language.family().to_string()).or_insert(language.time_factor);
        }
    }
    for (extension, factor) in factors {
        if factor != 1.0 {
            exporter.caveats.push(Caveat::TimeFactorDropped { extension, factor });
        }
    }
}

/// A UUID of version 8, from the problem's names and its first input. So a problem that is exported
/// again keeps its UUID, and a judge can update its copy.
fn uuid(exporter: &Exporter, files: &FilesByCase) -> Result<String> {
    let problem = exporter.problem;
    let names = format!("{} {:?} {:?}", problem.name, problem.about.title, problem.about.url);
    let input = &files[&exporter.plan.cases[0]].input;
    let input = fs::read(input).reading(input)?;
    let high = format!("{:016x}", files::checksum(names.as_bytes()));
    let low = format!("{:016x}", files::checksum(input.iter().chain(names.as_bytes())));
    Ok(format!("{}-{}-8{}-8{}-{}", &high[..8], &high[8..12], &high[13..], &low[1..4], &low[4..]))
}

/// A string of JSON is also one of YAML.
fn quoted(text: &str) -> String {
    Json::from(text).to_string()
}
