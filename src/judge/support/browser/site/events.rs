//! Server-sent events: a response that stays open, and to which the server adds messages.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;

use crate::support::formats::json::Json;

pub struct EventStream<'a> {
    pub(super) stream: &'a TcpStream,
}

impl EventStream<'_> {
    /// A message must be one line, which JSON as we write it always is.
    pub fn send(&mut self, message: &Json) -> io::Result<()> {
        self.stream.write_all(format!("data: {message}\n\n").as_bytes())
    }

    /// Fails if the page has been closed. It does not wait.
    pub fn check_open(&mut self) -> io::Result<()> {
        self.stream.set_nonblocking(true)?;
        let read = self.stream.read(&mut [0]);
        self.stream.set_nonblocking(false)?;
        match read {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(()),
            // A browser sends nothing after its request, so this is the connection's end.
            _ => Err(ErrorKind::ConnectionAborted.into()),
        }
    }
}
