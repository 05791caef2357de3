//! How the learner stands on each problem, and which one to try next.

use super::{Practice, Standing};
use crate::engine::workspace::track;
use crate::support::error::Result;

/// One row of the overview.
pub struct ProblemStanding {
    pub name: String,
    pub standing: Standing,
}

impl Practice<'_> {
    /// The first unsolved problem of the track, from the one that was worked on last onwards. If
    /// there is none, it is the first unsolved problem of the whole track, side trips included.
    pub fn next_on_track(&self) -> Result<Option<&'static str>> {
        let standings = self.history().standings()?;
        let worked_on = |name: &str| standings.get(name)?.last_worked_on;
        let is_solved = |name: &str| standings.get(name).is_some_and(Standing::was_ever_solved);

        let without_side_trips: Vec<&str> =
            track::problems().filter(|name| track::main_stage_of(name).is_some()).collect();
        let latest = (0..without_side_trips.len())
            .filter(|&index| worked_on(without_side_trips[index]).is_some())
            .max_by_key(|&index| worked_on(without_side_trips[index]));
        let onward = without_side_trips[latest.unwrap_or(0)..].iter().copied();
        Ok(onward.chain(track::problems()).find(|name| !is_solved(name) && !self.is_sealed(name)))
    }

    /// The workspace's problems and the started problems of the track, each with how it stands.
    /// Those of the track come first, in its order.
    pub fn overview(&self) -> Result<Vec<ProblemStanding>> {
        let mut standings = self.history().standings()?;
        let mut names = self.workspace.problem_names()?;
        for (name, standing) in &standings {
            if standing.started.is_some() && self.workspace.borrows(name) {
                names.push(name.clone());
            }
        }
        names.retain(|name| !self.is_sealed(name));
        names.sort_by_key(|name| track::position_of(name).unwrap_or(usize::MAX));

        let mut overview = Vec::new();
        for name in names {
            let standing = standings.remove(&name).unwrap_or_default();
            overview.push(ProblemStanding { name, standing });
        }
        Ok(overview)
    }
}

/// The unsolved problem that was worked on last, or else the first that was never solved.
pub fn next_to_try(overview: &[ProblemStanding]) -> Option<&str> {
    let under_way = overview.iter().filter(|row| row.standing.is_under_way());
    let latest = under_way.max_by_key(|row| row.standing.last_worked_on);
    let next = latest.or_else(|| overview.iter().find(|row| !row.standing.was_ever_solved()))?;
    Some(&next.name)
}
