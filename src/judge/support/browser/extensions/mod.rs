//! A small HTTP server for browser extensions.
//!
//! Competitive Companion posts problems to it, and cph-submit asks it for a file to submit.

mod connection;
pub mod offer;

use std::sync::mpsc::{self, Receiver};

pub use connection::Post;

use crate::support::browser::loopback::Listener;
use crate::support::error::Result;
use crate::support::formats::http::Refusal;

/// Competitive Companion sends each problem to all of these ports.
pub const PORTS: [u16; 7] = [10043, 10045, 10042, 6174, 4244, 1327, 27121];

/// A request that waits for its reply, or the refusal that the client has already been sent.
type Received = std::result::Result<Post, Refusal>;

pub struct Server {
    pub port: u16,
    /// This channel never closes.
    pub requests: Receiver<Received>,
}

impl Server {
    /// Listens on the first of the ports that is free. Port 0 lets the system choose one.
    pub fn start(ports: &[u16]) -> Result<Server> {
        let listener = Listener::bind(ports)?;
        let port = listener.port;
        let (sender, requests) = mpsc::channel();
        listener.start(move |stream| connection::serve(stream, &sender))?;
        Ok(Server { port, requests })
    }
}
