//! The JSON of `dojang contest` and its subcommands.

use std::time::Duration;

use super::Fields;
use crate::engine::contest::{Contest, HandedIn, Sitting};
use crate::features::contest::group::marking::Mark;
use crate::features::contest::group::Entry;
use crate::features::contest::{Cell, ProblemSummary, Row, Summary, Table, TeamKind};
use crate::interface::report::contest::{group, whole_minutes};
use crate::interface::report::{error_message, ContestEvent, ContestListing, MarkedBatch};
use crate::support::error::shown;
use crate::support::formats::json::Json;

/// The fields that an event adds to the document.
pub fn fields(event: &ContestEvent) -> Fields {
    match *event {
        ContestEvent::Listed(listings) => {
            vec![("contests", listings.iter().map(listing).collect())]
        }
        ContestEvent::Standings { table, .. } => standings(table),
        ContestEvent::Summary(summary) => vec![("contest", sitting(summary))],
        ContestEvent::MarkedAll(marked) => marked_batch(marked),
        _ => Vec::new(),
    }
}

fn marked_batch(marked: &MarkedBatch) -> Fields {
    let left_out = marked.batch.left_out.iter().map(|error| error_message(error).as_str().into());
    vec![
        ("name", marked.contest.name.as_str().into()),
        ("is_confined", Json::Flag(marked.is_confined)),
        ("submissions", marked.marks.iter().map(|(entry, own)| mark(entry, own)).collect()),
        ("unchanged", marked.batch.unchanged.into()),
        ("not_judged", marked.unjudged().into()),
        ("left_out", left_out.collect()),
    ]
}

fn mark(entry: &Entry, mark: &Mark) -> Json {
    let score = if mark.ruling.subtasks.is_empty() { None } else { Some(mark.ruling.score()) };
    let earlier_verdict = entry.earlier.as_ref().map(|ruling| ruling.verdict);
    Json::object([
        ("person", entry.id.person.as_str().into()),
        ("label", entry.problem.label.as_str().into()),
        ("file", shown(&entry.path).as_str().into()),
        ("verdict", super::results::verdict(Some(mark.ruling.verdict))),
        ("score", score.into()),
        ("earlier_verdict", super::results::verdict(earlier_verdict)),
        ("is_changed", Json::Flag(mark.changes(entry))),
        ("message", group::reason(mark).as_deref().into()),
    ])
}

fn standings(table: &Table) -> Fields {
    vec![
        ("title", table.title.as_str().into()),
        ("rules", table.rules.name().into()),
        ("at_minute", minute(table.clock)),
        ("is_frozen", Json::Flag(table.is_frozen)),
        ("standings", table.rows.iter().map(|row| standing(row, &table.labels)).collect()),
    ]
}

fn standing(row: &Row, labels: &[String]) -> Json {
    let mut fields = vec![("rank", row.rank.into()), ("name", row.team.name.as_str().into())];
    fields.extend(totals(row));
    fields.push(("is_ghost", Json::Flag(row.team.kind == TeamKind::Ghost)));
    fields.push(("is_you", Json::Flag(row.team.kind == TeamKind::You)));
    let cells = labels.iter().zip(&row.cells);
    fields.push(("problems", cells.map(|(label, own)| Json::object(cell(label, own))).collect()));
    Json::object(fields)
}

fn totals(row: &Row) -> Fields {
    vec![
        ("solved", row.solved.into()),
        ("penalty", whole_minutes(row.penalty).into()),
        ("penalty_seconds", row.penalty.as_secs_f64().into()),
        ("score", row.score.into()),
    ]
}

fn cell(label: &str, cell: &Cell) -> Fields {
    vec![
        ("label", label.into()),
        ("tries", (cell.tries as usize).into()),
        ("minute", minute(cell.solved_at)),
        ("score", cell.score.into()),
        ("pending", (cell.pending as usize).into()),
        ("is_first", Json::Flag(cell.is_first)),
    ]
}

fn listing(listing: &ContestListing) -> Json {
    let mut fields = facts(&listing.contest);
    fields.push((
        "labels",
        listing.contest.problems.iter().map(|problem| problem.label.as_str().into()).collect(),
    ));
    fields.push(("person", listing.sat_as.as_deref().into()));
    Json::object(fields)
}

fn facts(contest: &Contest) -> Fields {
    vec![
        ("name", contest.name.as_str().into()),
        ("title", contest.title().into()),
        ("rules", contest.rules().name().into()),
        ("minutes", contest.settings.length.map(|length| length.as_secs_f64() / 60.0).into()),
    ]
}

fn sitting(summary: &Summary) -> Json {
    let sitting = &summary.sitting;
    let mut fields = facts(&sitting.contest);
    fields.extend([
        ("person", sitting.person.as_str().into()),
        ("is_running", Json::Flag(summary.is_running())),
        ("seconds_left", sitting.time_left(summary.now).map(|left| left.as_secs() as usize).into()),
        ("rank", summary.you.rank.into()),
        ("teams", summary.table.rows.len().into()),
    ]);
    fields.extend(totals(&summary.you));
    fields.push(("problems", summary.problems.iter().map(|own| problem(summary, own)).collect()));
    fields.push((
        "submissions",
        sitting.record.submissions.iter().map(|own| submission(sitting, own)).collect(),
    ));
    fields.push((
        "unsolved",
        summary.left_to_solve().iter().map(|left| left.problem.label.as_str().into()).collect(),
    ));
    Json::object(fields)
}

fn problem(summary: &Summary, own: &ProblemSummary) -> Json {
    let mut fields = cell(&own.problem.label, &own.yours);
    fields.extend([
        ("name", summary.name_of(&own.problem).into()),
        ("is_solved_late", Json::Flag(own.is_solved_late)),
        ("solved_by", own.solvers.into()),
        ("first_minute", minute(own.first_time())),
        ("median_minute", minute(own.median_time())),
    ]);
    Json::object(fields)
}

fn submission(sitting: &Sitting, own: &HandedIn) -> Json {
    let problem = sitting.contest.problem_named(&own.problem);
    Json::object([
        ("label", problem.map(|problem| problem.label.as_str()).into()),
        ("minute", minute(Some(sitting.clock_at(own.time)))),
        ("verdict", super::results::verdict(own.verdict())),
        ("is_late", Json::Flag(!sitting.counts(own))),
    ])
}

fn minute(time: Option<Duration>) -> Json {
    time.map(whole_minutes).into()
}
