//! Describes the rules that a package is judged by: its format, its limits and its checker.

use super::units;
use crate::engine::grade::Plan;
use crate::engine::problem::{
    Check, Comparison, Flow, Mode, Problem, Source, TimeLimit, Tolerance,
};
use crate::support::error::shown;
use crate::support::limits::Limits;

/// `None` for a problem that is not a package. If a solution's own `limits` are given, they are
/// shown instead of the plan's.
pub fn of_package(plan: &Plan, limits: Option<&Limits>) -> Option<String> {
    let problem = plan.problem;
    let format = problem.about.format?;
    let mut limits = match limits {
        Some(limits) => units::limits(limits.cpu, limits.memory),
        None => units::limits(plan.time_limit(), problem.limits.memory),
    };
    match problem.limits.time {
        TimeLimit::Stated(_) => {}
        TimeLimit::Assumed(_) => {
            limits += " (assumed; set them with --time-limit and --memory-limit)"
        }
        TimeLimit::Derived { .. } => limits += " (time derived from its submissions)",
    }
    let mut parts = vec![format!("{format} package"), limits, describe_checking(problem)];
    if matches!(&problem.flow, Flow::Interactive(interactor, _) if interactor.second_run.is_some())
    {
        parts.push("two runs on each case".to_string());
    }
    parts.extend_from_slice(&problem.about.assumptions);
    Some(parts.join("; "))
}

fn describe_checking(problem: &Problem) -> String {
    let name = |source: &Source| {
        let origin = &source.origin;
        shown(origin.strip_prefix(&problem.about.folder).unwrap_or(origin))
    };
    match &problem.flow {
        Flow::Batch(_, Check::Compare(usual)) => {
            // Each case may have its own comparison. The last case is taken as typical of the
            // secret cases, because the samples come first.
            let of_last_case = problem.cases.last().and_then(|case| case.comparison);
            comparison(of_last_case.unwrap_or(*usual))
        }
        Flow::Batch(_, Check::Program(checker)) => format!("checker {}", name(&checker.source)),
        Flow::Interactive(interactor, None) => format!("interactor {}", name(&interactor.source)),
        Flow::Interactive(interactor, Some(checker)) => {
            format!("interactor {}, checker {}", name(&interactor.source), name(&checker.source))
        }
        Flow::Communication(manager, checker) => {
            let mut text = format!("manager {}", name(&manager.source));
            if manager.wiring.copies > 1 {
                text += &format!(", {} copies of the solution", manager.wiring.copies);
            }
            if let Some(checker) = checker {
                text += &format!(", checker {}", name(&checker.source));
            }
            text
        }
        Flow::LacksInteractor => "no interactor".to_string(),
    }
}

/// For example `compares tokens within 1e-6, in any case`.
pub fn comparison(rules: Comparison) -> String {
    let mut text = match rules.mode {
        Mode::Lines => "compares lines".to_string(),
        Mode::Exact => "compares exact text".to_string(),
        Mode::TokensByLine => "compares the tokens of each line".to_string(),
        Mode::Tokens => "compares tokens".to_string(),
        Mode::Unordered => "compares lines in any order".to_string(),
    };
    match rules.tolerance {
        None => {}
        Some(Tolerance { absolute, relative }) if absolute == relative => {
            text += &format!(" within {absolute:e}")
        }
        Some(Tolerance { absolute, relative }) => {
            text += &format!(" within {absolute:e} absolute or {relative:e} relative");
        }
    }
    if rules.ignore_case {
        text += ", in any case";
    }
    text
}
