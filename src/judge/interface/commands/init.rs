//! `dojang init`

use std::path::Path;

use super::Call;
use crate::engine::verdict::Status;
use crate::engine::workspace::scaffold::{self, Changes};
use crate::engine::workspace::shipped;
use crate::interface::report::Event;
use crate::support::error::{shown, Result};
use crate::support::formats::shell::quote;

pub struct Init {
    pub folder: Option<String>,
    pub with_problems: bool,
}

impl Init {
    pub fn run(self, call: &Call) -> Result<Status> {
        let root = Path::new(self.folder.as_ref().map_or("", String::as_str));
        let root = std::env::current_dir().unwrap_or_default().join(root);
        let mut changes = Changes::default();
        if self.with_problems {
            shipped::install(&root, &mut changes)?;
        }
        scaffold::init(&root, &mut changes)?;
        call.reporter.report(Event::Changed(&changes));

        let dojang = &call.dojang;
        let enter = self
            .folder
            .as_ref()
            .map_or(String::new(), |_| format!("`cd {}`, then ", quote(&shown(&root))));
        if self.with_problems {
            call.reporter.note(&format!("Next: {enter}`{dojang} practice`."));
        } else {
            call.reporter.note(&format!("Next: {enter}`{dojang} listen` or `{dojang} new NAME`. `{dojang} practice` has problems to learn on."));
        }
        Ok(Status::Passed)
    }
}
