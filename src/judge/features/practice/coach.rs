//! Judges in the way that helps a learner most.
//!
//! Before judging, [`adapt_plan`] puts the small cases first. After a failure, [`review`] chooses
//! one failure to show, looks for a smaller input that fails too, and names a known mistake.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::time::Duration;

use super::mistakes::{self, Evidence};
use crate::engine::grade::{
    CaseResult, FilesByCase, Judge, KeptCase, Outcome, Plan, Reveal, Solution, StopRule,
};
use crate::engine::problem::{CaseId, Problem};
use crate::engine::verdict::Verdict;
use crate::features::explain::{kept, Explainer};
use crate::features::stress::{self, Counterexample, SearchOptions, StressSearch, StressTester};
use crate::support::error::Result;

/// An input of at most this many bytes can be worked through by hand.
const SMALL_INPUT: u64 = 160;
/// A first line of this many bytes is taken to be data, and not the input's counts.
const LONG_FIRST_LINE: usize = 40;

/// The stress test that looks for a smaller failing input. The seed is fixed, so that the same bug
/// shows the same input after the next save.
const SEARCH: SearchOptions =
    SearchOptions { seed: 1, runs: None, time: Some(Duration::from_secs(3)), max_size: Some(60) };

/// What to tell a learner whose attempt has failed.
pub struct Review {
    /// The one failure to show.
    pub failure: CaseResult,
    /// The files of a smaller failing input, if one was generated. `failure` is then about that
    /// input.
    pub smaller_input: Option<KeptCase>,
    /// The description of a known mistake that fails in the same way.
    pub mistake: Option<String>,
    pub slowness: Option<Slowness>,
}

/// Where a solution that is right, but slow, runs out of time.
pub struct Slowness {
    pub largest_passed: InputSize,
    pub too_slow: InputSize,
}

#[derive(PartialEq)]
pub enum InputSize {
    /// The input's first line, which holds only numbers. Most inputs open with their counts.
    Counts(String),
    Bytes(u64),
}

/// Fits a plan to a learner. The samples come first, and then group after group, each from its
/// smallest input to its largest. The run ends as soon as nothing more can be learnt from it.
pub fn adapt_plan(judge: &Judge, plan: &mut Plan) {
    // A score needs the cases after a failure too, and so does a user who asks to see every case.
    if plan.groups.is_none() && plan.reveal == Reveal::Failures {
        plan.stop_rule = StopRule::AtFirstFailure;
    }
    // If the files cannot be made, the error is reported when the cases are judged.
    let Ok(files) = judge.files(plan) else { return };
    let problem = plan.problem;
    let first_groups = first_group_of_each_case(problem);
    plan.cases.sort_by_cached_key(|id| {
        let is_secret = !problem.cases[*id].is_sample;
        let group = first_groups.get(id).copied().unwrap_or(usize::MAX);
        let size = if is_secret { Some(size_key(&files[id].input)) } else { None };
        (is_secret, group, size, *id)
    });
    plan.skip_lost_groups();
}

/// For each case that is in a group, the position of the first group that holds it.
fn first_group_of_each_case(problem: &Problem) -> HashMap<CaseId, usize> {
    let mut positions = HashMap::new();
    let Some(top) = &problem.groups else { return positions };
    // The first group in the tree is the root, which is skipped.
    for (position, group) in top.tree().into_iter().skip(1).enumerate() {
        for id in group.cases() {
            positions.entry(id).or_insert(position);
        }
    }
    positions
}

/// Reviews a judged attempt. `None` unless a case has failed by the attempt's own fault.
pub fn review(
    judge: &Judge,
    plan: &Plan,
    attempt: &Solution,
    outcome: &Outcome,
) -> Result<Option<Review>> {
    let Some(failure) = failure_to_show(outcome) else { return Ok(None) };
    // The attempt has just been judged, so its build and the cases' files come from the cache.
    let Ok(tester) = judge.prepare_with_reference(plan, attempt) else { return Ok(None) };
    let Ok(files) = judge.files_with_answers(&tester) else { return Ok(None) };

    let mut review =
        Review { failure: failure.clone(), smaller_input: None, mistake: None, slowness: None };
    // The statement explains a sample, so no other input is easier to learn from.
    let is_secret = !failure.is_sample;
    if is_secret && failure.verdict == Verdict::TimeLimit {
        review.slowness = slowness(outcome, failure, &files);
    } else if is_secret && failure.input_size > SMALL_INPUT {
        if let Some(found) = find_smaller_input(judge, plan, attempt, failure.input_size) {
            review.smaller_input = keep_files(&found);
            if review.smaller_input.is_some() {
                review.failure = found.result.clone();
            }
        }
    }
    let evidence = Evidence { attempt, tester: &tester, files: &files, failure };
    review.mistake = mistakes::recognise(judge, &evidence);
    judge.builder.session.check_cancelled()?;
    Ok(Some(review))
}

/// Of the failures that are of the same kind as the first, the one that is easiest to learn from.
fn failure_to_show(outcome: &Outcome) -> Option<&CaseResult> {
    let first = outcome.first_failure()?;
    if first.verdict == Verdict::JudgeError || outcome.halt.is_some() {
        return None;
    }
    outcome.notable.iter().find(|notable| notable.is_like(first))
}

fn slowness(outcome: &Outcome, failure: &CaseResult, files: &FilesByCase) -> Option<Slowness> {
    let passed = outcome.cases.iter().take_while(|case| case.verdict == Verdict::Accepted);
    let largest_passed =
        passed.map(|case| &files[&case.id].input).max_by_key(|input| size_key(input))?;
    Some(Slowness {
        largest_passed: input_size(largest_passed),
        too_slow: input_size(&files[&failure.id].input),
    })
}

/// A generated input on which the attempt fails, and which has fewer than `length` bytes.
fn find_smaller_input(
    judge: &Judge,
    plan: &Plan,
    attempt: &Solution,
    length: u64,
) -> Option<Counterexample> {
    // A guess is not worth the learner's wait, and may not be trusted.
    if plan.problem.generator.is_none() && plan.problem.shape.is_none() {
        return None;
    }
    let explainer = Explainer::new(judge, attempt);
    let tester = StressTester::prepare(judge, plan, attempt, SEARCH.time).ok()?;
    let mut workers = judge.workers(usize::MAX).ok()?;
    let search = StressSearch { tester: &tester, options: SEARCH, on_progress: &|_| {} };
    let mut found = search.run(&mut workers).ok()?.found?.counterexample;
    if found.length() >= length {
        return None;
    }
    stress::explain(&tester.trials, &explainer, &mut workers[0], &mut found);
    Some(found)
}

/// Copies the input and the answer into the cache, so that they outlast this command.
fn keep_files(found: &Counterexample) -> Option<KeptCase> {
    let read = |path: &Path| fs::read_to_string(path).ok();
    kept::keep(&read(&found.files.input)?, &read(found.files.answer.path()?)?)
}

/// Orders inputs by their length, and then by their first line, so that `20` comes before `25`.
fn size_key(input: &Path) -> (u64, String) {
    (length(input), start_of_first_line(input))
}

fn input_size(input: &Path) -> InputSize {
    let line = start_of_first_line(input);
    if line.len() < LONG_FIRST_LINE && line.split(' ').all(|word| word.parse::<u64>().is_ok()) {
        InputSize::Counts(line)
    } else {
        InputSize::Bytes(length(input))
    }
}

fn length(input: &Path) -> u64 {
    input.metadata().map(|metadata| metadata.len()).unwrap_or(0)
}

fn start_of_first_line(input: &Path) -> String {
    let Ok(file) = File::open(input) else { return String::new() };
    match BufReader::new(file.take(LONG_FIRST_LINE as u64)).lines().next() {
        Some(Ok(line)) => line,
        _ => String::new(),
    }
}
