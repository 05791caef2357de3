//! `dojang listen`

use super::context::Context;
use super::Options;
use crate::error::Result;
use crate::import::{Importer, Server, PORTS};
use crate::model::Status;
use crate::report::{problems as report, Console};
use crate::workspace::names;

pub fn run(options: &Options, console: &Console) -> Result<Status> {
    let context = Context::load(options, console)?;
    let workspace = context.workspace()?;
    if let Some(name) = &options.name {
        names::check_new(workspace, name)?;
    }
    let mut importer = Importer {
        workspace,
        extensions: context.languages.extensions(),
        extension: context.new_extension()?,
        chosen_name: options.name.clone(),
        batch: Default::default(),
    };
    let server = Server::start(options.port.as_ref().map_or(&PORTS, std::slice::from_ref))?;
    console.say(&format!("Listening on 127.0.0.1:{}", server.port));
    console.say(
        "Open a problem or a contest, and click Competitive Companion's green plus. Ctrl-C stops.",
    );
    for request in server.requests {
        let request = match request {
            Ok(request) => request,
            Err(refusal) => {
                console.warn(&format!("refused a request: {}", refusal.reason));
                continue;
            }
        };
        match importer.import(&request.incoming) {
            Ok(imported) => {
                report::imported(console, &request.incoming, &imported);
                let is_last = importer.batch_is_complete(&request.incoming);
                request.reply(Ok(&imported.name));
                if options.once && is_last {
                    break;
                }
            }
            Err(error) => {
                console.error(&error.to_string());
                request.reply(Err(error.to_string()));
                if options.once {
                    return Ok(Status::Fault);
                }
            }
        }
    }
    Ok(Status::Passed)
}
