//! Gathers what surrounds every page.

use crate::interface::commands::context::Context;
use crate::interface::report::page::Frame;
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::formats::url;

/// `page` is the address of a page that gets updates.
pub fn frame<'a>(context: &'a Context, page: Option<&str>) -> Result<Frame<'a>> {
    let running = context.running_sitting()?;
    let contest = running.map_or("", |sitting| &sitting.contest.name);
    Ok(Frame {
        workspace: files::name(context.root()),
        locale: context.locale,
        running,
        events: page.map(|page| format!("{page}/events?during={}", url::encode(contest))),
    })
}
