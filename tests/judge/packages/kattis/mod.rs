//! Kattis packages, in both versions. Expected results come from the specification, and from
//! problemtools where the specification is silent.

mod cases;
mod derived_limits;
mod domjudge;
mod expected_results;
mod exporting;
mod metadata;
mod programs;
mod scoring;
mod surroundings;
mod undescribed;
mod yaml;

use crate::support::*;

/// Doubles a number below 10, and is wrong on larger ones.
const BELOW_TEN: &str = "println!(\"{}\", 2 * n.min(9))";
/// An output validator that accepts any even number.
const ACCEPTS_EVEN: &str = "std::process::exit(if n % 2 == 0 { 42 } else { 43 })";

/// A package in `cases/` with this `problem.yaml`, a time limit of 1.5 s and one sample.
fn package(problem_yaml: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("cases/problem.yaml", problem_yaml);
    sandbox.write("cases/.timelimit", "1.5\n");
    sandbox.case("cases/data/sample/1", "ans", 1, 2);
    sandbox
}
