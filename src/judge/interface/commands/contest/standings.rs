//! `dojang contest standings`: the table of a contest, or of a file of ghosts.

use std::path::Path;
use std::time::{Duration, SystemTime};

use super::{named_or_latest, own_sitting, submit};
use crate::engine::contest::find_contest;
use crate::engine::verdict::Status;
use crate::features::contest::Table;
use crate::interface::commands::context::Context;
use crate::interface::commands::{Call, RunOptions};
use crate::interface::report::{ContestEvent, Event, TableStyle};
use crate::support::disk::files;
use crate::support::error::{fault, Result};

pub struct StandingsCommand {
    /// The name of a contest, or the path of a file of ghosts.
    pub name: Option<String>,
    pub at_minutes: Option<f64>,
    pub style: TableStyle,
    pub options: RunOptions,
}

impl StandingsCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let context = Context::load(call)?;
        let at = self.at_minutes.map(|minutes| Duration::from_secs_f64(minutes * 60.0));
        let table = match self.name.as_deref() {
            Some(typed) if names_ghosts_file(&context, typed) => {
                table_of_file(&context, &context.here.join(typed), at)?
            }
            typed => {
                let contest = named_or_latest(&context, typed)?;
                let you = own_sitting(&context, &contest)?;
                if let Some(sitting) = &you {
                    submit::judge_abandoned(&context, sitting, &self.options)?;
                }
                Table::of_contest(&contest, you.as_ref(), SystemTime::now(), at)?
            }
        };
        call.reporter
            .report(Event::Contest(ContestEvent::Standings { table: &table, style: self.style }));
        Ok(Status::Passed)
    }
}

/// A contest's name has no dot, so a word with one is a file even if it is missing.
fn names_ghosts_file(context: &Context, typed: &str) -> bool {
    let path = Path::new(typed);
    let is_contest = find_contest(context.root(), typed).is_ok();
    !is_contest && (path.is_file() || path.extension().is_some())
}

fn table_of_file(context: &Context, path: &Path, at: Option<Duration>) -> Result<Table> {
    if let Some(sitting) = context.running_sitting()? {
        if sitting.contest.ghosts_file().is_some_and(|own| files::have_same_bytes(&own, path)) {
            let name = &sitting.contest.name;
            return Err(fault!(
                Usage,
                "tells how {name} ends, so it is sealed while your clock runs"
            )
            .about(path)
            .next_step(format!(
                "`{} contest standings {name}` shows it so far",
                context.call.dojang
            )));
        }
    }
    Table::of_ghosts(path, at)
}
