//! The terminal reports of a contest.

mod csv;
mod group;
mod list;
mod sitting;
mod standings;
mod summary;

use super::Console;
use crate::interface::report::contest::sitting::{preparing, unfit};
use crate::interface::report::{error_message, page, ContestEvent, TableStyle};
use crate::support::error::Error;

pub fn report(console: &Console, event: ContestEvent) {
    console.clear_status();
    match event {
        ContestEvent::Listed(listings) => list::print(console, listings),
        ContestEvent::Preparing { label, index, total } => {
            console.status(|| preparing(label, index, total));
        }
        ContestEvent::Unfit { problem, error } => {
            console.error(&unfit(problem, error));
        }
        ContestEvent::Started { sitting, now, was_running, changes } => {
            sitting::started(console, sitting, now, was_running, changes)
        }
        ContestEvent::Judging { sitting, claim, file } => {
            sitting::judging(console, sitting, claim, file)
        }
        ContestEvent::Judged { sitting, claim, judgement, now } => {
            sitting::judged(console, sitting, claim, judgement, now)
        }
        ContestEvent::Standings { table, style } => {
            warn_of_left_out(console, &table.left_out);
            match style {
                TableStyle::Csv => console.pass_to_stdout(csv::text(table).as_bytes()),
                TableStyle::Html => {
                    console.pass_to_stdout(page::standings::file(table).as_str().as_bytes())
                }
                TableStyle::NearYou | TableStyle::AllRows => {
                    standings::print(console, table, style)
                }
            }
        }
        ContestEvent::Summary(summary) => {
            warn_of_left_out(console, &summary.table.left_out);
            summary::print(console, summary);
        }
        ContestEvent::LeftOut(errors) => warn_of_left_out(console, errors),
        ContestEvent::Marking { done, total } => {
            if done < total {
                console.status(|| format!("judging submission {} of {total}", done + 1));
            }
        }
        ContestEvent::Marked { batch, entry, mark, kind } => {
            group::marked(console, batch, entry, mark, kind)
        }
        ContestEvent::MarkedAll(marked) => group::summary(console, marked),
    }
}

fn warn_of_left_out(console: &Console, errors: &[Error]) {
    for error in errors {
        console.warn(&error_message(error));
    }
}
