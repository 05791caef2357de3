//! The rules of a problem that a package cannot state, or that DOMjudge would ignore.

use super::refusal;
use crate::engine::problem::{Case, Flow, Helper, Problem, Protocol};
use crate::support::disk::text;
use crate::support::error::{shown, Result};

/// A testlib program that gives partial credit has one of these in its main file.
const TESTLIB_CREDIT_SIGNS: [&str; 6] =
    ["quitp(", "quitpi(", "_pc(", "partially correct (", "\"points ", "'points "];
/// A Kattis validator that gives scores names one of these files.
const KATTIS_CREDIT_SIGNS: [&str; 3] = ["score.txt", "score_multiplier.txt", "accept_with_score("];

pub fn check(problem: &Problem) -> Result<()> {
    let mut causes = Vec::new();
    if let Some(missing) = &problem.about.missing_cases {
        causes.push(format!("it is not complete, as {missing}"));
    }
    causes.extend(flow_causes(problem));
    if !problem.graders.is_empty() {
        causes.push("it has a grader, and DOMjudge adds no files to a solution".to_string());
    }
    for name in &problem.solution_macros {
        causes.push(format!("it defines the macro {name} for a solution, and a package cannot"));
    }
    causes.extend(problem.listed_cases().find_map(case_cause));
    if causes.is_empty() {
        return Ok(());
    }
    Err(refusal(problem, &causes.join("; ")))
}

fn flow_causes(problem: &Problem) -> Vec<String> {
    let mut causes = Vec::new();
    let streams = problem.flow.streams();
    let names: Vec<String> =
        streams.input_file.iter().chain(&streams.output_file).cloned().collect();
    if !names.is_empty() {
        let names = names.join(" and ");
        causes.push(format!("a solution uses {names}, and a package has only stdin and stdout"));
    }
    match &problem.flow {
        Flow::Batch(..) => {}
        Flow::Interactive(interactor, checker) => {
            causes.extend(helper_cause(problem, "interactor", interactor));
            if let Some(checker) = checker {
                if interactor.protocol == Protocol::Kattis || checker.protocol == Protocol::Kattis {
                    causes.push("it has an interactor and a checker under `kattis`".to_string());
                }
            }
        }
        Flow::Communication(..) => {
            causes.push("it is a communication task, and a package has no manager".to_string());
        }
        Flow::LacksInteractor => {
            causes.push("it is interactive and has no interactor".to_string());
        }
    }
    if let Some(checker) = problem.flow.checker() {
        causes.extend(helper_cause(problem, "checker", checker));
    }
    causes
}

fn helper_cause(problem: &Problem, role: &str, helper: &Helper) -> Option<String> {
    let name = format!("the {role} {}", shown(&helper.source.origin));
    if helper.second_run.is_some() {
        return Some(format!("{name} makes a solution run twice, in Polygon's way"));
    }
    let gives_credit = match helper.protocol {
        Protocol::Cms => {
            return Some(format!("{name} speaks CMS's protocol, which has no adapter"))
        }
        Protocol::Tlx => {
            return Some(format!("{name} speaks TLX's protocol, which has no adapter"))
        }
        Protocol::TestlibPercent | Protocol::TestlibPoints => true,
        Protocol::Testlib => mentions_any(helper, &TESTLIB_CREDIT_SIGNS),
        Protocol::Kattis => problem.groups.is_some() && mentions_any(helper, &KATTIS_CREDIT_SIGNS),
    };
    if gives_credit {
        return Some(format!("{name} gives points of its own, and judges count those differently"));
    }
    None
}

/// Only the main file is read, since a library such as `testlib.h` has every sign.
fn mentions_any(helper: &Helper, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text::mentions(&helper.source.main, sign))
}

fn case_cause(case: &Case) -> Option<String> {
    let name = &case.name;
    if !case.arguments.solution.is_empty() {
        return Some(format!(
            "the case {name} gives a solution arguments, and DOMjudge gives none"
        ));
    }
    if case.files.is_some() {
        return Some(format!("the case {name} gives a solution files, and DOMjudge gives none"));
    }
    if case.is_only_probed() {
        return Some(format!(
            "the case {name} is only timed, and a package's case needs an answer"
        ));
    }
    None
}
