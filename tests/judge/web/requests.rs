//! Requests of the user's that are too large, malformed or stalled, and the headers of a reply.

use std::io::{Read, Write};
use std::net::TcpStream;

use super::support::*;

const MIB: usize = 1 << 20;
const PASTE: &str = "POST /problem/twice/paste";

#[test]
fn a_bad_request_gets_its_status_and_the_server_goes_on() {
    let sandbox = with_twice();
    let server = Server::start(&sandbox, "");
    let paste = || server.request(PASTE);
    for (request, status) in [
        (server.request("GET /").with("Padding", &"x".repeat(16 << 10)), 431),
        (server.request(&format!("GET /{}", "x".repeat(16 << 10))), 431),
        (server.request("GET"), 400),
        (paste(), 411),
        (paste().with("Transfer-Encoding", "chunked"), 411),
        (paste().with("Content-Length", &(16 * MIB + 1).to_string()), 413),
        (paste().with("Content-Length", "-1"), 400),
        (paste().with_body("code=1").with_another("Content-Length", "5"), 400),
        (server.request("GET /problem/%zz"), 400),
        (server.request("GET /problem/twice%"), 400),
        (server.request("GET /problem/%FF"), 400),
        (server.request("GET /?a=%F"), 400),
        (paste().with_body("language=py&code=%C3%28"), 400),
    ] {
        request.send().is(status);
    }
    server.get("/problem/twice").is(200);
    assert!(!server.judge.said().contains("panicked"), "{}", server.judge.said());
    assert_eq!(sandbox.names(""), ["testdata"]);
}

#[test]
fn only_a_post_changes_anything() {
    let sandbox = with_twice();
    let server = Server::start(&sandbox, "");
    for action in ["start", "paste", "hint/1", "editorial"] {
        let path = format!("/problem/twice/{action}?language=py&code=1");
        server.get(&path).is(404);
        for method in ["PUT", "DELETE", "PATCH", "OPTIONS", "TRACE", "HEAD"] {
            server.request(&format!("{method} {path}")).send().is(405);
        }
    }
    server.get("/mock?problems=1").is(404);
    assert_eq!(sandbox.names(""), ["testdata"]);
}

#[test]
fn a_paste_is_kept_up_to_one_mib_and_only_in_a_known_language() {
    let sandbox = with_twice();
    let server = Server::start(&sandbox, "");
    let paste = |language: &str, code: &str| {
        server.post("/problem/twice/paste", &[("language", language), ("code", code)])
    };
    paste("py", &"x".repeat(MIB + 1)).is(400).says("over 1 MiB");
    paste("py", " \r\n").is(400).says("empty");
    for language in ["cobol", "py/../../../escaped.py"] {
        paste(language, RIGHT).is(400);
        server.post("/problem/twice/start", &[("language", language)]).is(400);
    }
    assert_eq!(sandbox.names(""), ["testdata"]);

    paste("py", &"x".repeat(MIB)).is(200);
    assert_eq!(sandbox.read("practice/pasted/twice_1.py").len(), MIB);
}

/// A stalled request is given up after two seconds. So a server that took these in turn would
/// outlast the client's patience.
#[test]
fn stalled_connections_hold_up_no_other() {
    let sandbox = with_twice();
    let server = Server::start(&sandbox, "");
    let host = format!("Host: 127.0.0.1:{}", server.port);
    let cookie = format!("Cookie: {}", server.cookie);
    let half_a_body =
        format!("{PASTE} HTTP/1.1\r\n{host}\r\n{cookie}\r\nContent-Length: 9\r\n\r\nc");
    let stall = |text: &str| -> TcpStream {
        let mut connection = connect(server.port).unwrap();
        connection.write_all(text.as_bytes()).unwrap();
        connection
    };
    let _unread_stream = server.events("/problem/twice");
    let mut stalled = Vec::new();
    for _ in 0..35 {
        stalled.push((stall(""), ""));
        stalled.push((stall("GET / HTTP/1.1\r\nHo"), "HTTP/1.1 408"));
        stalled.push((stall(&half_a_body), "HTTP/1.1 408"));
    }
    server.get("/problem/twice").is(200).says("Double it.");

    for (connection, expected) in stalled {
        let mut start = String::new();
        connection.take("HTTP/1.1 408".len() as u64).read_to_string(&mut start).unwrap();
        assert_eq!(start, expected);
    }
}

#[test]
fn every_reply_tells_the_browser_to_trust_and_share_nothing() {
    let sandbox = with_twice();
    let server = Server::start(&sandbox, "");
    for (reply, media_type) in [
        (server.get("/"), "text/html; charset=utf-8"),
        (server.get("/problem/twice"), "text/html; charset=utf-8"),
        (server.get("/problem/absent"), "text/html; charset=utf-8"),
        (server.get("/page.css"), "text/css; charset=utf-8"),
        (server.get("/page.js"), "text/javascript; charset=utf-8"),
        (server.get("/problem/twice/events"), "text/event-stream"),
        (server.post("/problem/twice/hint/1", &[]), "application/json"),
    ] {
        assert_eq!(reply.header("content-type"), Some(media_type));
        assert_eq!(reply.header("x-content-type-options"), Some("nosniff"));
        assert_eq!(reply.header("referrer-policy"), Some("same-origin"));
        assert_eq!(reply.header("cross-origin-resource-policy"), Some("same-origin"));
        assert_eq!(reply.header("cache-control"), Some("no-store"));
        assert_eq!(reply.header("access-control-allow-origin"), None);

        let policy = reply.header("content-security-policy").unwrap();
        for rule in ["default-src 'none'", "base-uri 'none'", "frame-ancestors 'none'"] {
            assert!(policy.contains(rule), "{policy}");
        }
        for rule in policy.split("; ") {
            let (_, sources) = rule.split_once(' ').unwrap();
            assert!(sources == "'self'" || sources == "'none'", "{rule}");
        }
    }
}
