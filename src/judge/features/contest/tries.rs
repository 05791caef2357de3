//! Turns a person's record into the tries that the standings count.

use std::collections::BTreeMap;
use std::time::Duration;

use super::standings::{without_noise, Effect, Try, FULL_SCORE};
use crate::engine::contest::{HandedIn, Rules, Ruling, Sitting};
use crate::engine::verdict::Verdict;

/// The best score so far of each subtask of one problem, by the subtask's name.
type BestScores<'a> = BTreeMap<&'a str, f64>;

/// The tries that count for the rank.
pub fn in_time(sitting: &Sitting, team: usize) -> Vec<Try> {
    tries_of(sitting, team, |submission| sitting.counts(submission))
}

/// Whether each of the contest's problems is solved, in time or later.
pub fn ever_solved(sitting: &Sitting) -> Vec<bool> {
    let mut solved = vec![false; sitting.contest.problems.len()];
    for attempt in tries_of(sitting, 0, |_| true) {
        solved[attempt.problem] |= attempt.effect == Effect::Accepted;
    }
    solved
}

fn tries_of(sitting: &Sitting, team: usize, counts: impl Fn(&HandedIn) -> bool) -> Vec<Try> {
    let contest = &sitting.contest;
    let mut best = vec![BestScores::new(); contest.problems.len()];
    let mut tries = Vec::new();
    for submission in sitting.record.submissions.iter().filter(|submission| counts(submission)) {
        // A problem may have been taken out of the contest since.
        let Some(problem) = contest.position_of(&submission.problem) else { continue };
        let (effect, score) = match &submission.ruling {
            None => (Effect::Unjudged, 0.0),
            Some(ruling) => weigh(ruling, contest.rules(), &mut best[problem]),
        };
        let time = sitting.clock_at(submission.time);
        tries.push(Try { team, problem, time, is_timed: true, effect, score });
    }
    for collected in &sitting.collected {
        let Some(problem) = contest.position_of(&collected.problem) else { continue };
        let (effect, score) = weigh(&collected.ruling, contest.rules(), &mut best[problem]);
        tries.push(Try { team, problem, time: Duration::ZERO, is_timed: false, effect, score });
    }
    tries
}

/// What a ruling does, and the score that the problem has after it.
fn weigh<'a>(ruling: &'a Ruling, rules: Rules, best: &mut BestScores<'a>) -> (Effect, f64) {
    let effect = match ruling.verdict {
        Verdict::CompileError | Verdict::JudgeError | Verdict::Ran => return (Effect::Free, 0.0),
        Verdict::Accepted => Effect::Accepted,
        _ => Effect::Rejected,
    };
    if rules == Rules::Icpc || ruling.subtasks.is_empty() {
        return (effect, if effect == Effect::Accepted { FULL_SCORE } else { 0.0 });
    }
    for subtask in &ruling.subtasks {
        let best = best.entry(&subtask.name).or_insert(subtask.score);
        *best = best.max(subtask.score);
    }
    let score = without_noise(best.values().sum());
    // Several submissions together can earn the full score, and an accepted one can fall short of it.
    match ruling.is_full_score(score) {
        Some(true) => (Effect::Accepted, score),
        Some(false) => (Effect::Rejected, score),
        None => (effect, score),
    }
}
