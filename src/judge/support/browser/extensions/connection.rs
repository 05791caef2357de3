//! Serves the single HTTP request of one connection. A request that comes from a web page, and not
//! from an extension, is refused.

use std::io::{BufReader, Write};
use std::net::TcpStream;
use std::sync::mpsc::Sender;

use super::offer::Offer;
use super::Received;
use crate::support::browser::loopback::{self, DeadlineReader};
use crate::support::formats::http::{self, Head, Refusal, FORBIDDEN, METHOD_NOT_ALLOWED};

const EXTENSION_SCHEMES: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];
/// What cph-submit is told when no file is on offer.
const NO_OFFER: &str = r#"{"empty": true}"#;

/// A POST request, whose sender waits for the reply.
pub struct Post {
    pub body: String,
    stream: TcpStream,
}

impl Post {
    pub fn reply(mut self, status: u16, text: &str) {
        let _ = self.stream.write_all(http::response(status, text).as_bytes());
    }
}

/// What is left to do once a request has been read.
enum Handling {
    /// The request has been answered.
    Done,
    /// It is a POST with this body, and the server's owner must answer it.
    PassOn(String),
}

pub fn serve(stream: TcpStream, received: &Sender<Received>) {
    match read_request(&stream) {
        Ok(Handling::Done) => {}
        Ok(Handling::PassOn(body)) => {
            let _ = received.send(Ok(Post { body, stream }));
        }
        Err(refusal) => {
            loopback::refuse(&stream, &refusal);
            let _ = received.send(Err(refusal));
            loopback::drain(&stream);
        }
    }
}

fn read_request(mut stream: &TcpStream) -> Result<Handling, Refusal> {
    let mut reader = BufReader::new(DeadlineReader::new(stream));
    let head = Head::read(&mut reader)?;
    if !head.values("origin").all(is_extension) {
        return Err(Refusal::new(FORBIDDEN, "it came from a web page, not from the extension"));
    }
    let origin = head.values("origin").next().unwrap_or("null");
    match head.method.as_str() {
        "POST" => return Ok(Handling::PassOn(head.read_body(reader, stream)?)),
        "OPTIONS" => stream.write_all(preflight_response(origin).as_bytes())?,
        "GET" if asks_for_offer(&head) => {
            let offer = Offer::take(stream.local_addr()?.port());
            let document = match &offer {
                Some(offer) => &offer.document,
                None => NO_OFFER,
            };
            let _ = stream.write_all(json_response(origin, document).as_bytes());
        }
        _ => return Err(Refusal::new(METHOD_NOT_ALLOWED, "only POST is taken")),
    }
    Ok(Handling::Done)
}

fn is_extension(origin: &str) -> bool {
    EXTENSION_SCHEMES.iter().any(|scheme| origin.starts_with(scheme))
}

/// Whether this is cph-submit's request for a file.
///
/// The `Host` check prevents DNS rebinding. A web page whose domain resolves to this machine sends
/// no `Origin` with a GET, but its `Host` header still holds that domain.
fn asks_for_offer(head: &Head) -> bool {
    head.path == "/getSubmit"
        && head.values("cph-submit").any(|value| value == "true")
        && head.values("host").all(is_loopback)
}

/// `host` may end in a port.
fn is_loopback(host: &str) -> bool {
    // The whole text is tried first, because `[::1]` contains colons even without a port.
    if loopback::NAMES.contains(&host) {
        return true;
    }
    host.rsplit_once(':').is_some_and(|(name, _port)| loopback::NAMES.contains(&name))
}

/// A response with a JSON document, which a page from `origin` may read.
fn json_response(origin: &str, json: &str) -> String {
    format!(
        "HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\
         Access-Control-Allow-Origin: {}\r\nCache-Control: no-store\r\n\
         Connection: close\r\n\r\n{json}",
        json.len(),
        origin.replace(char::is_control, "")
    )
}

/// The response to a browser's preflight request. It lets a page from `origin` send the real one.
fn preflight_response(origin: &str) -> String {
    format!(
        "HTTP/1.1 204 No Content\r\nAccess-Control-Allow-Origin: {}\r\n\
         Access-Control-Allow-Methods: GET, POST\r\n\
         Access-Control-Allow-Headers: Content-Type, cph-submit\r\n\
         Access-Control-Allow-Private-Network: true\r\nConnection: close\r\n\r\n",
        origin.replace(char::is_control, "")
    )
}
