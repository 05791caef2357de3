//! Talks with browser extensions on the loopback addresses: Competitive Companion posts problems,
//! and cph-submit asks for a file. Each request has a thread of its own, and a deadline.

pub mod offer;

use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::support::error::{fault, Result};
use crate::support::formats::http::{self, Head, Refusal};
use crate::support::process;

/// Competitive Companion sends each problem to all of these.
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
    pub body: String,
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
            Ok(Some(body)) => drop(requests.send(Ok(Request { body, stream }))),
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

/// Gives the body of a POST. Any other request is answered here.
fn read(mut stream: &TcpStream) -> std::result::Result<Option<String>, Refusal> {
    let mut reader = BufReader::new(Hurried::new(stream));
    let head = Head::read(&mut reader)?;
    if head
        .values("origin")
        .any(|origin| !EXTENSION_SCHEMES.iter().any(|scheme| origin.starts_with(scheme)))
    {
        return Err(Refusal::new(403, "it came from a web page, not from the extension"));
    }
    let origin = head.values("origin").next().unwrap_or("null");
    // A web page that has pointed its own name at this machine sends no origin with a GET.
    let is_local = |host: &str| {
        let name = host.rsplit_once(':').filter(|_| !host.ends_with(']')).map_or(host, |it| it.0);
        ["localhost", "127.0.0.1", "[::1]"].contains(&name)
    };
    let is_asking =
        head.values("cph-submit").any(|it| it == "true") && head.values("host").all(is_local);
    match head.method.as_str() {
        "POST" => return head.read_body(reader, stream).map(Some),
        "OPTIONS" => stream.write_all(http::permission(origin).as_bytes())?,
        "GET" if is_asking && head.path == "/getSubmit" => {
            offer::take(stream.local_addr()?.port(), |offer| {
                let document = offer.unwrap_or(r#"{"empty": true}"#.to_string());
                let _ = stream.write_all(http::document(origin, &document).as_bytes());
            })
        }
        _ => return Err(Refusal::new(405, "only POST is taken")),
    }
    Ok(None)
}

impl Request {
    pub fn reply(mut self, status: u16, text: &str) {
        let _ = self.stream.write_all(http::response(status, text).as_bytes());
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
