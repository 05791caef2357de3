//! `dojang listen`: receives problems from the Competitive Companion browser extension, and adds
//! them to the workspace.

use super::context::Context;
use super::Call;
use crate::engine::verdict::Status;
use crate::engine::workspace::names;
use crate::features::import::{CompanionImporter, CompanionProblem};
use crate::interface::report::{error_message, Event};
use crate::support::browser::extensions::{Server, PORTS};
use crate::support::error::Result;
use crate::support::formats::http::{BAD_REQUEST, OK, SERVER_ERROR};

pub struct ListenCommand {
    pub language: Option<String>,
    pub port: Option<u16>,
    /// The name for the first problem that arrives.
    pub name: Option<String>,
    /// Whether to stop after one problem or one contest.
    pub once: bool,
}

impl ListenCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let context = Context::load(call)?;
        let reporter = call.reporter;
        let workspace = context.workspace()?;
        if let Some(name) = &self.name {
            names::check_new(workspace, name)?;
        }
        let mut importer = CompanionImporter {
            workspace,
            extensions: context.languages.extensions(),
            extension: context.languages.for_new_file(self.language.as_deref())?,
            chosen_name: self.name.clone(),
            batch: Default::default(),
        };
        let server = match self.port {
            Some(port) => Server::start(&[port])?,
            None => Server::start(&PORTS)?,
        };
        reporter.note(&format!("Listening on 127.0.0.1:{}", server.port));
        reporter.note("Open a problem or a contest, and click Competitive Companion's green plus. Ctrl-C stops.");

        let warn_of_refusal = |reason: &str| reporter.warn(&format!("refused a request: {reason}"));
        for request in server.requests {
            let request = match request {
                Ok(request) => request,
                Err(refusal) => {
                    warn_of_refusal(&refusal.reason);
                    continue;
                }
            };
            let problem = match CompanionProblem::parse(&request.body) {
                Ok(problem) => problem,
                Err(error) => {
                    let reason = error_message(&error);
                    warn_of_refusal(&reason);
                    request.reply(BAD_REQUEST, &reason);
                    continue;
                }
            };
            match importer.import(&problem) {
                Ok(imported) => {
                    reporter.report(Event::Received { problem: &problem, imported: &imported });
                    request.reply(OK, &imported.name);
                    if self.once && importer.batch_is_complete(&problem) {
                        break;
                    }
                }
                Err(error) => {
                    reporter.error(&error);
                    request.reply(SERVER_ERROR, &error_message(&error));
                    if self.once {
                        return Ok(Status::Fault);
                    }
                }
            }
        }
        Ok(Status::Passed)
    }
}
