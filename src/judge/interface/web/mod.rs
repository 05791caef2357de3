//! `dojang web`: serves the workspace as an online judge, to the user's own browser.
//!
//! Each request loads the workspace afresh, as a command does, so it sees what the terminal would.
//! `routes` leads it to a page's file, which gathers what `report/page/` lays out.
//!
//! A button starts a *run*, which is a command with the page as its reporter. Every run has a
//! thread and a branch of the session, so it can be stopped alone. A [`Topic`] keeps what the runs
//! of one problem or contest have reported, and streams it to each page that is open. Meanwhile the
//! main thread follows the saves of those problems.

mod board;
mod contest;
mod follow;
mod frame;
mod guidance;
mod home;
mod judging;
mod mock;
mod problem;
mod routes;
mod searching;
mod server;
mod solution;
mod topic;

use std::sync::Arc;

use crate::engine::verdict::Status;
use crate::interface::commands::context::Context;
use crate::interface::commands::Call;
use crate::interface::report::Event;
use crate::support::browser::{launch, site};
use crate::support::error::{Error, Result};
use server::Server;
use topic::Topic;

/// The first is tried first, so that a bookmark and the browser's history keep working. Port 0 lets
/// the system choose.
const USUAL_PORTS: [u16; 2] = [10_380, 0];

pub struct WebCommand {
    pub port: Option<u16>,
    pub opens_browser: bool,
}

impl WebCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = call.open_session()?;
        Context::load(call)?.workspace()?;
        let server = Arc::new(Server::new(session, call));
        let ports = match self.port {
            Some(port) => vec![port],
            None => USUAL_PORTS.to_vec(),
        };
        let serving = Arc::clone(&server);
        let addresses = site::start(&ports, move |request| routes::answer(&serving, request))?;

        call.reporter.report(Event::Stdout(format!("{}\n", addresses.for_user).as_bytes()));
        let has_opened = self.opens_browser && launch::open(&addresses.for_browser).is_ok();
        call.reporter.note(if has_opened {
            "If no browser opens, open that address. Whoever has it can run code as you. Ctrl-C stops."
        } else {
            "Open that address in a browser. Whoever has it can run code as you. Ctrl-C stops."
        });
        follow::until_interrupted(&server);
        server.wait_for_runs();
        Err(Error::Cancelled)
    }
}
