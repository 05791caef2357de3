//! Listens on the loopback addresses. Each connection has its own thread and a deadline, so one that
//! stalls holds up no other.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::support::error::{fault, Error, Result};
use crate::support::formats::http::{self, Refusal, SERVICE_UNAVAILABLE};
use crate::support::process;

/// What a `Host` header may call this machine.
pub const NAMES: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];
/// For each of the two addresses.
const MOST_CONNECTIONS: usize = 128;
/// The system chooses a port that is free for IPv4, and it may be taken for IPv6.
const TRIES_FOR_ANY_PORT: usize = 8;
/// How long a client has to send its request.
const TIME_TO_SEND: Duration = Duration::from_secs(2);

pub struct Listener {
    pub port: u16,
    sockets: Vec<TcpListener>,
}

impl Listener {
    /// Takes the first of the ports that is free. Port 0 lets the system choose one.
    pub fn bind(ports: &[u16]) -> Result<Listener> {
        let mut last_error = io::Error::from(ErrorKind::AddrInUse);
        for &port in ports {
            let tries = if port == 0 { TRIES_FOR_ANY_PORT } else { 1 };
            for _ in 0..tries {
                match Listener::bind_both(port) {
                    Ok(listener) => return Ok(listener),
                    Err(error) => last_error = error,
                }
            }
        }
        Err(cannot_listen(ports[0], last_error))
    }

    /// Binds both loopback addresses, because a browser may take `localhost` for either.
    fn bind_both(port: u16) -> io::Result<Listener> {
        let ipv4 = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let port = ipv4.local_addr()?.port();
        match TcpListener::bind((Ipv6Addr::LOCALHOST, port)) {
            Ok(ipv6) => Ok(Listener { port, sockets: vec![ipv4, ipv6] }),
            Err(error) if error.kind() == ErrorKind::AddrInUse => Err(error),
            // This machine has no IPv6.
            Err(_) => Ok(Listener { port, sockets: vec![ipv4] }),
        }
    }

    /// Returns at once. From then on, `serve` is called for each connection.
    pub fn start(self, serve: impl Fn(TcpStream) + Send + Sync + 'static) -> Result<()> {
        let serve = Arc::new(serve);
        for socket in self.sockets {
            let serve = Arc::clone(&serve);
            let accept = move || accept_connections(&socket, move |stream| serve(stream));
            process::thread().spawn(accept).map_err(|error| cannot_listen(self.port, error))?;
        }
        Ok(())
    }
}

fn cannot_listen(port: u16, error: io::Error) -> Error {
    fault!(Machine, "cannot listen on port {port}: {error}")
        .next_step("stop the other listener, or choose another with --port")
}

fn accept_connections(socket: &TcpListener, serve: impl Fn(TcpStream) + Send + Sync + 'static) {
    // Each connection's thread holds a clone, so the reference count tells how many are open.
    let serve = Arc::new(serve);
    for mut stream in socket.incoming().flatten() {
        if Arc::strong_count(&serve) > MOST_CONNECTIONS {
            let response = http::response(SERVICE_UNAVAILABLE, "too many requests at once");
            let _ = stream.write_all(response.as_bytes());
            continue;
        }
        let serve = Arc::clone(&serve);
        let _ = process::thread().spawn(move || serve(stream));
    }
}

/// Errors in writing are ignored, because a client that has gone needs no reply.
pub fn refuse(mut stream: &TcpStream, refusal: &Refusal) {
    let _ = stream.write_all(http::response(refusal.status, &refusal.reason).as_bytes());
    let _ = stream.shutdown(Shutdown::Write);
}

/// Reads what a refused client still sends. Closing with unread data would reset the connection,
/// and the reply would be lost.
pub fn drain(stream: &TcpStream) {
    let _ = io::copy(&mut DeadlineReader::new(stream), &mut io::sink());
}

/// Reads until a fixed deadline. Unlike a timeout for each read, a client cannot extend the
/// deadline by sending its bytes slowly.
pub struct DeadlineReader<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl DeadlineReader<'_> {
    pub fn new(stream: &TcpStream) -> DeadlineReader<'_> {
        DeadlineReader { stream, deadline: Instant::now() + TIME_TO_SEND }
    }
}

impl Read for DeadlineReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let time_left = self.deadline.saturating_duration_since(Instant::now());
        if time_left.is_zero() {
            return Err(ErrorKind::TimedOut.into());
        }
        self.stream.set_read_timeout(Some(time_left))?;
        self.stream.read(buffer)
    }
}
