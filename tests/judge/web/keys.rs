//! Who gets in: the key, its cookie, and the headers that tell where a request comes from.

use super::support::*;

/// One request of each kind. The server answers each of them with 200 when its user sends it.
const ROUTES: [&str; 19] = [
    "GET /",
    "GET /page.css",
    "GET /page.js",
    "GET /icon.svg",
    "GET /lesson/add",
    "GET /problem/twice",
    "GET /problem/twice/events",
    "GET /problem/twice/picture/0",
    "GET /problem/twice/statement.pdf",
    "POST /mock",
    "POST /problem/twice/start",
    "POST /problem/twice/hint/1",
    "POST /problem/twice/editorial",
    "POST /problem/twice/paste",
    "POST /problem/twice/judge",
    "POST /problem/twice/stress",
    "POST /problem/twice/probe",
    "POST /problem/twice/plot",
    "POST /problem/twice/stop/result",
];

fn with_every_route() -> Sandbox {
    let sandbox = with_twice();
    sandbox
        .write("testdata/twice/README.md", "![A tree](tree.png)\n## Editorial\n### Hint 1\nAdd.\n")
        .write("testdata/twice/tree.png", "a picture")
        .write("testdata/twice/README.pdf", "a PDF");
    sandbox
}

/// Adds the fields that any of the routes needs.
fn filled(request: Request) -> Request {
    request.with_body(&form(&[("language", "py"), ("code", RIGHT), ("problems", "1")]))
}

/// Sends the request that `make` gives for each route.
#[track_caller]
fn assert_all_refused(sandbox: &Sandbox, make: impl Fn(&str) -> Request) {
    for route in ROUTES {
        let reply = filled(make(route)).send();
        assert_eq!(reply.is(403).header("set-cookie"), None, "{route}");
    }
    assert_eq!(sandbox.names(""), ["testdata"]);
}

#[test]
fn the_user_gets_in_on_every_route() {
    let sandbox = with_every_route();
    let server = Server::start(&sandbox, "");
    for route in ROUTES {
        let mut request = server.request(route).with("Sec-Fetch-Site", "same-origin");
        if route.starts_with("POST") {
            request = filled(request).with("Origin", &server.origin());
        }
        request.send().is(200);
    }
    assert_eq!(sandbox.names(""), ["contests", "practice", "testdata"]);
}

#[test]
fn the_key_is_new_at_each_start_and_becomes_a_strict_cookie() {
    let sandbox = with_twice();
    let earlier_key = Server::start(&sandbox, "").key.clone();
    let server = Server::start(&sandbox, "");
    assert_ne!(server.key, earlier_key);
    assert!(server.key.len() >= 32, "128 bits take 32 hexadecimal digits: {}", server.key);

    let reply = Request::new(server.port, &format!("GET /?key={}", server.key)).send();
    reply.is(200).never_says(&server.key);
    let cookie: Vec<&str> = reply.header("set-cookie").unwrap().split("; ").collect();
    assert!(cookie.contains(&"HttpOnly") && cookie.contains(&"SameSite=Strict"), "{cookie:?}");
    let among_others = format!("theme=dark; {}; other=1", cookie[0]);
    Request::new(server.port, "GET /").with("Cookie", &among_others).send().is(200);
}

#[test]
fn without_the_whole_key_every_route_is_refused_and_nothing_changes() {
    let sandbox = with_every_route();
    let server = Server::start(&sandbox, "");
    assert_all_refused(&sandbox, |route| Request::new(server.port, route));

    let key = &server.key;
    let (cookie_name, _) = server.cookie.split_once('=').unwrap();
    let prefix = &key[..key.len() - 1];
    for wrong in ["", &key[..1], prefix, &format!("{prefix}x"), &format!("{key}0")] {
        assert_all_refused(&sandbox, |route| {
            Request::new(server.port, &format!("{route}?key={wrong}"))
        });
        assert_all_refused(&sandbox, |route| {
            server.request(route).with("Cookie", &format!("{cookie_name}={wrong}"))
        });
    }
    // A stranger cannot even tell which addresses exist.
    Request::new(server.port, "GET /problem/absent").send().is(403).says("dojang web");
}

#[test]
fn another_servers_cookie_is_refused_and_does_not_displace_ours() {
    let sandbox = with_every_route();
    let server = Server::start(&sandbox, "");
    let other_sandbox = with_twice();
    let other = Server::start(&other_sandbox, "");
    let (name, _) = server.cookie.split_once('=').unwrap();
    let (other_name, other_value) = other.cookie.split_once('=').unwrap();
    for cookie in [&other.cookie, &format!("{name}={other_value}")] {
        assert_all_refused(&sandbox, |route| server.request(route).with("Cookie", cookie));
    }
    // A browser keeps one cookie of each name for all the ports of a host.
    assert_ne!(name, other_name);
}

#[test]
fn a_host_that_is_foreign_missing_or_doubled_is_refused_even_with_the_key() {
    let sandbox = with_every_route();
    let server = Server::start(&sandbox, "");
    let port = server.port;
    let with_key = |route: &str| server.request(&format!("{route}?key={}", server.key));
    for host in [
        format!("judge.example:{port}"),
        format!("127.0.0.1.judge.example:{port}"),
        format!("127.0.0.1:{}", port - 1),
        "127.0.0.1".to_string(),
        String::new(),
    ] {
        assert_all_refused(&sandbox, |route| with_key(route).with("Host", &host));
    }
    assert_all_refused(&sandbox, |route| with_key(route).without("Host"));
    assert_all_refused(&sandbox, |route| with_key(route).with_another("Host", "judge.example"));

    for name in ["localhost", "[::1]"] {
        server.request("GET /").with("Host", &format!("{name}:{port}")).send().is(200);
    }
}

#[test]
fn a_foreign_origin_is_refused_even_with_the_key() {
    let sandbox = with_every_route();
    let server = Server::start(&sandbox, "");
    let port = server.port;
    let with_key = |route: &str| server.request(&format!("{route}?key={}", server.key));
    for origin in [
        "http://judge.example".to_string(),
        "null".to_string(),
        format!("http://127.0.0.1:{}", port - 1),
        format!("https://127.0.0.1:{port}"),
        format!("http://127.0.0.1:{port}.judge.example"),
    ] {
        assert_all_refused(&sandbox, |route| server.request(route).with("Origin", &origin));
        assert_all_refused(&sandbox, |route| with_key(route).with("Origin", &origin));
    }
    assert_all_refused(&sandbox, |route| {
        server.request(route).with("Origin", &server.origin()).with_another("Origin", "null")
    });
}

#[test]
fn the_cookie_is_refused_when_another_site_has_made_the_browser_send_it() {
    let sandbox = with_every_route();
    let server = Server::start(&sandbox, "");
    // Another port of 127.0.0.1 counts as the same site.
    for site in ["cross-site", "same-site"] {
        assert_all_refused(&sandbox, |route| server.request(route).with("Sec-Fetch-Site", site));
    }
    // The user has typed the address, or has followed a link that holds the key.
    server.request("GET /").with("Sec-Fetch-Site", "none").send().is(200);
    let link = Request::new(server.port, &format!("GET /?key={}", server.key));
    link.with("Sec-Fetch-Site", "cross-site").send().is(200);
}

#[cfg(unix)]
#[test]
fn the_browser_that_is_opened_gets_a_key_that_is_good_once() {
    let sandbox = with_twice();
    sandbox.write_script("../browser", "printf %s \"$1\" >../draft && mv ../draft ../opened");
    let mut command = sandbox.command("web --port 0", &[]);
    command.env("BROWSER", sandbox.path("../browser"));
    let server = Server::start_as(&sandbox, command);
    assert!(eventually(|| sandbox.path("../opened").exists()), "{}", server.judge.said());

    let address = sandbox.read("../opened");
    assert!(!address.contains(&server.key));
    let path = address.strip_prefix(&server.origin()).unwrap();
    let request = Request::new(server.port, &format!("GET {path}"));
    let first = request.send();
    let (cookie, _) = first.is(200).header("set-cookie").unwrap().split_once(';').unwrap();
    request.send().is(403);
    // The browser that has the cookie may load the same address again.
    request.with("Cookie", cookie).send().is(200);
}
