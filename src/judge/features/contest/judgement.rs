//! Turns the outcome of judging a submission into the ruling that a contest records.

use crate::engine::contest::{Ruling, SubtaskScore};
use crate::engine::grade::{error_without_details, Halt, Outcome, Score};
use crate::engine::problem::{Aggregation, Group, Member};
use crate::engine::verdict::{Status, Verdict};
use crate::support::error::fault;

pub struct Judgement {
    pub ruling: Ruling,
    /// What the compiler said, or why the judge failed.
    pub halt: Option<Halt>,
}

impl Judgement {
    /// `groups` are those that the outcome was scored by.
    pub fn of(outcome: Outcome, groups: Option<&Group>) -> Judgement {
        let verdict = match outcome.verdict() {
            Some(verdict) if outcome.status() != Status::Fault => verdict,
            _ => {
                let unexplained = Halt::JudgeFailed(error_without_details(fault!(Program, "")));
                return Judgement::of_judge_error(outcome.halt.unwrap_or(unexplained));
            }
        };
        let subtasks = match (groups, &outcome.score) {
            (Some(top), Some(score)) => subtask_scores(top, score),
            _ => Vec::new(),
        };
        let mut ruling = Ruling { verdict, subtasks };
        // A case that is worth nothing, such as a sample, takes nothing from the full score.
        if ruling.is_full_score(ruling.score()) == Some(true) {
            ruling.verdict = Verdict::Accepted;
        }
        Judgement { ruling, halt: outcome.halt }
    }

    pub(super) fn of_judge_error(halt: Halt) -> Judgement {
        Judgement {
            ruling: Ruling { verdict: Verdict::JudgeError, subtasks: Vec::new() },
            halt: Some(halt),
        }
    }
}

fn subtask_scores(top: &Group, score: &Score) -> Vec<SubtaskScore> {
    let mut subtasks = Vec::new();
    for group in subtasks_of(top) {
        let named = score.groups.iter().find(|result| result.name == group.name);
        let result = named.unwrap_or(&score.total);
        subtasks.push(SubtaskScore {
            name: result.name.clone(),
            verdict: result.verdict,
            score: result.score,
            max_score: result.max_score,
        });
    }
    subtasks
}

/// The smallest groups whose scores add up to the group's. Only among those does it make sense to
/// take the best of each.
fn subtasks_of(group: &Group) -> Vec<&Group> {
    let has_cases = group.members.iter().any(|member| matches!(member, Member::Case(..)));
    if has_cases || !group.needs.is_empty() || !matches!(group.aggregation, Aggregation::Sum) {
        return vec![group];
    }
    let mut subtasks = Vec::new();
    for member in &group.members {
        match member {
            Member::Group(inner) if !inner.is_ignored => subtasks.extend(subtasks_of(inner)),
            _ => {}
        }
    }
    subtasks
}
