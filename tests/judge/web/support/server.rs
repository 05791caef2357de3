//! A running `dojang web`, and the requests that its own page would send.

use std::process::Command;

use super::{form, Events, Reply, Request};
use crate::support::{Background, Sandbox};

/// The server is ended when this is dropped.
pub struct Server {
    pub judge: Background,
    pub port: u16,
    pub key: String,
    /// As `NAME=VALUE`.
    pub cookie: String,
}

impl Server {
    #[track_caller]
    pub fn start(sandbox: &Sandbox, options: &str) -> Server {
        Server::start_as(
            sandbox,
            sandbox.command(&format!("web --port 0 --no-open {options}"), &[]),
        )
    }

    #[track_caller]
    pub fn start_as(sandbox: &Sandbox, command: Command) -> Server {
        let judge = Background::start(sandbox, command);
        judge.wait_for("Ctrl-C stops", 1);
        let said = judge.said();
        let address = said.lines().find_map(|line| line.strip_prefix("http://127.0.0.1:"));
        let (port, key) = address.unwrap().split_once("/?key=").unwrap();
        let port = port.parse().unwrap();

        let reply = Request::new(port, &format!("GET /icon.svg?key={key}")).send();
        let (cookie, _attributes) = reply.header("set-cookie").unwrap().split_once(';').unwrap();
        Server { judge, port, key: key.to_string(), cookie: cookie.to_string() }
    }

    pub fn origin(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// A request with the cookie. `line` is the method and the path, as in `GET /`.
    pub fn request(&self, line: &str) -> Request {
        Request::new(self.port, line).with("Cookie", &self.cookie)
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Reply {
        self.request(&format!("GET {path}")).send()
    }

    #[track_caller]
    pub fn post(&self, path: &str, fields: &[(&str, &str)]) -> Reply {
        let request = self.request(&format!("POST {path}")).with("Origin", &self.origin());
        request.with_body(&form(fields)).send()
    }

    /// Loads a page, and opens the stream that the page names.
    #[track_caller]
    pub fn events(&self, page: &str) -> Events {
        let reply = self.get(page);
        reply.is(200).says("data-events=\"");
        let (_, rest) = reply.body.split_once("data-events=\"").unwrap();
        let (stream, _) = rest.split_once('"').unwrap();
        Events::open(&self.request(&format!("GET {stream}")))
    }
}

/// After Ctrl-C the server ends its runs itself, so none outlives the test.
#[cfg(unix)]
impl Drop for Server {
    fn drop(&mut self) {
        self.judge.interrupt_if_running();
    }
}
