//! An HTTP client for the loopback address. It sends whatever it is given, right or wrong.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::time::Duration;

/// This only ends a test that hangs.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Request {
    port: u16,
    /// The method and the path.
    line: String,
    headers: Vec<(String, String)>,
    body: String,
}

pub struct Reply {
    pub status: u16,
    /// The names are in lower case.
    headers: Vec<(String, String)>,
    pub body: String,
    /// The method and the path of the request, for the message of a check that fails.
    asked: String,
}

impl Request {
    /// `line` is the method and the path, as in `GET /`. The only header is the right `Host`.
    pub fn new(port: u16, line: &str) -> Request {
        let request =
            Request { port, line: line.to_string(), headers: Vec::new(), body: String::new() };
        request.with("Host", &format!("127.0.0.1:{port}"))
    }

    /// Sets a header, in place of any other of that name.
    pub fn with(self, name: &str, value: &str) -> Request {
        self.without(name).with_another(name, value)
    }

    pub fn with_another(mut self, name: &str, value: &str) -> Request {
        self.headers.push((name.to_string(), value.to_string()));
        self
    }

    pub fn without(mut self, name: &str) -> Request {
        self.headers.retain(|(other, _)| other != name);
        self
    }

    pub fn with_body(mut self, body: &str) -> Request {
        self.body = body.to_string();
        self.with("Content-Length", &body.len().to_string())
    }

    #[track_caller]
    pub fn send(&self) -> Reply {
        match self.try_to_send() {
            Ok(reply) => reply,
            Err(error) => panic!("{:.200}: {error}", self.line),
        }
    }

    /// A reply without a length, which is an event stream, is given with an empty body.
    pub fn try_to_send(&self) -> io::Result<Reply> {
        let (mut reply, connection) = self.open()?;
        let length = reply.header("content-length").map_or(0, |length| length.parse().unwrap());
        let mut body = Vec::new();
        connection.take(length).read_to_end(&mut body)?;
        reply.body = String::from_utf8_lossy(&body).into_owned();
        Ok(reply)
    }

    /// Reads only the head of the reply.
    pub(super) fn open(&self) -> io::Result<(Reply, BufReader<TcpStream>)> {
        let mut text = format!("{} HTTP/1.1\r\n", self.line);
        for (name, value) in &self.headers {
            text += &format!("{name}: {value}\r\n");
        }
        text += "\r\n";
        text += &self.body;
        let mut connection = connect(self.port)?;
        connection.write_all(text.as_bytes())?;

        let mut connection = BufReader::new(connection);
        let status_line = read_line(&mut connection)?;
        let status = status_line.split(' ').nth(1).unwrap().parse().unwrap();
        let mut headers = Vec::new();
        while let Some((name, value)) = read_line(&mut connection)?.split_once(':') {
            headers.push((name.to_lowercase(), value.trim().to_string()));
        }
        let asked = format!("{:.200}", self.line);
        Ok((Reply { status, headers, body: String::new(), asked }, connection))
    }
}

impl Reply {
    /// `name` is in lower case.
    pub fn header(&self, name: &str) -> Option<&str> {
        let (_, value) = self.headers.iter().find(|(other, _)| other == name)?;
        Some(value)
    }

    #[track_caller]
    pub fn is(&self, status: u16) -> &Reply {
        assert_eq!(self.status, status, "{}\n{}", self.asked, self.body);
        self
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Reply {
        assert!(self.body.contains(text), "{}: no {text:?} in\n{}", self.asked, self.body);
        self
    }

    #[track_caller]
    pub fn never_says(&self, text: &str) -> &Reply {
        assert!(!self.body.contains(text), "{}: {text:?} in\n{}", self.asked, self.body);
        self
    }
}

pub fn connect(port: u16) -> io::Result<TcpStream> {
    let connection = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
    connection.set_read_timeout(Some(PATIENCE))?;
    Ok(connection)
}

/// The end of the connection is an error.
pub(super) fn read_line(connection: &mut impl BufRead) -> io::Result<String> {
    let mut line = String::new();
    if connection.read_line(&mut line)? == 0 {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    Ok(line.trim_end().to_string())
}

/// The body that a browser sends for these fields.
pub fn form(fields: &[(&str, &str)]) -> String {
    let mut pairs = Vec::new();
    for (name, value) in fields {
        let mut pair = format!("{name}=");
        for byte in value.bytes() {
            if byte.is_ascii_alphanumeric() {
                pair.push(char::from(byte));
            } else {
                pair += &format!("%{byte:02X}");
            }
        }
        pairs.push(pair);
    }
    pairs.join("&")
}
