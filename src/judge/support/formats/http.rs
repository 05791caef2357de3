//! Reads one HTTP/1.1 request and writes its response. This is all that the local servers
//! need.

use std::io::{self, BufRead, ErrorKind, Read, Take, Write};

const MAX_HEAD_SIZE: u64 = 16 << 10;
const MAX_BODY_SIZE: u64 = 16 << 20;

pub const OK: u16 = 200;
pub const BAD_REQUEST: u16 = 400;
pub const FORBIDDEN: u16 = 403;
pub const NOT_FOUND: u16 = 404;
pub const METHOD_NOT_ALLOWED: u16 = 405;
const REQUEST_TIMEOUT: u16 = 408;
const LENGTH_REQUIRED: u16 = 411;
const CONTENT_TOO_LARGE: u16 = 413;
const HEADERS_TOO_LARGE: u16 = 431;
pub const SERVER_ERROR: u16 = 500;
pub const SERVICE_UNAVAILABLE: u16 = 503;

/// The part of a request before its body.
#[derive(Debug)]
pub struct Head {
    pub method: String,
    pub path: String,
    /// Each header's name, in lower case, and its value.
    headers: Vec<(String, String)>,
}

/// Why a request is not served, with the HTTP status to answer it with.
#[derive(Debug, PartialEq)]
pub struct Refusal {
    pub status: u16,
    pub reason: String,
}

impl Refusal {
    pub fn new(status: u16, reason: impl Into<String>) -> Refusal {
        Refusal { status, reason: reason.into() }
    }
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Refusal {
        match error.kind() {
            ErrorKind::TimedOut | ErrorKind::WouldBlock => {
                Refusal::new(REQUEST_TIMEOUT, "the request stalled")
            }
            _ => Refusal::new(BAD_REQUEST, format!("the request is unreadable: {error}")),
        }
    }
}

impl Head {
    pub fn read(stream: &mut impl BufRead) -> Result<Head, Refusal> {
        let mut stream = stream.take(MAX_HEAD_SIZE);
        let request_line = read_head_line(&mut stream)?;
        let words: Vec<&str> = request_line.split(' ').collect();
        match words[..] {
            [method, path, version] if version.starts_with("HTTP/1.") => {
                let headers = read_headers(&mut stream)?;
                Ok(Head { method: method.to_string(), path: path.to_string(), headers })
            }
            _ => Err(Refusal::new(BAD_REQUEST, "this is not an HTTP request")),
        }
    }

    /// Every value of a header, which is named in lower case.
    pub fn values<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.headers.iter().filter(move |(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// A client may wait for `100 Continue` before it sends the body. That line goes to `reply`.
    pub fn read_body(&self, stream: impl Read, mut reply: impl Write) -> Result<String, Refusal> {
        let length = self.content_length()?;
        if self.values("expect").any(|value| value.eq_ignore_ascii_case("100-continue")) {
            reply.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
        }
        let body = io::read_to_string(stream.take(length))?;
        if (body.len() as u64) < length {
            return Err(Refusal::new(BAD_REQUEST, "the body is shorter than its Content-Length"));
        }
        Ok(body)
    }

    fn content_length(&self) -> Result<u64, Refusal> {
        let lengths: Vec<Result<u64, _>> = self.values("content-length").map(str::parse).collect();
        match lengths[..] {
            [Ok(length)] if length <= MAX_BODY_SIZE => Ok(length),
            [Ok(_)] => Err(Refusal::new(CONTENT_TOO_LARGE, "the body is over 16 MiB")),
            [] => Err(Refusal::new(LENGTH_REQUIRED, "the request has no Content-Length")),
            _ => Err(Refusal::new(BAD_REQUEST, "the Content-Length is not one number")),
        }
    }
}

/// Reads through the blank line that ends the head.
fn read_headers(stream: &mut Take<impl BufRead>) -> Result<Vec<(String, String)>, Refusal> {
    let mut headers = Vec::new();
    loop {
        let line = read_head_line(stream)?;
        if line.is_empty() {
            return Ok(headers);
        }
        let Some((name, value)) = line.split_once(':') else {
            return Err(Refusal::new(BAD_REQUEST, "a header has no colon"));
        };
        headers.push((name.trim().to_lowercase(), value.trim().to_string()));
    }
}

fn read_head_line(stream: &mut Take<impl BufRead>) -> Result<String, Refusal> {
    let mut line = String::new();
    stream.read_line(&mut line)?;
    if line.ends_with('\n') {
        return Ok(line.trim_end().to_string());
    }
    if stream.limit() == 0 {
        return Err(Refusal::new(HEADERS_TOO_LARGE, "the headers are over 16 KiB"));
    }
    Err(Refusal::new(BAD_REQUEST, "the request ends inside its headers"))
}

/// The first line of a response, without its line end.
pub fn status_line(status: u16) -> String {
    let phrase = if status == OK { "OK" } else { "Refused" };
    format!("HTTP/1.1 {status} {phrase}")
}

/// A response whose body is one line of plain text.
pub fn response(status: u16, text: &str) -> String {
    let status_line = status_line(status);
    format!(
        "{status_line}\r\nContent-Type: text/plain; charset=utf-8\r\n\
         Content-Length: {}\r\nConnection: close\r\n\r\n{text}\n",
        text.len() + "\n".len()
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::seeded::{rounds, Random};

    const SAMPLE: &[u8] = b"POST / HTTP/1.1\r\nHost: localhost\r\ncontent-LENGTH:  5\r\n\r\nhello!";

    fn body_of(mut request: &[u8]) -> Result<String, u16> {
        let head = Head::read(&mut request).map_err(|refusal| refusal.status)?;
        head.read_body(request, io::sink()).map_err(|refusal| refusal.status)
    }

    #[test]
    fn a_body_is_as_long_as_its_header_says() {
        assert_eq!(body_of(SAMPLE), Ok("hello".into()));
    }

    #[test]
    fn each_bad_request_gets_its_status() {
        let post = |headers: &str| format!("POST / HTTP/1.1\r\n{headers}\r\n\r\nabc");
        for (request, status) in [
            ("hello\r\n\r\n".to_string(), 400),
            (post("no colon"), 400),
            (post("Content-Length: -1"), 400),
            (post("Content-Length: 1\r\nContent-Length: 2"), 400),
            (post("Content-Length: 4"), 400),
            (post("Transfer-Encoding: chunked"), 411),
            (post("Content-Length: 16777217"), 413),
            (post(&"X: y\r\n".repeat(3000)), 431),
        ] {
            assert_eq!(body_of(request.as_bytes()), Err(status), "{request:.60}");
        }
    }

    #[test]
    fn a_mutated_request_is_refused_or_gives_a_part_of_itself() {
        let mut random = Random(5);
        for _ in 0..rounds(20_000) {
            let request = random.mutate(SAMPLE);
            match body_of(&request) {
                Ok(body) => assert!(String::from_utf8_lossy(&request).contains(&body)),
                Err(status) => assert!((400..500).contains(&status)),
            }
        }
    }
}
