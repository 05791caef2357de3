//! The standings of a contest as one person may see them now, or those of a file of ghosts.

use std::path::Path;
use std::time::{Duration, SystemTime};

use super::ghosts::Ghosts;
use super::standings::{rank, Field, Moment, Row, Scoring, Team, TeamKind};
use super::tries;
use crate::engine::contest::{Contest, LeadersResults, Rules, Sitting};
use crate::support::disk::files;
use crate::support::error::{Error, Result};

pub struct Table {
    pub title: String,
    pub labels: Vec<String>,
    pub rules: Rules,
    /// The time at which the table stands. `None` if it is final.
    pub clock: Option<Duration>,
    /// Whether others' latest results are hidden.
    pub is_frozen: bool,
    pub rows: Vec<Row>,
    /// For how long the running clock leaves the table as it is. `None` if it always will.
    pub time_to_next_change: Option<Duration>,
    /// Why a file, or a line of a record, was left out.
    pub left_out: Vec<Error>,
}

/// The times of a contest that decide what a table shows.
struct Schedule {
    length: Option<Duration>,
    frozen_from: Option<Duration>,
    /// What the clock shows, if the contest is still running for the one who looks.
    live_clock: Option<Duration>,
}

impl Table {
    /// `at` asks for the table as it stood at that time. It cannot look into the future.
    pub fn of_contest(
        contest: &Contest,
        you: Option<&Sitting>,
        now: SystemTime,
        at: Option<Duration>,
    ) -> Result<Table> {
        Table::among(Ghosts::of(contest)?.unwrap_or_default(), contest, you, now, at)
    }

    /// The table as the user sees it now. Ghosts that could not be read are left out, since they
    /// must not keep anybody from their clock.
    pub fn at_present(
        ghosts: Result<Option<Ghosts>>,
        contest: &Contest,
        you: Option<&Sitting>,
        now: SystemTime,
    ) -> Result<Table> {
        let (ghosts, error) = match ghosts {
            Ok(ghosts) => (ghosts.unwrap_or_default(), None),
            Err(error) => (Ghosts::default(), Some(error)),
        };
        let mut table = Table::among(ghosts, contest, you, now, None)?;
        table.left_out.extend(error.map(|error| error.next_step("the ghosts are left out")));
        Ok(table)
    }

    fn among(
        ghosts: Ghosts,
        contest: &Contest,
        you: Option<&Sitting>,
        now: SystemTime,
        at: Option<Duration>,
    ) -> Result<Table> {
        let settings = &contest.settings;
        let scoring = Scoring {
            rules: contest.rules(),
            penalty: settings.penalty.unwrap_or(ghosts.scoring.penalty),
            ..ghosts.scoring
        };
        let frozen_from = start_of_freeze(contest, &ghosts);
        let length = settings.length.or(ghosts.length);
        let has_ghosts = !ghosts.field.teams.is_empty();

        let mut field = ghosts.field;
        // In a shortened contest the ghosts stop when you do. Otherwise all that their file counts is
        // kept, since a real contest may have been extended.
        if let Some(length) = settings.length {
            if ghosts.length.map_or(true, |real| length < real) {
                field.tries.retain(|attempt| attempt.time < length);
            }
        }
        let left_out = add_people(&mut field, contest, you)?;
        let mut live_clock = live_clock(contest, you, now);
        // With no length there is no race to replay, so a group sees each result as it arrives.
        if length.is_none() && !has_ghosts {
            let latest_try = field.tries.iter().map(|attempt| attempt.time).max();
            live_clock = live_clock.map(|clock| clock.max(latest_try.unwrap_or_default()));
        }
        let schedule = Schedule { length, frozen_from, live_clock };
        let moment = schedule.moment(at);
        let time_to_next_change = schedule.time_to_next_change(&field);
        let labels = contest.problems.iter().map(|problem| problem.label.clone()).collect();
        let table = Table::new(contest.title(), labels, field, scoring, moment);
        Ok(Table { left_out, time_to_next_change, ..table })
    }

    pub fn of_ghosts(path: &Path, at: Option<Duration>) -> Result<Table> {
        let ghosts = Ghosts::read(path)?;
        let schedule =
            Schedule { length: ghosts.length, frozen_from: ghosts.frozen_from, live_clock: None };
        let title = ghosts.title.unwrap_or_else(|| files::name(path));
        let labels = ghosts.problems.into_iter().map(|problem| problem.label).collect();
        Ok(Table::new(&title, labels, ghosts.field, ghosts.scoring, schedule.moment(at)))
    }

    fn new(
        title: &str,
        labels: Vec<String>,
        field: Field,
        scoring: Scoring,
        moment: Moment,
    ) -> Table {
        Table {
            title: title.to_string(),
            rules: scoring.rules,
            clock: moment.clock,
            is_frozen: moment.frozen_from.is_some(),
            rows: rank(field, labels.len(), scoring, moment),
            labels,
            time_to_next_change: None,
            left_out: Vec::new(),
        }
    }

    pub fn your_row(&self) -> Option<&Row> {
        self.rows.iter().find(|row| row.team.kind == TeamKind::You)
    }

    /// How many submissions have no result that the table shows.
    pub fn pending(&self) -> usize {
        self.rows.iter().flat_map(|row| &row.cells).map(|cell| cell.pending as usize).sum()
    }
}

impl Schedule {
    fn moment(&self, at: Option<Duration>) -> Moment {
        let before_end = at.filter(|&at| self.length.map_or(true, |length| at < length));
        let clock = match self.live_clock {
            Some(live) => Some(live.min(at.unwrap_or(live))),
            None => before_end,
        };
        let frozen_from = self.frozen_from.filter(|&from| clock.is_some_and(|clock| clock >= from));
        Moment { clock, frozen_from }
    }

    /// Until the next try, the freeze or the end.
    fn time_to_next_change(&self, field: &Field) -> Option<Duration> {
        let clock = self.live_clock?;
        let tries = field.tries.iter().map(|attempt| attempt.time);
        let changes = tries.chain(self.frozen_from).chain(self.length);
        Some(changes.filter(|&time| time > clock).min()? - clock)
    }
}

/// The contest's own freeze, or else that of its ghosts.
fn start_of_freeze(contest: &Contest, ghosts: &Ghosts) -> Option<Duration> {
    let Some(freeze) = contest.settings.freeze else { return ghosts.frozen_from };
    if freeze.is_zero() {
        return None;
    }
    Some(contest.settings.length? - freeze)
}

/// A contest with a fixed start also runs for those who have not started it, or have ended early.
fn live_clock(contest: &Contest, you: Option<&Sitting>, now: SystemTime) -> Option<Duration> {
    if let Some(sitting) = you.filter(|sitting| sitting.is_running(now)) {
        return Some(sitting.clock_at(now));
    }
    let clock = now.duration_since(contest.settings.start?).unwrap_or_default();
    (clock < contest.settings.length?).then_some(clock)
}

/// Adds everybody who has started the contest, or has had a file collected. Returns what had to be
/// left out.
fn add_people(field: &mut Field, contest: &Contest, you: Option<&Sitting>) -> Result<Vec<Error>> {
    let (sittings, left_out) = Sitting::of_everybody(contest, &LeadersResults::read(contest)?)?;
    for sitting in sittings {
        if sitting.start().is_some() || !sitting.collected.is_empty() {
            let is_you = you.is_some_and(|you| you.person == sitting.person);
            let kind = if is_you { TeamKind::You } else { TeamKind::Member };
            field.tries.extend(tries::in_time(&sitting, field.teams.len()));
            field.teams.push(Team { name: sitting.person, kind });
        }
    }
    Ok(left_out)
}
