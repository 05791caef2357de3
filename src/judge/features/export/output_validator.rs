//! The folder `output_validator/`: the problem's comparison, or its checker and its interactor.

use super::program::{cause_of, PackedProgram};
use super::scripts::{self, filled, quoted, ScriptedFolder};
use super::{refusal, Caveat, Exporter};
use crate::engine::problem::{Case, Check, Comparison, Flow, Helper, Mode, Problem, Protocol};
use crate::support::disk::text;
use crate::support::error::{fault, shown, Error, Result};

const COMPARE: &str = include_str!("shipped/compare.py");
const TESTLIB_ADAPTER: &str = include_str!("shipped/testlib.sh");

/// problemtools takes each entry of `output_validator/` for a program, so scripts need a subfolder.
const FOLDER: &str = "output_validator/validator";

/// A checker or an interactor, with the arguments that it gets on every case.
struct Call<'a> {
    role: &'static str,
    helper: &'a Helper,
    arguments: Vec<String>,
}

pub fn add(exporter: &mut Exporter) -> Result<()> {
    let problem = exporter.problem;
    if let Flow::Batch(_, Check::Compare(comparison)) = &problem.flow {
        let comparison_of = |case: &Case| case.comparison.unwrap_or(*comparison);
        let comparison = same_for_all_cases(exporter, "the comparison", comparison_of)?;
        add_comparison(exporter, comparison);
        return Ok(());
    }

    let mut calls = Vec::new();
    if let Flow::Interactive(helper, _) = &problem.flow {
        let arguments_of = |case: &Case| case.arguments.interactor.clone();
        let arguments = same_for_all_cases(exporter, "the interactor's arguments", arguments_of)?;
        calls.push(Call { role: "interactor", helper, arguments });
    }
    if let Some(helper) = problem.flow.checker() {
        let mut arguments = Vec::new();
        if !ignores_arguments(helper) {
            let arguments_of = |case: &Case| case.arguments.checker.clone();
            arguments = same_for_all_cases(exporter, "the checker's arguments", arguments_of)?;
        }
        calls.push(Call { role: "checker", helper, arguments });
    }
    add_programs(exporter, &calls)
}

/// Polygon tells testlib each case's testset and group, and few checkers ask for them.
fn ignores_arguments(checker: &Helper) -> bool {
    let mentions = |text| text::mentions(&checker.source.main, text);
    checker.protocol == Protocol::Testlib
        && mentions("registerTestlibCmd")
        && !["group(", "testset(", "argv[4"].into_iter().any(mentions)
}

fn same_for_all_cases<T: PartialEq>(
    exporter: &Exporter,
    what: &str,
    value_of: impl Fn(&Case) -> T,
) -> Result<T> {
    let first = &exporter.problem.cases[exporter.plan.cases[0]];
    let value = value_of(first);
    for (_, case) in exporter.plan.each_case() {
        if value_of(case) != value {
            let cause = format!("the cases {} and {} differ in {what}", first.name, case.name);
            return Err(refusal(exporter.problem, &cause));
        }
    }
    Ok(value)
}

fn add_comparison(exporter: &mut Exporter, comparison: Comparison) {
    let Comparison { mode, tolerance, ignore_case, .. } = comparison;
    // This is what the default validator does with no flags.
    if mode == Mode::Tokens && ignore_case && tolerance.is_none() {
        return;
    }
    let mode_name = match mode {
        Mode::Lines => "lines",
        Mode::Exact => "exact",
        Mode::TokensByLine => "tokens_by_line",
        Mode::Tokens => "tokens",
        Mode::Unordered => "unordered",
    };
    let tolerance = match tolerance {
        Some(tolerance) if mode != Mode::Unordered => {
            format!("{:e} {:e}", tolerance.absolute, tolerance.relative)
        }
        _ => String::new(),
    };
    let values =
        [("mode", mode_name), ("ignores_case", yes_or_no(ignore_case)), ("tolerance", &tolerance)];
    exporter.contents.add_text("output_validator/compare.py", &filled(COMPARE, &values));
}

fn add_programs(exporter: &mut Exporter, calls: &[Call]) -> Result<()> {
    let problem = exporter.problem;
    if let Some(call) = calls.iter().find(|call| call.helper.source.has_scripts) {
        return copy_scripts(exporter, call).map_err(|error| call.refusal(problem, error));
    }
    let mut folder = ScriptedFolder::default();
    let mut commands = Vec::new();
    for call in calls {
        let added = pack(exporter, call).and_then(|program| folder.add(call.role, program));
        let command = added.map_err(|error| call.refusal(problem, error))?;
        commands.push(format!("{command} \"$@\"{}", quoted(&call.arguments)));
    }
    if folder.needs_rust {
        exporter.caveats.push(Caveat::NeedsRust);
    }
    folder.finish(&mut exporter.contents, FOLDER, &run_script(calls, &commands));
    Ok(())
}

impl Call<'_> {
    /// Names the program in an error that concerns it.
    fn refusal(&self, problem: &Problem, error: Error) -> Error {
        let origin = shown(&self.helper.source.origin);
        match cause_of(error) {
            Ok(cause) => refusal(problem, &format!("for the {} {origin}, {cause}", self.role)),
            Err(error) => error,
        }
    }
}

fn pack(exporter: &Exporter, call: &Call) -> Result<PackedProgram> {
    let source = &call.helper.source;
    // A Kattis validator's own files are not promised to it by the format.
    let reads_files = call.helper.protocol != Protocol::Kattis && !source.runtime_files.is_empty();
    if reads_files || source.folder_name.is_some() {
        return Err(fault!(Unsupported, "it needs files in the folder where it runs"));
    }
    PackedProgram::of(&exporter.judge.builder, source)
}

fn copy_scripts(exporter: &mut Exporter, call: &Call) -> Result<()> {
    if call.helper.protocol != Protocol::Kattis || !call.arguments.is_empty() {
        return Err(scripts::cannot_be_adapted());
    }
    let program = pack(exporter, call)?;
    scripts::copy(program, &mut exporter.contents, FOLDER)
}

/// `commands` has one command for each of the calls.
fn run_script(calls: &[Call], commands: &[String]) -> String {
    if calls[0].helper.protocol == Protocol::Kattis {
        return format!("#!/bin/sh\nhere=$(dirname \"$0\")\nexec {}\n", commands[0]);
    }
    let mut functions = Vec::new();
    for (call, command) in calls.iter().zip(commands) {
        functions.push(format!("{}() {{ {command}; }}", call.role));
    }
    let has = |role| yes_or_no(calls.iter().any(|call| call.role == role));
    let values = [
        ("has_interactor", has("interactor")),
        ("has_checker", has("checker")),
        ("programs", &functions.join("\n")),
    ];
    filled(TESTLIB_ADAPTER, &values)
}

fn yes_or_no(is_so: bool) -> &'static str {
    if is_so {
        "yes"
    } else {
        "no"
    }
}
