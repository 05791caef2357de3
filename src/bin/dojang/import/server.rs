//! Takes requests on the loopback addresses, each on a thread of its own and against a deadline.

use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Incoming;
use crate::error::{fault, Result};
use crate::formats::http::{self, Head, Refusal};
use crate::process;

/// The extension sends each problem to all of these.
pub const PORTS: [u16; 7] = [10043, 10045, 10042, 6174, 4244, 1327, 27121];
const DEADLINE: Duration = Duration::from_secs(2);
const MOST_CONNECTIONS: usize = 64;
const EXTENSION_SCHEMES: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

pub struct Server {
    pub port: u16,
    /// Never ends. A refusal has already been sent to the client.
    pub requests: Receiver<std::result::Result<Request, Refusal>>,
}

/// A problem whose sender waits to hear how it went.
pub struct Request {
    pub incoming: Incoming,
    stream: TcpStream,
}

type Requests = Sender<std::result::Result<Request, Refusal>>;

impl Server {
    /// Takes the first of the ports that is free. Port 0 asks the system for one.
    pub fn start(ports: &[u16]) -> Result<Server> {
        let mut bound = Err(ErrorKind::AddrInUse.into());
        for &port in ports {
            bound = bound.or_else(|_| bind(port));
        }
        let cannot = |error| {
            fault!("cannot listen on port {}: {error}; stop the other listener, or choose another with --port", ports[0])
        };
        let (port, listeners) = bound.map_err(cannot)?;
        let (sender, requests) = mpsc::channel();
        for listener in listeners {
            let sender = sender.clone();
            process::thread().spawn(move || accept(&listener, Arc::new(sender))).map_err(cannot)?;
        }
        Ok(Server { port, requests })
    }
}

/// A browser may take `localhost` for either address.
fn bind(port: u16) -> io::Result<(u16, Vec<TcpListener>)> {
    let first = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    let port = first.local_addr()?.port();
    match TcpListener::bind((Ipv6Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(error),
        second => Ok((port, [first].into_iter().chain(second).collect())),
    }
}

/// Each connection holds a clone of `requests`, so its count is the number that are open.
fn accept(listener: &TcpListener, requests: Arc<Requests>) {
    for mut stream in listener.incoming().flatten() {
        if Arc::strong_count(&requests) > MOST_CONNECTIONS {
            let _ = stream.write_all(http::response(503, "too many requests at once").as_bytes());
            continue;
        }
        let requests = Arc::clone(&requests);
        let _ = process::thread().spawn(move || match read(&stream) {
            Ok(None) => {}
            Ok(Some(incoming)) => drop(requests.send(Ok(Request { incoming, stream }))),
            Err(refusal) => {
                let _ =
                    stream.write_all(http::response(refusal.status, &refusal.reason).as_bytes());
                let _ = requests.send(Err(refusal));
                // To close with unread data would reset the connection, and lose the reply.
                let _ = stream.shutdown(Shutdown::Write);
                let _ = io::copy(&mut Hurried::new(&stream), &mut io::sink());
            }
        });
    }
}

/// Gives no problem for a browser's question whether it may post one.
fn read(mut stream: &TcpStream) -> std::result::Result<Option<Incoming>, Refusal> {
    let mut reader = BufReader::new(Hurried::new(stream));
    let head = Head::read(&mut reader)?;
    if head
        .values("origin")
        .any(|origin| !EXTENSION_SCHEMES.iter().any(|scheme| origin.starts_with(scheme)))
    {
        return Err(Refusal::new(403, "it came from a web page, not from the extension"));
    }
    if head.method == "OPTIONS" {
        stream.write_all(
            http::permission(head.values("origin").next().unwrap_or("null")).as_bytes(),
        )?;
        return Ok(None);
    }
    if head.method != "POST" {
        return Err(Refusal::new(405, "only POST is taken"));
    }
    Incoming::parse(&head.read_body(reader, stream)?)
        .map(Some)
        .map_err(|reason| Refusal::new(400, reason))
}

impl Request {
    pub fn reply(mut self, outcome: std::result::Result<&str, String>) {
        let response = outcome
            .map_or_else(|reason| http::response(500, &reason), |name| http::response(200, name));
        let _ = self.stream.write_all(response.as_bytes());
    }
}

/// Reads until one deadline, which a client cannot put off by sending a byte now and then.
struct Hurried<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Hurried<'_> {
    fn new(stream: &TcpStream) -> Hurried<'_> {
        Hurried { stream, deadline: Instant::now() + DEADLINE }
    }
}

impl Read for Hurried<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left =
            self.deadline.checked_duration_since(Instant::now()).filter(|left| !left.is_zero());
        self.stream.set_read_timeout(Some(left.ok_or(ErrorKind::TimedOut)?))?;
        self.stream.read(buffer)
    }
}
