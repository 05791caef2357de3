//! `dojang bench`

use super::context::Context;
use super::Options;
use crate::bench::{bench, Entrant};
use crate::disk::files;
use crate::error::{fault, Result};
use crate::grade::Solution;
use crate::model::Status;
use crate::process::Session;
use crate::report::{bench as report, json, Console};
use crate::workspace::Expected;

pub fn run(options: &Options, console: &Console) -> Result<Status> {
    let session = Session::open()?;
    let context = Context::load(options, console)?;
    let problem = context.problem(&context.subject()?)?;
    let cases = context.cases(&problem)?;

    let submissions = problem.submissions(&context.languages.extensions())?.into_iter();
    let accepted = submissions
        .filter_map(|(expected, source)| (expected == Expected::Accepted).then_some(source));
    let given: Vec<_> = options.solutions.iter().filter_map(Solution::source).collect();
    let own = problem
        .solution
        .clone()
        .into_iter()
        .chain(accepted)
        .filter(|source| !given.iter().any(|given| files::is_same_file(given, source)));
    let solutions: Vec<Solution> =
        own.map(Solution::Source).chain(options.solutions.iter().cloned()).collect();
    if solutions.is_empty() {
        return Err(fault!(
            "{} has no solution to time; name some with --solution FILE",
            problem.name
        ));
    }

    let entrants = bench(
        &context.judge(&session),
        &problem,
        &solutions,
        &cases,
        options.runs,
        &|round, solution| report::progress(console, round, solution),
    )?;
    if options.json {
        console.json(&json::problems([json::bench(&problem.name, &entrants)]));
    }
    report::ranking(console, &problem.name, cases.len(), &entrants);
    Ok(entrants.iter().map(Entrant::status).max().unwrap_or(Status::Fault))
}
