//! How one person stands in a contest, problem by problem, beside the rest of the field.

use std::time::{Duration, SystemTime};

use super::ghosts::Ghosts;
use super::standings::{Cell, Row, TeamKind};
use super::{tries, Table};
use crate::engine::contest::{ContestProblem, LeadersResults, Sitting};
use crate::engine::verdict::Verdict;
use crate::support::error::{fault, Result};

pub struct Summary {
    pub sitting: Sitting,
    pub now: SystemTime,
    pub table: Table,
    pub you: Row,
    pub problems: Vec<ProblemSummary>,
}

pub struct ProblemSummary {
    pub problem: ContestProblem,
    pub yours: Cell,
    /// That of your last submission that counts and is judged.
    pub last_verdict: Option<Verdict>,
    /// Whether you solved it only after your clock had stopped.
    pub is_solved_late: bool,
    /// How many of the others solved it.
    pub solvers: usize,
    /// When those solved it whose solution has a time, the earliest first.
    solution_times: Vec<Duration>,
    /// The others' mean score.
    pub mean_score: f64,
}

/// How far you have got with a problem.
pub enum ProblemState {
    Untried,
    BeingJudged,
    SolvedLate,
    /// It is `Accepted` if you solved it in time, and otherwise that of your last submission.
    Judged(Verdict),
}

impl Summary {
    pub fn of(sitting: &Sitting, now: SystemTime) -> Result<Summary> {
        Summary::among(Ghosts::of(&sitting.contest), sitting, now)
    }

    /// For a caller that has read the contest's ghosts already.
    pub fn among(
        ghosts: Result<Option<Ghosts>>,
        sitting: &Sitting,
        now: SystemTime,
    ) -> Result<Summary> {
        let sitting = sitting.reloaded()?.with_results(&LeadersResults::read(&sitting.contest)?);
        let contest = &sitting.contest;
        let table = Table::at_present(ghosts, contest, Some(&sitting), now)?;
        let Some(you) = table.your_row().cloned() else {
            return Err(fault!(Usage, "{} has not started {}", sitting.person, contest.name));
        };
        let others: Vec<&Row> =
            table.rows.iter().filter(|row| row.team.kind != TeamKind::You).collect();
        let ever_solved = tries::ever_solved(&sitting);

        let mut problems = Vec::new();
        for (index, problem) in contest.problems.iter().enumerate() {
            let mut solution_times: Vec<Duration> =
                others.iter().filter_map(|row| row.cells[index].solution_time()).collect();
            solution_times.sort();
            let total_score: f64 = others.iter().map(|row| row.cells[index].score).sum();
            problems.push(ProblemSummary {
                problem: problem.clone(),
                yours: you.cells[index],
                last_verdict: last_verdict(&sitting, index),
                is_solved_late: ever_solved[index] && you.cells[index].solved_at.is_none(),
                solvers: others.iter().filter(|row| row.cells[index].solved_at.is_some()).count(),
                solution_times,
                mean_score: total_score / others.len().max(1) as f64,
            });
        }
        Ok(Summary { sitting, now, table, you, problems })
    }

    pub fn is_running(&self) -> bool {
        self.sitting.is_running(self.now)
    }

    /// How many took part besides you.
    pub fn others(&self) -> usize {
        self.table.rows.len() - 1
    }

    /// The problem's name, unless that must not be told yet.
    pub fn name_of<'a>(&self, problem: &'a ContestProblem) -> Option<&'a str> {
        if self.is_running() && self.sitting.contest.settings.is_mock {
            return None;
        }
        Some(&problem.name)
    }

    /// The problems that you have yet to solve. The one that most others solved comes first.
    pub fn left_to_solve(&self) -> Vec<&ProblemSummary> {
        let mut left: Vec<&ProblemSummary> = self.problems.iter().collect();
        left.retain(|summary| summary.yours.solved_at.is_none() && !summary.is_solved_late);
        left.sort_by(|first, second| {
            let by_solvers = second.solvers.cmp(&first.solvers);
            let by_score = second.mean_score.total_cmp(&first.mean_score);
            by_solvers.then(by_score).then(first.median_time().cmp(&second.median_time()))
        });
        left
    }
}

impl ProblemSummary {
    pub fn state(&self) -> ProblemState {
        if self.yours.solved_at.is_some() {
            ProblemState::Judged(Verdict::Accepted)
        } else if self.is_solved_late {
            ProblemState::SolvedLate
        } else if self.yours.pending > 0 {
            ProblemState::BeingJudged
        } else {
            self.last_verdict.map_or(ProblemState::Untried, ProblemState::Judged)
        }
    }

    pub fn first_time(&self) -> Option<Duration> {
        self.solution_times.first().copied()
    }

    /// Of an even number of times, it is the earlier of the two in the middle.
    pub fn median_time(&self) -> Option<Duration> {
        self.solution_times.get(self.solution_times.len().saturating_sub(1) / 2).copied()
    }
}

fn last_verdict(sitting: &Sitting, problem: usize) -> Option<Verdict> {
    let mut verdict = None;
    for submission in &sitting.record.submissions {
        if sitting.contest.position_of(&submission.problem) == Some(problem)
            && sitting.counts(submission)
        {
            verdict = submission.verdict().or(verdict);
        }
    }
    verdict
}
