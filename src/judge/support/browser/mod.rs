//! A small HTTP server for browser extensions, which listens only on the loopback addresses.
//!
//! Competitive Companion posts problems to it, and cph-submit asks it for a file to submit. Each
//! connection has its own thread and a deadline.

mod connection;
pub mod offer;

use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::Arc;

pub use connection::Post;

use crate::support::error::{fault, Result};
use crate::support::formats::http::{self, Refusal};
use crate::support::process;

/// Competitive Companion sends each problem to all of these ports.
pub const PORTS: [u16; 7] = [10043, 10045, 10042, 6174, 4244, 1327, 27121];
const MOST_CONNECTIONS: usize = 64;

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
        Server::try_start(ports).map_err(|error| {
            fault!(Machine, "cannot listen on port {}: {error}", ports[0])
                .next_step("stop the other listener, or choose another with --port")
        })
    }

    fn try_start(ports: &[u16]) -> io::Result<Server> {
        let listeners = bind_first_free(ports)?;
        let port = listeners[0].local_addr()?.port();
        let (sender, requests) = mpsc::channel();
        for listener in listeners {
            let sender = sender.clone();
            process::thread().spawn(move || accept_connections(&listener, sender))?;
        }
        Ok(Server { port, requests })
    }
}

fn bind_first_free(ports: &[u16]) -> io::Result<Vec<TcpListener>> {
    let mut last_error = io::Error::from(ErrorKind::AddrInUse);
    for &port in ports {
        match bind_loopback(port) {
            Ok(listeners) => return Ok(listeners),
            Err(error) => last_error = error,
        }
    }
    Err(last_error)
}

/// Binds the port on both loopback addresses, because a browser may take `localhost` for either.
fn bind_loopback(port: u16) -> io::Result<Vec<TcpListener>> {
    let ipv4 = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    let chosen_port = ipv4.local_addr()?.port();
    match TcpListener::bind((Ipv6Addr::LOCALHOST, chosen_port)) {
        Ok(ipv6) => Ok(vec![ipv4, ipv6]),
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(error),
        // This machine has no IPv6.
        Err(_) => Ok(vec![ipv4]),
    }
}

fn accept_connections(listener: &TcpListener, sender: Sender<Received>) {
    // Each connection's thread holds a clone, so the reference count tells how many are open.
    let sender = Arc::new(sender);
    for mut stream in listener.incoming().flatten() {
        if Arc::strong_count(&sender) > MOST_CONNECTIONS {
            let _ = stream.write_all(http::response(503, "too many requests at once").as_bytes());
            continue;
        }
        let sender = Arc::clone(&sender);
        let _ = process::thread().spawn(move || connection::serve(stream, &sender));
    }
}
