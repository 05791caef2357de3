//! Gathers what a contest's page shows.

use std::path::Path;
use std::time::SystemTime;

use crate::engine::contest::{Contest, ContestProblem, Roster, Sitting};
use crate::features::contest::{start, Summary, Table};
use crate::interface::commands::contest::own_sitting;
use crate::interface::commands::context::Context;
use crate::interface::commands::load;
use crate::interface::report::page::contest::{ContestFacts, ProblemFacts, Results};
use crate::interface::report::page::standings::RowChoice;
use crate::interface::web::server::Server;
use crate::interface::web::solution::{file_to_submit, files_in, language_choice};
use crate::support::error::Result;

/// `folder` is the contest's.
pub fn gather(context: &Context, folder: &Path) -> Result<ContestFacts> {
    let contest = Contest::load(folder)?;
    let sitting = own_sitting(context, &contest)?;
    let running = context.running_sitting()?.map(|running| &running.contest);
    let other_running = running.filter(|running| running.name != contest.name).cloned();

    let mut problems = Vec::new();
    if let Some(sitting) = &sitting {
        for entry in &contest.problems {
            // A title or a file would show which of these problems a running mock test has.
            problems.push(match other_running {
                Some(_) => ProblemFacts::default(),
                None => problem_facts(context, sitting, entry)?,
            });
        }
    }
    let solutions = context.solutions()?;
    let language = solutions.contest_language().or_else(|| solutions.practice_language());
    let root = context.root();
    Ok(ContestFacts {
        contest,
        sitting,
        problems,
        other_running,
        languages: language_choice(context, language.as_deref())?,
        usual_person: start::usual_person(root, &Roster::read(root)?).ok(),
    })
}

/// A problem that does not load has no title here, and its own page tells why.
fn problem_facts(
    context: &Context,
    sitting: &Sitting,
    entry: &ContestProblem,
) -> Result<ProblemFacts> {
    let title =
        load::settings_of(context, &entry.name).ok().and_then(|problem| problem.about.title);
    if let Some(file) = file_to_submit(context, sitting, entry)? {
        return Ok(ProblemFacts { title, file: Some(file), is_blank: false });
    }
    let blank = files_in(context, sitting, entry)?.into_iter().next();
    Ok(ProblemFacts { title, file: blank, is_blank: true })
}

pub fn results(
    server: &Server,
    facts: &ContestFacts,
    rows: &RowChoice,
    now: SystemTime,
) -> Result<Results> {
    let contest = &facts.contest;
    Ok(match &facts.sitting {
        Some(sitting) => {
            Results::WithYours(Box::new(Summary::among(server.ghosts.of(contest), sitting, now)?))
        }
        None if *rows == RowChoice::NearYou => Results::Hidden,
        None => {
            Results::OfOthers(Table::at_present(server.ghosts.of(contest), contest, None, now)?)
        }
    })
}
