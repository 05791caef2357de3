//! Chooses the problems of a mock test from the track.

use super::UsersProgress;
use crate::engine::workspace::{track, Workspace};
use crate::support::error::{fault, Result};
use crate::support::random::Random;
use crate::support::words::count;

/// A mock test's length, unless the user gives one.
pub const MINUTES_PER_PROBLEM: usize = 30;

/// Orders the unsolved problems by their difficulty, cuts them into `wanted` equal stretches, and
/// draws one from each. So a test goes from easy to hard. Where it can, it takes no stage twice.
/// Side trips are left out, since they are variants of other problems.
pub fn draw(workspace: &Workspace, wanted: usize, seed: u64) -> Result<Vec<String>> {
    let solved = UsersProgress::read(workspace)?.solved;
    let mut unsolved: Vec<&str> = track::problems().collect();
    unsolved.retain(|name| track::main_stage_of(name).is_some() && !solved.contains(*name));
    if unsolved.len() < wanted {
        let left = count(unsolved.len(), "unsolved problem");
        return Err(fault!(Usage, "the track has only {left}").next_step("ask for fewer"));
    }
    unsolved.sort_by_key(|name| track::difficulty_of(name));

    let stage_number = |name: &str| track::main_stage_of(name).map(|stage| stage.number);
    let mut random = Random(seed);
    let mut drawn: Vec<String> = Vec::new();
    for index in 0..wanted {
        let start = index * unsolved.len() / wanted;
        let end = (index + 1) * unsolved.len() / wanted;
        let stretch = &unsolved[start..end];
        let mut of_new_stages = stretch.to_vec();
        of_new_stages
            .retain(|name| drawn.iter().all(|other| stage_number(other) != stage_number(name)));
        let choices = if of_new_stages.is_empty() { stretch } else { &of_new_stages };
        drawn.push(random.pick(choices).to_string());
    }
    Ok(drawn)
}
