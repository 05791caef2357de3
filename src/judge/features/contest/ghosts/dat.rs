//! Reads a `.dat` file, which the TestSys judge writes and Codeforces' Gym takes.
//!
//! ```text
//! @contlen 300            the length, in minutes
//! @freeze 240             the minute at which the standings froze
//! @p A,Brick Power,20,0   label, title, penalty
//! @t 07,0,1,"A, B and C"  id, two unused fields, name
//! @s 07,A,1,699,WA,2      team, problem, number of the try, second, verdict, failed case
//! ```
//!
//! TestSys prints its table above these lines. Only a line that starts with `@` is read.

use std::collections::HashMap;
use std::time::Duration;

use super::{duration, GhostProblem, Ghosts, Parsed};
use crate::engine::contest::{Rules, MINUTE};
use crate::features::contest::standings::{Effect, Try, FULL_SCORE};
use crate::support::formats::Mistake;

const SECOND: Duration = Duration::from_secs(1);
/// DOS's mark for the end of a file, which ends the printed table.
const END_OF_TABLE: char = '\x1a';

#[derive(Default)]
pub struct DatReader {
    ghosts: Ghosts,
    /// Each one's index, by its id.
    teams: HashMap<String, usize>,
    problems: HashMap<String, usize>,
    submission_lines: usize,
    stated_counts: Vec<StatedCount>,
    /// Whether the submissions so far have scores in the place of verdicts. `None` if none has shown it.
    has_scores: Option<bool>,
}

/// A line such as `@teams 20`.
struct StatedCount {
    /// `problems`, `teams` or `submissions`.
    of: String,
    count: usize,
    line: usize,
}

impl DatReader {
    pub fn take_line(&mut self, number: usize, line: &str) -> Result<(), String> {
        let Some(line) = line.trim_start_matches(END_OF_TABLE).strip_prefix('@') else {
            // Past the table, such a line may be what is left of a submission.
            if self.problems.is_empty() || line.starts_with([END_OF_TABLE, '#']) {
                return Ok(());
            }
            return Err("this line does not start with @".into());
        };
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        match command.to_lowercase().as_str() {
            "contest" => self.ghosts.title = Some(unquoted(rest)),
            "contlen" => self.ghosts.length = Some(time(rest, MINUTE)?),
            "freeze" => self.ghosts.frozen_from = Some(time(rest, MINUTE)?),
            // Only TestSys writes this. It adds up seconds, where the Gym adds up minutes.
            "startat" => self.ghosts.scoring.time_step = SECOND,
            of @ ("problems" | "teams" | "submissions") => {
                let count = rest.parse().map_err(|_| format!("\"{rest}\" is not a count"))?;
                self.stated_counts.retain(|earlier| earlier.of != of);
                self.stated_counts.push(StatedCount { of: of.to_string(), count, line: number });
            }
            "p" => self.take_problem(number, rest)?,
            "t" => self.take_team(rest)?,
            "s" => self.take_submission(rest)?,
            _ => {}
        }
        Ok(())
    }

    pub fn finish(mut self) -> Parsed<Ghosts> {
        for StatedCount { of, count, line } in &self.stated_counts {
            let found = match of.as_str() {
                "problems" => self.problems.len(),
                "teams" => self.teams.len(),
                _ => self.submission_lines,
            };
            if found < *count {
                let message =
                    format!("the file is cut short: it has {found} of these {count} {of}");
                return Err(Mistake::new(*line, message));
            }
        }
        if self.has_scores == Some(true) {
            self.ghosts.scoring.rules = Rules::Points;
        }
        if let Some(length) = self.ghosts.length {
            self.ghosts.field.tries.retain(|attempt| attempt.time <= length);
            self.ghosts.frozen_from =
                self.ghosts.frozen_from.filter(|&from| !from.is_zero() && from < length);
        }
        Ok(self.ghosts)
    }

    /// A title may hold commas, so the numbers are taken from the end.
    fn take_problem(&mut self, line: usize, fields: &str) -> Result<(), String> {
        let (label, rest) = fields.split_once(',').unwrap_or((fields, ""));
        let mut title = rest;
        if let [_, penalty, before] = rest.rsplitn(3, ',').collect::<Vec<_>>()[..] {
            title = before;
            let penalty = time(penalty, MINUTE)?;
            if !self.problems.is_empty() && penalty != self.ghosts.scoring.penalty {
                return Err("this problem's penalty differs from that of the others".into());
            }
            self.ghosts.scoring.penalty = penalty;
        }
        let label = unquoted(label).to_uppercase();
        let problem = GhostProblem { label: label.clone(), names: vec![unquoted(title)], line };
        match self.problems.insert(label.clone(), self.ghosts.add_problem(problem)?) {
            Some(_) => Err(format!("the problem {label} is declared twice")),
            None => Ok(()),
        }
    }

    fn take_team(&mut self, fields: &str) -> Result<(), String> {
        let [id, _, _, name] = fields.splitn(4, ',').collect::<Vec<_>>()[..] else {
            return Err("a team needs four fields, as in @t 1,0,1,\"name\"".into());
        };
        let id = unquoted(id);
        match self.teams.insert(id.clone(), self.ghosts.add_team(&unquoted(name))?) {
            Some(_) => Err(format!("the team {id} is declared twice")),
            None => Ok(()),
        }
    }

    fn take_submission(&mut self, fields: &str) -> Result<(), String> {
        let [team, problem, _, second, verdict, ..] = fields.split(',').collect::<Vec<_>>()[..]
        else {
            return Err("a submission needs five fields, as in @s 1,A,1,600,OK".into());
        };
        let Some(&team) = self.teams.get(&unquoted(team)) else {
            return Err(format!("there is no team {team}"));
        };
        let Some(&problem) = self.problems.get(&unquoted(problem).to_uppercase()) else {
            return Err(format!("there is no problem {problem}"));
        };
        let time = time(second, SECOND)?;
        self.submission_lines += 1;
        // An olympiad has a score in the place of the verdict.
        let score = verdict.trim().parse::<f64>().ok().filter(|score| score.is_finite());
        let attempt = match score {
            Some(score) => {
                let effect = if score >= FULL_SCORE { Effect::Accepted } else { Effect::Rejected };
                Try { team, problem, time, is_timed: true, effect, score }
            }
            None => Try::unscored(team, problem, time, effect_of(verdict)?),
        };
        let is_judged = matches!(attempt.effect, Effect::Accepted | Effect::Rejected);
        if is_judged {
            let has_score = score.is_some();
            if self.has_scores.is_some_and(|earlier| earlier != has_score) {
                return Err("some submissions have a score, and others a verdict".into());
            }
            self.has_scores = Some(has_score);
        }
        self.ghosts.add_try(attempt)
    }
}

fn effect_of(verdict: &str) -> Result<Effect, String> {
    match verdict.trim().to_uppercase().as_str() {
        "OK" | "AC" => Ok(Effect::Accepted),
        "CE" | "JE" | "--" => Ok(Effect::Free),
        "??" | "FZ" | "PD" => Ok(Effect::Unjudged),
        "WA" | "RJ" | "PE" | "TL" | "ML" | "OL" | "IL" | "RT" | "RE" | "SV" | "NO" | "PT"
        | "TLE" | "MLE" | "OLE" | "RTE" => Ok(Effect::Rejected),
        _ => Err(format!("\"{verdict}\" is not a known verdict, such as OK, WA or RJ")),
    }
}

fn time(text: &str, unit: Duration) -> Result<Duration, String> {
    let time = text.trim().parse().ok().and_then(|amount| duration(amount, unit));
    time.ok_or_else(|| format!("\"{text}\" is not a time within a contest"))
}

fn unquoted(field: &str) -> String {
    let field = field.trim();
    match field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) => inner.replace("\\\"", "\""),
        None => field.to_string(),
    }
}
