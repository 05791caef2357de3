//! `dojang listen`

use super::context::Context;
use super::Call;
use crate::engine::verdict::Status;
use crate::engine::workspace::names;
use crate::features::import::{CompanionProblem, Importer};
use crate::interface::report::Event;
use crate::support::browser::{Server, PORTS};
use crate::support::error::Result;

pub struct Listen {
    pub language: Option<String>,
    pub port: Option<u16>,
    pub name: Option<String>,
    pub once: bool,
}

impl Listen {
    pub fn run(self, call: &Call) -> Result<Status> {
        let context = Context::load(call)?;
        let workspace = context.workspace()?;
        if let Some(name) = &self.name {
            names::check_new(workspace, name)?;
        }
        let mut importer = Importer {
            workspace,
            extensions: context.languages.extensions(),
            extension: context.new_extension(self.language.as_deref())?,
            chosen_name: self.name.clone(),
            batch: Default::default(),
        };
        let server = Server::start(self.port.as_ref().map_or(&PORTS, std::slice::from_ref))?;
        call.reporter.note(&format!("Listening on 127.0.0.1:{}", server.port));
        call.reporter.note(
        "Open a problem or a contest, and click Competitive Companion's green plus. Ctrl-C stops.",
    );
        for request in server.requests {
            let refuse = |reason: &str| call.reporter.warn(&format!("refused a request: {reason}"));
            let Ok(request) = request.map_err(|refusal| refuse(&refusal.reason)) else { continue };
            let incoming = match CompanionProblem::parse(&request.body) {
                Ok(incoming) => incoming,
                Err(error) => {
                    let reason = error.to_string();
                    refuse(&reason);
                    request.reply(400, &reason);
                    continue;
                }
            };
            match importer.import(&incoming) {
                Ok(imported) => {
                    call.reporter.report(Event::Imported(&incoming, &imported));
                    let is_last = importer.batch_is_complete(&incoming);
                    request.reply(200, &imported.name);
                    if self.once && is_last {
                        break;
                    }
                }
                Err(error) => {
                    call.reporter.error(&error.to_string());
                    request.reply(500, &error.to_string());
                    if self.once {
                        return Ok(Status::Fault);
                    }
                }
            }
        }
        Ok(Status::Passed)
    }
}
