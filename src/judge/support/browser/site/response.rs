//! A response, with the headers that tell a browser what it may do with it.

use std::fs::File;
use std::io::{self, Write};
use std::net::TcpStream;

use super::EventStream;
use crate::support::formats::html::Html;
use crate::support::formats::http::{self, OK};
use crate::support::formats::json::Json;

/// Our own pages use our own files and nothing else. Even markup that got in would run no script.
const OWN_POLICY: &str =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; \
    frame-ancestors 'none'";
/// Somebody else's picture runs no script and loads nothing, however it is opened.
const PICTURE_POLICY: &str =
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";
/// A browser's PDF viewer does not start in a sandbox. It gives the file no access to our pages.
const PDF_POLICY: &str = "frame-ancestors 'self'";

const SVG: &str = "image/svg+xml";
const PDF: &str = "application/pdf";
const MEDIA_TYPES: [(&str, &str); 7] = [
    ("png", "image/png"),
    ("jpg", "image/jpeg"),
    ("jpeg", "image/jpeg"),
    ("gif", "image/gif"),
    ("webp", "image/webp"),
    ("svg", SVG),
    ("pdf", PDF),
];

pub struct Response {
    status: u16,
    media_type: &'static str,
    policy: &'static str,
    body: Body,
}

enum Body {
    Text(String),
    File(File),
    Events(Box<SendEvents>),
}

type SendEvents = dyn FnOnce(&mut EventStream) -> io::Result<()>;

impl Response {
    pub fn page(html: &Html) -> Response {
        Response::text("text/html; charset=utf-8", html.as_str())
    }

    pub fn json(document: &Json) -> Response {
        Response::text("application/json", &document.to_string())
    }

    /// For text that is the program's own, or that it has escaped.
    pub fn text(media_type: &'static str, text: &str) -> Response {
        Response { status: OK, media_type, policy: OWN_POLICY, body: Body::Text(text.into()) }
    }

    /// Somebody else's picture or PDF. `None` if the extension is that of neither.
    pub fn outside_file(file: File, extension: &str) -> Option<Response> {
        let &(_, media_type) = MEDIA_TYPES.iter().find(|(known, _)| *known == extension)?;
        let policy = if media_type == PDF { PDF_POLICY } else { PICTURE_POLICY };
        Some(Response { status: OK, media_type, policy, body: Body::File(file) })
    }

    /// The connection stays open until `send` returns.
    pub fn events(send: impl FnOnce(&mut EventStream) -> io::Result<()> + 'static) -> Response {
        let body = Body::Events(Box::new(send));
        Response { status: OK, media_type: "text/event-stream", policy: OWN_POLICY, body }
    }

    pub fn with_status(self, status: u16) -> Response {
        Response { status, ..self }
    }

    pub(super) fn send(self, mut stream: &TcpStream, cookie: Option<String>) -> io::Result<()> {
        let Response { status, media_type, policy, body } = self;
        let status_line = http::status_line(status);
        let mut head = format!(
            "{status_line}\r\nContent-Type: {media_type}\r\n\
             Content-Security-Policy: {policy}\r\nX-Content-Type-Options: nosniff\r\n\
             Referrer-Policy: same-origin\r\nCross-Origin-Resource-Policy: same-origin\r\n\
             Cache-Control: no-store\r\nConnection: close\r\n"
        );
        // As a page, an SVG could still make the browser connect somewhere, which no policy forbids.
        // An `img` draws it all the same.
        if policy == PICTURE_POLICY && media_type == SVG {
            head += "Content-Disposition: attachment\r\n";
        }
        if let Some(cookie) = cookie {
            head += &format!("Set-Cookie: {cookie}\r\n");
        }
        match body {
            Body::Text(text) => {
                head += &format!("Content-Length: {}\r\n\r\n{text}", text.len());
                stream.write_all(head.as_bytes())
            }
            Body::File(mut file) => {
                head += &format!("Content-Length: {}\r\n\r\n", file.metadata()?.len());
                stream.write_all(head.as_bytes())?;
                io::copy(&mut file, &mut stream).map(drop)
            }
            Body::Events(send) => {
                stream.write_all(format!("{head}\r\n").as_bytes())?;
                send(&mut EventStream { stream })
            }
        }
    }
}
