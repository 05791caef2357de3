//! `dojang contest` and its subcommands, and what `dojang submit` does in a contest.

pub mod edit;
pub mod end;
pub mod group;
pub mod overview;
pub mod review;
pub mod standings;
pub mod start;
pub mod submit;

use super::context::Context;
use crate::engine::contest::{find_contest, Contest, Roster, Sitting};
use crate::support::error::{fault, Error, Result};

fn named(context: &Context, typed: &str) -> Result<Contest> {
    Contest::load(&find_contest(&context.workspace()?.root, typed)?)
}

/// The contest that the user has named, or else the one that they started last.
fn named_or_latest(context: &Context, typed: Option<&str>) -> Result<Contest> {
    if let Some(typed) = typed {
        return named(context, typed);
    }
    match context.solutions()?.latest_sitting() {
        Some(sitting) => Ok(sitting.contest.clone()),
        None => Err(no_contest_named(context)),
    }
}

fn no_contest_named(context: &Context) -> Error {
    fault!(Usage, "name a contest")
        .next_step(format!("`{} contest` lists them", context.call.dojang))
}

/// The user's latest sitting of a contest, if they have started it.
pub fn own_sitting(context: &Context, contest: &Contest) -> Result<Option<Sitting>> {
    let roster = Roster::read(context.root())?;
    let Some(person) = roster.person_in(&contest.name) else { return Ok(None) };
    let sitting = Sitting::load(contest, person)?;
    Ok(if sitting.start().is_some() { Some(sitting) } else { None })
}
