//! `dojang init`: creates a workspace.

use super::Call;
use crate::engine::verdict::Status;
use crate::engine::workspace::scaffold::{self, Changes};
use crate::engine::workspace::shipped;
use crate::interface::report::Event;
use crate::support::error::{shown, Result};
use crate::support::formats::shell::quote;

pub struct InitCommand {
    /// The folder to create the workspace in. By default it is the current folder.
    pub folder: Option<String>,
    /// Whether to copy the problems that ship with Dojang into the workspace.
    pub with_problems: bool,
}

impl InitCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let here = std::env::current_dir().unwrap_or_default();
        let root = here.join(self.folder.as_deref().unwrap_or_default());
        let mut changes = Changes::default();
        if self.with_problems {
            shipped::install(&root, &mut changes)?;
        }
        scaffold::init(&root, &mut changes)?;
        call.reporter.report(Event::Changed(&changes));

        let dojang = &call.dojang;
        let mut next = String::from("Next: ");
        if self.folder.is_some() {
            next += &format!("`cd {}`, then ", quote(&shown(&root)));
        }
        if self.with_problems {
            next += &format!("`{dojang} practice`.");
        } else {
            next += &format!("`{dojang} listen` or `{dojang} new NAME`. `{dojang} practice` has problems to learn on.");
        }
        next += &format!(" `{dojang} web` shows it all in the browser.");
        call.reporter.note(&next);
        Ok(Status::Passed)
    }
}
