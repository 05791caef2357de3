//! What to tell a learner whose attempt has failed.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::mistakes::{self, Evidence};
use crate::engine::data::CaseFiles;
use crate::engine::grade::{CaseResult, Judge, Outcome, Solution};
use crate::engine::problem::{Aggregation, CaseId, Group, Member, Problem};
use crate::engine::verdict::Verdict;
use crate::features::explain::Explainer;
use crate::features::stress::{Failure, Plan, Stress, Trial};
use crate::support::disk::cache;
use crate::support::error::Result;

/// In bytes: an input that can be followed by hand.
const SMALL: u64 = 160;
const SEARCH: Plan = Plan { seed: 1, runs: None, time: Some(Duration::from_secs(3)), max_size: 60 };

pub struct Review {
    /// The one failure to show.
    pub failure: CaseResult,
    /// If `failure` is no case, but a smaller input that was found: its input and its answer.
    pub found: Option<[PathBuf; 2]>,
    /// The sentence of the known mistake that fails in the same way.
    pub mistake: Option<String>,
    /// If it is right but slow: the size of the last input that passed, and of the one that did not.
    pub sizes: Option<[String; 2]>,
}

/// The samples come first, then group after group, each from its smallest input to its largest.
pub fn from_small_to_large(judge: &Judge, mut problem: Problem) -> Problem {
    // Judging will report why there are no files.
    let Ok(files) = judge.files(&problem, None) else { return problem };
    let rank = |(&id, files): (&CaseId, &CaseFiles)| {
        let is_sample = problem.cases[id].is_sample;
        let size = (!is_sample).then(|| (length(&files.input), first_line(&files.input)));
        (!is_sample, group_of(&problem, id), size, id)
    };
    let mut ranks: Vec<_> = problem.listed.iter().zip(&files).map(rank).collect();
    ranks.sort();
    problem.listed = ranks.into_iter().map(|(.., id)| id).collect();
    // A package has rules of its own for that.
    let own = problem.groups.iter_mut().filter(|_| !problem.policy.states_stop_rules);
    for member in own.flat_map(|top| &mut top.members) {
        if let Member::Group(group) = member {
            stop_when_lost(group, &problem.listed);
        }
    }
    problem
}

/// Leaves out the cases that can no longer change the score, by the order in which they are run.
fn stop_when_lost(group: &mut Group, order: &[CaseId]) {
    group.members.sort_by_key(|member| match member {
        Member::Case(id, _) => order.iter().position(|it| it == id),
        Member::Group(_) => None,
    });
    (group.stops_early, group.waits_for_needs) =
        (matches!(group.aggregation, Aggregation::Min), true);
}

/// `None` if no case failed by the attempt's own fault.
pub fn review(
    judge: &Judge,
    problem: &Problem,
    attempt: &Solution,
    outcome: &Outcome,
) -> Result<Option<Review>> {
    let first = outcome.first_failure().filter(|it| it.verdict != Verdict::JudgeError);
    let shown = first.and_then(|first| outcome.notable.iter().find(|it| it.is_like(first)));
    let Some(failure) = shown.filter(|_| outcome.halt.is_none()) else { return Ok(None) };
    let Ok(tester) = judge.prepare(problem, attempt, true) else { return Ok(None) };
    let Ok(files) = judge.files(problem, Some(&tester)) else { return Ok(None) };
    let files_of = |id| problem.place_of(id).map(|index| &files[index]);
    let Some(failed_files) = files_of(failure.id) else { return Ok(None) };

    let is_slow = failure.verdict == Verdict::TimeLimit;
    let is_large = !is_slow && !failure.is_sample && failure.input_size > SMALL;
    let found = is_large.then(|| search(judge, problem, attempt)).flatten();
    let found = found.filter(|it| it.rank.length < failure.input_size).and_then(|it| {
        let keep = |path: &Path| cache::keep_text(&fs::read(path).ok()?).ok();
        Some((it.result.clone(), [keep(&it.files().input)?, keep(it.files().answer.path()?)?]))
    });
    let passed = outcome.cases.iter().take_while(|it| it.verdict == Verdict::Accepted);
    let passed = passed.filter_map(|it| Some(&files_of(it.id)?.input));
    let largest = passed.max_by_key(|input| (length(input), first_line(input)));
    let sizes = largest.filter(|_| is_slow && !failure.is_sample);

    let evidence = Evidence { attempt, tester: &tester, files: &files, failure, failed_files };
    let mistake = mistakes::recognise(judge, &evidence);
    judge.builder.session.check_cancelled()?;
    Ok(Some(Review {
        mistake,
        sizes: sizes.map(|passed| [size_in_words(passed), size_in_words(&failed_files.input)]),
        failure: found.as_ref().map_or(failure, |(result, _)| result).clone(),
        found: found.map(|(_, files)| files),
    }))
}

/// The seed is fixed, so that the same fault shows the same input after the next save.
fn search(judge: &Judge, problem: &Problem, attempt: &Solution) -> Option<Failure> {
    let trial = Trial::prepare(judge, problem, attempt, SEARCH.time).ok()?;
    let (stress, mut workers) =
        (Stress { trial, plan: SEARCH, on_progress: &|_| {} }, judge.workers(usize::MAX).ok()?);
    let (mut failure, _) = stress.run(&mut workers).ok()?.failure?;
    stress.trial.explain(&Explainer::new(attempt), &mut workers[0], &mut failure).ok()?;
    Some(failure)
}

/// The place of the first group that holds a case.
fn group_of(problem: &Problem, id: CaseId) -> usize {
    let groups = problem.groups.iter().flat_map(|top| top.tree().into_iter().skip(1));
    groups.take_while(|group| group.cases().all(|it| it != id)).count()
}

fn length(input: &Path) -> u64 {
    input.metadata().map_or(0, |it| it.len())
}

fn first_line(input: &Path) -> String {
    let lines = File::open(input).map(|file| BufReader::new(file.take(40)).lines());
    lines.ok().and_then(|mut lines| lines.next()?.ok()).unwrap_or_default()
}

/// Most inputs open with their counts.
fn size_in_words(input: &Path) -> String {
    let line = first_line(input);
    match line.len() < 40 && line.split(' ').all(|word| word.parse::<u64>().is_ok()) {
        true => format!("\"{line}\" on the first line"),
        false => format!("{} bytes of input", length(input)),
    }
}
