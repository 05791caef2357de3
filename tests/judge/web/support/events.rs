//! Reads a page's event stream, and keeps what each region of the page would hold.

use std::collections::BTreeMap;
use std::io::BufReader;
use std::net::TcpStream;

use super::http::{read_line, Request};
use crate::support::Json;

/// While this lives, the server takes the page to be open.
pub struct Events {
    connection: BufReader<TcpStream>,
    /// The HTML of each region, by its id.
    regions: BTreeMap<String, String>,
    /// Every message that has been read, as it was sent.
    pub received: String,
}

impl Events {
    #[track_caller]
    pub fn open(request: &Request) -> Events {
        let (reply, connection) = request.open().unwrap();
        assert_eq!(reply.is(200).header("content-type"), Some("text/event-stream"));
        Events { connection, regions: BTreeMap::new(), received: String::new() }
    }

    /// The region's HTML, as of the last message that has been read.
    pub fn region(&self, id: &str) -> &str {
        self.regions.get(id).map_or("", String::as_str)
    }

    /// Reads messages until the region's HTML holds the text.
    #[track_caller]
    pub fn wait_for(&mut self, id: &str, text: &str) {
        self.read_until(text, |events| events.region(id).contains(text));
    }

    /// Reads messages until a run has ended with this text in its headline. `panel` is `result` or
    /// `search`.
    #[track_caller]
    pub fn wait_for_run(&mut self, panel: &str, text: &str) {
        self.read_until(text, |events| {
            let can_be_stopped = events.region(&format!("{panel}-stop")).contains("/stop/");
            !can_be_stopped && events.region(&format!("{panel}-headline")).contains(text)
        });
    }

    #[track_caller]
    fn read_until(&mut self, awaited: &str, is_there: impl Fn(&Events) -> bool) {
        while !is_there(self) {
            match read_line(&mut self.connection) {
                Ok(line) => self.apply(&line),
                Err(error) => panic!("{awaited:?} has not come: {error}\n{:#?}", self.regions),
            }
        }
    }

    fn apply(&mut self, line: &str) {
        let Some(message) = line.strip_prefix("data: ") else { return };
        self.received += message;
        for update in Json::parse(message).items() {
            let field = |name| update.field(name).map_or("", Json::text);
            let region = self.regions.entry(field("id").to_string()).or_default();
            if field("kind") == "replace" {
                region.clear();
            }
            *region += field("html");
        }
    }
}
