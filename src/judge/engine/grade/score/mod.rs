//! Adds up the cases' results into the scores of a problem's groups (subtasks).
//!
//! Nothing here starts a process. A group that is scored by a program goes through [`AskScorer`].

mod scoreboard;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

pub use scoreboard::Scoreboard;

use super::protocol::Credit;
use super::{CaseResult, Halt};
use crate::engine::problem::{Aggregation, CaseId, Group, Member, PassRule, Source};
use crate::engine::verdict::Verdict;
use crate::support::error::fault;

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub total: GroupResult,
    /// Every group below the top one, each after its members.
    pub groups: Vec<GroupResult>,
}

impl Score {
    /// The groups that hold no other group, which are the ones that a report lists.
    pub fn leaves(&self) -> impl Iterator<Item = &GroupResult> {
        self.groups.iter().filter(|group| group.is_leaf)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GroupResult {
    pub name: String,
    /// The verdict of its first failing member, or else AC. It is `None` if the group was not run.
    pub verdict: Option<Verdict>,
    /// Whether it passes by the problem's own rule, which may forgive a failure.
    pub passes: bool,
    pub score: f64,
    pub max_score: Option<f64>,
    /// Whether it has cases of its own, and not only groups.
    pub is_leaf: bool,
    /// The name of a group that it needs, and that failed.
    pub unmet_need: Option<String>,
}

/// What one member, a case or a group, brings to the group that holds it.
#[derive(Clone, Copy)]
pub struct MemberScore {
    /// AC if the member passes.
    pub verdict: Verdict,
    pub score: f64,
}

/// What a partly correct case does to a group that stops at its first failure.
#[derive(Clone, Copy, PartialEq)]
pub enum PartialCredit {
    /// The case counts as a failure. This is the rule in the packages that state such groups.
    StopsGroup,
    /// The group goes on, since a later case may score less and so lower the group's score.
    KeepsGroupRunning,
}

impl PartialCredit {
    /// Whether a member with this verdict ends a group that stops early.
    fn stops_at(self, verdict: Verdict) -> bool {
        match verdict {
            Verdict::Accepted => false,
            Verdict::PartlyCorrect => self == PartialCredit::StopsGroup,
            _ => true,
        }
    }
}

/// Runs the program of an [`Aggregation::Program`], with its arguments, on the members' scores.
pub type AskScorer<'a> =
    dyn FnMut(&Source, &[String], &[MemberScore]) -> Result<MemberScore, Halt> + 'a;

/// Scores the group `top` and all the groups below it.
///
/// There is no score if a case that counts was not run, or could not be judged.
pub fn total(
    top: &Group,
    partial_credit: PartialCredit,
    results: &[CaseResult],
    ask_scorer: &mut AskScorer,
) -> Result<Option<Score>, Halt> {
    let mut scoreboard = Scoreboard::new(top, partial_credit);
    for result in results {
        // A case that the user has added may be in no group, and then has no bearing on the score.
        if !scoreboard.is_in_a_group(result.id) {
            continue;
        }
        match result.verdict {
            Verdict::JudgeError | Verdict::Ran => return Ok(None),
            Verdict::Accepted => {}
            verdict => scoreboard.record_failure(result.id, verdict),
        }
    }
    let mut sheet = ScoreSheet {
        results: results.iter().map(|result| (result.id, result)).collect(),
        scoreboard,
        partial_credit,
        ask_scorer,
        groups: Vec::new(),
    };
    if sheet.score_group(top)?.is_none() {
        return Ok(None);
    }
    // The top group comes after all of its members.
    let mut groups = sheet.groups;
    Ok(groups.pop().map(|total| Score { total, groups }))
}

/// Collects the groups' results during one walk of the tree.
struct ScoreSheet<'a, 'f> {
    results: HashMap<CaseId, &'a CaseResult>,
    scoreboard: Scoreboard<'a>,
    partial_credit: PartialCredit,
    ask_scorer: &'a mut AskScorer<'f>,
    groups: Vec<GroupResult>,
}

impl ScoreSheet<'_, '_> {
    /// Records the results of a group and of the groups below it. Returns `None` if a case that
    /// counts was not run.
    fn score_group(&mut self, group: &Group) -> Result<Option<MemberScore>, Halt> {
        let unmet_need = self.scoreboard.unmet_need(group);
        let mut has_stopped = unmet_need.is_some() && group.waits_for_needs;
        let mut verdict = None;
        let mut counted = Vec::new();
        for member in &group.members {
            if has_stopped {
                self.leave_out(member, unmet_need);
                continue;
            }
            let scored = match member {
                Member::Group(inner) => self.score_group(inner)?,
                Member::Case(id, worth) => self.score_case(*id, *worth, group)?,
            };
            let Some(scored) = scored else { return Ok(None) };
            has_stopped = group.stops_early && self.partial_credit.stops_at(scored.verdict);
            if matches!(verdict, None | Some(Verdict::Accepted)) {
                verdict = Some(scored.verdict);
            }
            let is_ignored = matches!(member, Member::Group(inner) if inner.is_ignored);
            if !is_ignored {
                counted.push(scored);
            }
        }

        // The group has members, but each was left out or is ignored.
        let no_member_counted = counted.is_empty() && !group.members.is_empty();
        let scored = if unmet_need.is_some() || no_member_counted {
            // The group fails even if all of its own cases passed.
            let failure = match verdict {
                None | Some(Verdict::Accepted) => Verdict::WrongAnswer,
                Some(failure) => failure,
            };
            MemberScore { verdict: failure, score: 0.0 }
        } else {
            self.aggregate(group, &counted)?
        };
        self.groups.push(GroupResult {
            verdict,
            passes: scored.verdict == Verdict::Accepted,
            score: scored.score,
            ..GroupResult::not_run(group, unmet_need)
        });
        Ok(Some(scored))
    }

    /// Records a member that is a group, and every group below it, as not run.
    fn leave_out(&mut self, member: &Member, unmet_need: Option<&String>) {
        if let Member::Group(group) = member {
            for left_out in group.tree().into_iter().rev() {
                self.groups.push(GroupResult::not_run(left_out, unmet_need));
            }
        }
    }

    /// `worth` is what the case scores in this group when it passes.
    fn score_case(
        &self,
        id: CaseId,
        worth: Option<f64>,
        group: &Group,
    ) -> Result<Option<MemberScore>, Halt> {
        let Some(result) = self.results.get(&id) else { return Ok(None) };
        let verdict = result.verdict;
        if !matches!(verdict, Verdict::Accepted | Verdict::PartlyCorrect) {
            return Ok(Some(MemberScore { verdict, score: group.failure_score }));
        }
        let score = match (result.credit, worth) {
            (Some(Credit::Points(points)), _) => points,
            (Some(Credit::Share(share)), Some(worth)) => share * worth,
            (None, Some(worth)) => worth,
            (_, None) => {
                let name = &result.name;
                let error =
                    fault!(Program, "{name} has no greatest score, and its checker gave it none");
                return Err(Halt::JudgeFailed(error));
            }
        };
        if score < group.least_accepted_score {
            let error = fault!(
                Program,
                "the checker accepted {} with a score of {score}, and its group allows no less than {}",
                result.name,
                group.least_accepted_score
            );
            return Err(Halt::JudgeFailed(error));
        }
        Ok(Some(MemberScore { verdict, score }))
    }

    /// Combines the members that count into the group's own verdict and score.
    fn aggregate(&mut self, group: &Group, counted: &[MemberScore]) -> Result<MemberScore, Halt> {
        let first_failure = counted.iter().find(|member| member.verdict != Verdict::Accepted);
        let scores = counted.iter().map(|member| member.score);
        let score = match &group.aggregation {
            Aggregation::AllOrNothing if first_failure.is_some() => 0.0,
            Aggregation::AllOrNothing => group.points.unwrap_or(0.0),
            _ if counted.is_empty() => 0.0,
            Aggregation::Sum => scores.sum(),
            Aggregation::Average => scores.sum::<f64>() / counted.len() as f64,
            Aggregation::Min => scores.fold(f64::INFINITY, f64::min),
            Aggregation::Max => scores.fold(f64::NEG_INFINITY, f64::max),
            Aggregation::Product => group.points.unwrap_or(0.0) * scores.product::<f64>(),
            Aggregation::Program(source, arguments) => {
                return (self.ask_scorer)(source, arguments, counted);
            }
        };
        let is_forgiven = match group.pass_rule {
            PassRule::All => false,
            PassRule::Any => counted.iter().any(|member| member.verdict == Verdict::Accepted),
            PassRule::None => true,
        };
        let verdict = match first_failure {
            Some(failure) if !is_forgiven => failure.verdict,
            _ => Verdict::Accepted,
        };
        Ok(MemberScore { verdict, score })
    }
}

impl GroupResult {
    fn not_run(group: &Group, unmet_need: Option<&String>) -> GroupResult {
        GroupResult {
            name: group.name.clone(),
            verdict: None,
            passes: false,
            score: 0.0,
            max_score: group.points,
            is_leaf: group.members.iter().any(|member| matches!(member, Member::Case(..))),
            unmet_need: unmet_need.cloned(),
        }
    }
}
