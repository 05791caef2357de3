//! From the cases' results to the groups' scores.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs::{self, File};

use super::protocol::Credit;
use super::{CaseResult, Excerpt, Halt};
use crate::engine::build::Tool;
use crate::engine::problem::{Aggregation, CaseId, Group, Member, PassRule, Source};
use crate::engine::verdict::Verdict;
use crate::support::error::FileContext;
use crate::support::process::Worker;

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub total: GroupResult,
    /// Every group below the top one, each after its members.
    pub groups: Vec<GroupResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GroupResult {
    pub name: String,
    /// That of its first failing case. `None` if it was not run.
    pub verdict: Option<Verdict>,
    /// By the problem's own rule, which may forgive a failure.
    pub passes: bool,
    pub score: f64,
    pub max_score: Option<f64>,
    /// Whether it has cases of its own, and not only groups.
    pub is_leaf: bool,
    /// A group that it needs, and that failed.
    pub unmet: Option<String>,
}

/// What a member brings to its group.
#[derive(Clone, Copy)]
pub struct Mark {
    /// AC if it passes.
    verdict: Verdict,
    score: f64,
}

/// Runs a [`Aggregation::Program`].
pub type Folder<'a> = dyn FnMut(&Source, &[String], &[Mark]) -> Result<Mark, Halt> + 'a;

/// The score, unless a case that counts is not yet run or could not be judged.
pub fn total(
    top: &Group,
    results: &[CaseResult],
    folder: &mut Folder,
) -> Result<Option<Score>, Halt> {
    if results.iter().any(|it| matches!(it.verdict, Verdict::JudgeError | Verdict::Ran)) {
        return Ok(None);
    }
    let mut tally = Tally::new(top, results, Some(folder));
    let is_settled = tally.group(top)?.is_some();
    let total = tally.groups.pop().filter(|_| is_settled);
    Ok(total.map(|total| Score { total, groups: tally.groups }))
}

/// The cases, in order, that can no longer change the score and that the problem says to leave out.
pub fn needless(top: &Group, results: &[CaseResult]) -> Vec<CaseId> {
    let mut tally = Tally::new(top, results, None);
    if tally.group(top).is_err() {
        return Vec::new();
    }
    let mut needless: Vec<_> = top.cases().filter(|id| !tally.awaited.contains(id)).collect();
    needless.sort_unstable();
    needless
}

struct Tally<'a, 'f> {
    by_name: HashMap<&'a str, &'a Group>,
    results: HashMap<CaseId, &'a CaseResult>,
    /// Without one, a group that a program folds is never settled.
    folder: Option<&'a mut Folder<'f>>,
    awaited: HashSet<CaseId>,
    groups: Vec<GroupResult>,
}

impl<'a, 'f> Tally<'a, 'f> {
    fn new(top: &'a Group, results: &'a [CaseResult], folder: Option<&'a mut Folder<'f>>) -> Self {
        Tally {
            by_name: top.tree().into_iter().map(|group| (&*group.name, group)).collect(),
            results: results.iter().map(|result| (result.id, result)).collect(),
            folder,
            awaited: HashSet::new(),
            groups: Vec::new(),
        }
    }

    /// `None` while a case is awaited.
    fn group(&mut self, group: &Group) -> Result<Option<Mark>, Halt> {
        let unmet = group.needs.iter().find(|name| self.has_failed(name, &mut Vec::new()));
        let (mut marks, mut is_settled) = (Vec::new(), true);
        let mut is_over = unmet.is_some() && group.waits_for_needs;
        let mut verdict = None;
        for member in &group.members {
            let (mark, is_ignored) = match member {
                Member::Group(inner) if is_over => {
                    let left_out = inner.tree().into_iter().rev();
                    self.groups.extend(left_out.map(|it| GroupResult::not_run(it, unmet)));
                    continue;
                }
                Member::Case(..) if is_over => continue,
                Member::Group(inner) => (self.group(inner)?, inner.is_ignored),
                Member::Case(id, worth) => (self.case(*id, *worth, group)?, false),
            };
            is_settled &= mark.is_some();
            let Some(mark) = mark else { continue };
            is_over = group.stops_early && mark.verdict != Verdict::Accepted;
            verdict = verdict.filter(|&it| it != Verdict::Accepted).or(Some(mark.verdict));
            marks.extend((!is_ignored).then_some(mark));
        }
        let folded = if is_settled { self.fold(group, &marks)? } else { None };
        let Some(mut mark) = folded else { return Ok(None) };
        if unmet.is_some() || (marks.is_empty() && !group.members.is_empty()) {
            let failure = verdict.filter(|&it| it != Verdict::Accepted);
            mark = Mark { verdict: failure.unwrap_or(Verdict::WrongAnswer), score: 0.0 };
        }
        let (passes, score) = (mark.verdict == Verdict::Accepted, mark.score);
        self.groups.push(GroupResult {
            verdict,
            passes,
            score,
            ..GroupResult::not_run(group, unmet)
        });
        Ok(Some(mark))
    }

    fn case(
        &mut self,
        id: CaseId,
        worth: Option<f64>,
        group: &Group,
    ) -> Result<Option<Mark>, Halt> {
        let Some(&&CaseResult { verdict, credit, ref name, .. }) = self.results.get(&id) else {
            self.awaited.insert(id);
            return Ok(None);
        };
        let score = match (verdict, credit, worth) {
            (Verdict::Accepted | Verdict::PartlyCorrect, credit, worth) => match (credit, worth) {
                (Some(Credit::Points(points)), _) => points,
                (Some(Credit::Share(share)), Some(worth)) => share * worth,
                (None, Some(worth)) => worth,
                (_, None) => {
                    return Err(Halt::JudgeFailed(format!(
                        "{name} has no greatest score, and its checker gave it none"
                    )))
                }
            },
            _ => group.failure_score,
        };
        Ok(Some(Mark { verdict, score }))
    }

    fn fold(&mut self, group: &Group, marks: &[Mark]) -> Result<Option<Mark>, Halt> {
        let failure = marks.iter().map(|mark| mark.verdict).find(|&it| it != Verdict::Accepted);
        let scores = marks.iter().map(|mark| mark.score);
        let score = match &group.aggregation {
            Aggregation::Program(source, arguments) if !marks.is_empty() => {
                return self.folder.as_mut().map(|run| run(source, arguments, marks)).transpose()
            }
            Aggregation::Sum | Aggregation::Program(..) => {
                scores.fold(0.0, |sum, score| sum + score)
            }
            Aggregation::Average => scores.sum::<f64>() / marks.len().max(1) as f64,
            Aggregation::Min => scores.reduce(f64::min).unwrap_or(0.0),
            Aggregation::Max => scores.reduce(f64::max).unwrap_or(0.0),
            Aggregation::AllOrNothing => group.points.filter(|_| failure.is_none()).unwrap_or(0.0),
        };
        let is_forgiven = match group.pass_rule {
            PassRule::All => false,
            PassRule::Any => marks.iter().any(|mark| mark.verdict == Verdict::Accepted),
            PassRule::None => true,
        };
        Ok(Some(Mark {
            verdict: failure.filter(|_| !is_forgiven).unwrap_or(Verdict::Accepted),
            score,
        }))
    }

    /// Whether a case has failed in that group, or in one that it needs.
    fn has_failed(&self, name: &str, seen: &mut Vec<&'a str>) -> bool {
        let Some(group) = self.by_name.get(name).filter(|_| !seen.contains(&name)) else {
            return false;
        };
        seen.push(&group.name);
        let fails = |id| self.results.get(&id).is_some_and(|it| it.verdict != Verdict::Accepted);
        group.cases().any(fails) || group.needs.iter().any(|name| self.has_failed(name, seen))
    }
}

impl GroupResult {
    fn not_run(group: &Group, unmet: Option<&String>) -> GroupResult {
        GroupResult {
            name: group.name.clone(),
            verdict: None,
            passes: false,
            score: 0.0,
            max_score: group.points,
            is_leaf: group.members.iter().any(|member| matches!(member, Member::Case(..))),
            unmet: unmet.cloned(),
        }
    }
}

/// The verdicts that a program which folds marks reads and prints.
const CODES: [(&str, Verdict); 6] = [
    ("AC", Verdict::Accepted),
    ("WA", Verdict::WrongAnswer),
    ("TLE", Verdict::TimeLimit),
    ("RTE", Verdict::RuntimeError),
    ("RTE", Verdict::MemoryLimit),
    ("OLE", Verdict::OutputLimit),
];

/// Gives the program a line `VERDICT SCORE` for each member, and reads one such line back.
pub fn ask(
    tool: &Tool,
    worker: &mut Worker,
    arguments: &[String],
    marks: &[Mark],
) -> Result<Mark, Halt> {
    let code = |verdict| CODES.iter().find(|(_, it)| *it == verdict).map_or("WA", |(code, _)| code);
    let lines: Vec<_> =
        marks.iter().map(|it| format!("{} {}\n", code(it.verdict), it.score)).collect();
    let (input, folder) = (worker.file("marks"), worker.runner.empty_folder()?);
    let stdin =
        fs::write(&input, lines.concat()).and_then(|()| File::open(&input)).writing(&input)?;
    let arguments: Vec<_> = arguments.iter().map(OsString::from).collect();
    let mut running = worker.runner.start(&tool.job(&arguments, &folder), stdin)?;
    let said = String::from_utf8_lossy(&Excerpt::head(&mut running).after).into_owned();
    let run = running.finish()?;
    let mark = said.trim().split_once(' ').filter(|_| run.succeeded()).and_then(|(code, score)| {
        let (_, verdict) = *CODES.iter().find(|(known, _)| *known == code)?;
        Some(Mark { verdict, score: score.trim().parse().ok().filter(|it: &f64| it.is_finite())? })
    });
    mark.ok_or_else(|| {
        let stderr = String::from_utf8_lossy(&run.stderr);
        Halt::JudgeFailed(format!(
            "{} gave no verdict and score, but \"{}\"\n{stderr}",
            tool.name(),
            said.trim()
        ))
    })
}
