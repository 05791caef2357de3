//! `submit --send`, against stand-ins for a judge's client and for the cph-submit extension.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use crate::support::*;

/// The headers that cph-submit sends.
const EXTENSION: &str = "Host: localhost:27121\r\ncph-submit: true";
const CODEFORCES_URL: &str = "https://codeforces.com/contest/4/problem/A";

fn problem_at(url: &str) -> Sandbox {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/problem.toml", format!("url = '{url}'"));
    sandbox
}

/// Sets up a client for a host. It writes its arguments to the file `call`, and takes the steps.
fn set_client(sandbox: &Sandbox, host: &str, steps: &str) {
    let script = format!("arguments {}; {steps}", sandbox.path("call").display());
    let client = sandbox.actor("client", &script);
    let command = format!("['{client}', '-p', '{{id}}', '{{file}}']");
    sandbox.write("dojang.toml", format!("[judges.'{host}']\nsend = {command}"));
}

fn free_port() -> u16 {
    TcpListener::bind(("127.0.0.1", 0)).unwrap().local_addr().unwrap().port()
}

fn start_on_port(sandbox: &Sandbox, line: &str, port: u16) -> Background {
    Background::start(sandbox, sandbox.command(&format!("{line} --port {port}"), &[]))
}

/// Asks for a file as cph-submit does. The reply is empty if nothing listens yet.
fn ask(port: u16, headers: &str) -> String {
    let mut reply = String::new();
    if let Ok(mut stream) = TcpStream::connect(("127.0.0.1", port)) {
        let _ = write!(stream, "GET /getSubmit HTTP/1.1\r\n{headers}\r\n\r\n");
        let _ = stream.read_to_string(&mut reply);
    }
    reply
}

/// Sends the solution of `twice`, and returns what the extension gets.
fn offer_from(sandbox: &Sandbox) -> String {
    let port = free_port();
    let mut judge = start_on_port(sandbox, "submit twice --send", port);
    let mut offer = String::new();
    let was_offered = eventually(|| {
        offer = ask(port, EXTENSION);
        offer.contains("sourceCode")
    });
    assert!(was_offered, "{}", judge.said());
    assert!(judge.end().success());
    offer
}

#[test]
fn the_send_command_gets_the_judged_file_and_its_status_counts() {
    let sandbox = problem_at("https://open.kattis.com/problems/a;b");
    set_client(&sandbox, "open.kattis.com", "type $3");
    sandbox.dojang("submit twice --send").exits(0).says(DOUBLER);
    let call = sandbox.read("call");
    assert!(call.starts_with("-p a;b ") && call.ends_with("twice.rs"), "{call}");

    set_client(&sandbox, "open.kattis.com", "say Login failed.; exit 3");
    sandbox.dojang("submit twice --send").exits(2).says("Login failed.").says(": 3");

    sandbox.write("call", "none").write("src/bin/twice.rs", rust(""));
    sandbox.dojang("submit twice --send").exits(1).says("Not sent");
    assert_eq!(sandbox.read("call"), "none");
    sandbox.dojang("submit twice --send --force").says("Login failed.");
}

#[test]
fn domjudges_client_gets_the_id_from_the_address_of_a_statement() {
    let sandbox = problem_at("https://judge.example/domjudge/team/problems/17/text");
    set_client(&sandbox, "judge.example", "exit 0");
    sandbox.dojang("submit twice --send").exits(0);
    assert!(sandbox.read("call").starts_with("-p 17 "));
}

#[test]
fn the_file_is_offered_once_and_only_to_the_extension_even_while_listen_has_the_port() {
    let web_page = format!("{EXTENSION}\r\nOrigin: https://evil.example");
    let strangers = ["Host: localhost", "Host: evil.example\r\ncph-submit: true", &web_page];
    for is_listening in [false, true] {
        let sandbox = problem_at(CODEFORCES_URL);
        let port = free_port();
        // The listener is killed when it is dropped, so it is declared outside the `if`.
        let listener;
        if is_listening {
            listener = start_on_port(&sandbox, "listen", port);
            listener.wait_for("Listening", 1);
        }
        let mut judge = start_on_port(&sandbox, "submit twice --send", port);
        let mut offer = String::new();
        assert!(eventually(|| {
            for stranger in strangers {
                assert!(!ask(port, stranger).contains("sourceCode"));
            }
            offer = ask(port, EXTENSION);
            offer.contains("sourceCode")
        }));
        assert!(offer.contains(r#""problemName": "4A""#), "{offer}");
        assert!(offer.contains(r#""languageId": 75"#), "{offer}");
        assert!(!ask(port, EXTENSION).contains("sourceCode"));
        assert!(judge.end().success());
    }
}

#[test]
fn the_language_id_follows_the_configured_standard_unless_it_is_set() {
    if !has("g++") {
        return;
    }
    let sandbox = problem_at(CODEFORCES_URL);
    sandbox.remove("src/bin/twice.rs");
    sandbox.write("src/bin/twice.cpp", "#include <cstdio>\nint main() { puts(\"42\"); }");
    for (settings, id) in [
        ("", 89),
        ("[languages.cpp]\nflags = ['-std=c++23']", 91),
        ("[languages.cpp]\nbuild = ['g++', '-std=gnu++2b', '-o', '{binary}', '{source}']", 91),
        ("[languages.cpp]\nflags = ['-std=c++17']\nlocal_flags = ['-std=c++23']", 54),
        ("[judges.'codeforces.com']\nlanguage = 52", 52),
        ("[judges.'codeforces.com']\nlanguage.cpp = '91'\nlanguage.py = 31", 91),
        ("[judges.'codeforces.com']\nlanguage.py = 31", 89),
    ] {
        let offer = offer_from(sandbox.write("dojang.toml", settings));
        assert!(offer.contains(&format!(r#""languageId": {id}"#)), "{settings}\n{offer}");
    }
    sandbox.write("dojang.toml", "[judges.'codeforces.com']\nlanguage = 'C++'");
    sandbox.dojang("submit twice --print").exits(2).says("dojang.toml:2: language cannot be");
}

#[test]
fn with_nobody_asking_or_on_another_judge_the_clipboard_takes_over() {
    let sandbox = problem_at(CODEFORCES_URL);
    let submit = format!("submit twice --send --port {}", free_port());
    sandbox.dojang(&submit).exits(0).says("nothing asked").says("Paste it at");
    assert!(sandbox.names("../cache/offers").is_empty());

    sandbox.write("testdata/twice/problem.toml", "url = 'https://codeforces.com.evil.example/1'");
    sandbox.dojang(&submit).exits(0).says("no `send`").never_says("Offering");
}
