//! Ranks teams by their tries. The table is a pure function of the tries and a time.

#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::time::Duration;

use crate::engine::contest::{Rules, MINUTE};

/// What a solved problem is worth, unless it has scores of its own.
pub const FULL_SCORE: f64 = 100.0;

/// Everybody who took part, and all that they handed in.
#[derive(Clone, Default)]
pub struct Field {
    pub teams: Vec<Team>,
    /// In any order. Of two with the same time, the one that is listed first came first.
    pub tries: Vec<Try>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Team {
    pub name: String,
    pub kind: TeamKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TeamKind {
    You,
    /// Someone else who has a record in the contest's folder.
    Member,
    /// A contestant of the real contest.
    Ghost,
}

/// A submission, as the standings see it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Try {
    /// An index into [`Field::teams`].
    pub team: usize,
    /// An index into the contest's problems.
    pub problem: usize,
    /// Since the team's start.
    pub time: Duration,
    /// A file that a leader has collected has no time. It counts as the last try, and costs nothing.
    pub is_timed: bool,
    pub effect: Effect,
    /// The team has at least this score for the problem from then on.
    pub score: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Accepted,
    Rejected,
    /// It is no try at all, as when it did not compile or the judge failed.
    Free,
    Unjudged,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scoring {
    pub rules: Rules,
    /// For each rejected try before the accepted one.
    pub penalty: Duration,
    /// The time of each solution is rounded down to a multiple of this.
    pub time_step: Duration,
    /// Teams' times are rounded down to a multiple of this when they are compared.
    pub rank_step: Duration,
}

/// When the table is looked at. The default is the final table.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Later tries are left out.
    pub clock: Option<Duration>,
    /// From this time on, the results of everybody but you are hidden.
    pub frozen_from: Option<Duration>,
}

#[derive(Clone, Debug)]
pub struct Row {
    /// From 1. Equals share a rank.
    pub rank: usize,
    pub team: Team,
    pub solved: usize,
    pub penalty: Duration,
    pub score: f64,
    /// One for each problem.
    pub cells: Vec<Cell>,
    last_solution: Duration,
}

/// How one team stands on one problem.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cell {
    /// The rejected tries, and the accepted one.
    pub tries: u32,
    /// The tries whose results are hidden or not yet known.
    pub pending: u32,
    pub solved_at: Option<Duration>,
    /// Whether the try that solved it has no time. `solved_at` is then zero.
    pub is_untimed: bool,
    pub score: f64,
    /// Whether nobody solved the problem earlier.
    pub is_first: bool,
}

impl Default for Scoring {
    fn default() -> Scoring {
        Scoring { rules: Rules::Icpc, penalty: 20 * MINUTE, time_step: MINUTE, rank_step: MINUTE }
    }
}

impl Try {
    /// A try that earns all of the problem's score or none.
    pub fn unscored(team: usize, problem: usize, time: Duration, effect: Effect) -> Try {
        let score = if effect == Effect::Accepted { FULL_SCORE } else { 0.0 };
        Try { team, problem, time, is_timed: true, effect, score }
    }
}

/// One row for each team, the best first.
pub fn rank(field: Field, problems: usize, scoring: Scoring, moment: Moment) -> Vec<Row> {
    let Field { teams, mut tries } = field;
    tries.retain(|attempt| moment.clock.map_or(true, |clock| attempt.time <= clock));
    tries.sort_by_key(|attempt| (!attempt.is_timed, attempt.time));

    let mut cells = vec![vec![Cell::default(); problems]; teams.len()];
    let mut first_solutions = vec![None; problems];
    for mut attempt in tries {
        let is_frozen = moment.frozen_from.is_some_and(|from| attempt.time >= from);
        if is_frozen && teams[attempt.team].kind != TeamKind::You {
            attempt.effect = Effect::Unjudged;
        }
        let cell = &mut cells[attempt.team][attempt.problem];
        cell.add(attempt, scoring.rules);
        if let Some(time) = cell.solution_time() {
            cell.is_first = *first_solutions[attempt.problem].get_or_insert(time) == time;
        }
    }

    let mut rows = Vec::new();
    for (team, cells) in teams.into_iter().zip(cells) {
        rows.push(Row::new(team, cells, scoring));
    }
    rows.sort_by(|first, second| compare(first, second, scoring));
    for index in 1..rows.len() {
        let is_tied = compare(&rows[index - 1], &rows[index], scoring).is_eq();
        rows[index].rank = if is_tied { rows[index - 1].rank } else { index + 1 };
    }
    rows
}

impl Cell {
    /// `None` if it is unsolved, or was solved by a try that has no time.
    pub fn solution_time(&self) -> Option<Duration> {
        if self.is_untimed {
            return None;
        }
        self.solved_at
    }

    fn add(&mut self, attempt: Try, rules: Rules) {
        if attempt.effect != Effect::Unjudged && rules == Rules::Points {
            self.score = self.score.max(attempt.score);
        }
        if self.solved_at.is_some() {
            return;
        }
        match attempt.effect {
            Effect::Free => {}
            Effect::Unjudged => self.pending += 1,
            Effect::Rejected => self.tries += 1,
            Effect::Accepted => {
                self.tries += 1;
                self.solved_at = Some(attempt.time);
                self.is_untimed = !attempt.is_timed;
                if rules == Rules::Icpc {
                    self.score = FULL_SCORE;
                }
            }
        }
    }
}

impl Row {
    fn new(team: Team, cells: Vec<Cell>, scoring: Scoring) -> Row {
        let mut solved = 0;
        let mut penalty = Duration::ZERO;
        let mut last_solution = Duration::ZERO;
        let mut score = 0.0;
        for cell in &cells {
            score += cell.score;
            solved += usize::from(cell.solved_at.is_some());
            let Some(time) = cell.solution_time() else { continue };
            let time = round_down(time, scoring.time_step);
            last_solution = last_solution.max(time);
            if scoring.rules == Rules::Icpc {
                penalty += time + scoring.penalty * (cell.tries - 1);
            }
        }
        Row { rank: 1, team, solved, penalty, score: without_noise(score), cells, last_solution }
    }
}

/// `Less` if the first row is the better one.
fn compare(first: &Row, second: &Row, scoring: Scoring) -> Ordering {
    let times = |row: &Row| {
        [row.penalty, row.last_solution].map(|time| round_down(time, scoring.rank_step))
    };
    match scoring.rules {
        Rules::Icpc => second.solved.cmp(&first.solved).then(times(first).cmp(&times(second))),
        Rules::Points => second.score.total_cmp(&first.score),
    }
}

fn round_down(time: Duration, step: Duration) -> Duration {
    let rest = time.as_nanos() % step.as_nanos();
    time - Duration::from_nanos(rest as u64)
}

/// Rounds a sum of scores, so that the order of its terms cannot break a tie.
pub fn without_noise(score: f64) -> f64 {
    (score * 1e6).round() / 1e6
}
