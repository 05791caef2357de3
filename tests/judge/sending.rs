//! `submit --send`, against stand-ins for a judge's client and for the cph-submit extension.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use crate::support::*;

#[test]
fn the_send_command_gets_the_judged_file_and_its_status_counts() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/problem.toml", "url = 'https://open.kattis.com/problems/a;b'");
    let configure = |steps: &str| {
        let client = sandbox
            .actor("client", &format!("arguments {}; {steps}", sandbox.path("call").display()));
        sandbox.write(
            "dojang.toml",
            format!("[judges.'open.kattis.com']\nsend = ['{client}', '-p', '{{id}}', '{{file}}']"),
        );
    };
    configure("type $3");
    sandbox.dojang("submit twice --send").exits(0).says(DOUBLER);
    assert!(
        sandbox.read("call").starts_with("-p a;b ") && sandbox.read("call").ends_with("twice.rs")
    );
    configure("say Login failed.; exit 3");
    sandbox.dojang("submit twice --send").exits(2).says("Login failed.").says(": 3");

    sandbox.write("call", "none").write("src/bin/twice.rs", rust(""));
    sandbox.dojang("submit twice --send").exits(1).says("Not sent");
    assert_eq!(sandbox.read("call"), "none");
    sandbox.dojang("submit twice --send --force").says("Login failed.");
}

fn ask(port: u16, headers: &str) -> String {
    let mut reply = String::new();
    if let Ok(mut stream) = TcpStream::connect(("127.0.0.1", port)) {
        let _ = write!(stream, "GET /getSubmit HTTP/1.1\r\n{headers}\r\n\r\n");
        let _ = stream.read_to_string(&mut reply);
    }
    reply
}

const EXTENSION: &str = "Host: localhost:27121\r\ncph-submit: true";

fn on_codeforces() -> (Sandbox, u16) {
    let sandbox = Sandbox::with_problem();
    sandbox
        .write("testdata/twice/problem.toml", "url = 'https://codeforces.com/contest/4/problem/A'");
    (sandbox, TcpListener::bind(("127.0.0.1", 0)).unwrap().local_addr().unwrap().port())
}

#[test]
fn the_file_is_offered_once_and_only_to_the_extension_even_while_listen_has_the_port() {
    for is_listening in [false, true] {
        let (sandbox, port) = on_codeforces();
        let start = |line: &str| {
            Background::start(&sandbox, sandbox.command(&format!("{line} --port {port}"), &[]))
        };
        let listener = is_listening.then(|| start("listen"));
        listener.iter().for_each(|listener| listener.wait_for("Listening", 1));
        let mut judge = start("submit twice --send");
        let mut offer = String::new();
        assert!(eventually(|| {
            for stranger in [
                "Host: localhost",
                "Host: evil.example\r\ncph-submit: true",
                &format!("{EXTENSION}\r\nOrigin: https://evil.example"),
            ] {
                assert!(!ask(port, stranger).contains("sourceCode"));
            }
            offer = ask(port, EXTENSION);
            offer.contains("sourceCode")
        }));
        assert!(offer.contains(r#""problemName": "4A""#) && offer.contains(r#""languageId": 75"#));
        assert!(!ask(port, EXTENSION).contains("sourceCode"));
        assert!(judge.end().success());
    }
}

#[test]
fn with_nobody_asking_or_on_another_judge_the_clipboard_takes_over() {
    let (sandbox, port) = on_codeforces();
    let submit = || sandbox.dojang(&format!("submit twice --send --port {port}"));
    submit().exits(0).says("nothing asked").says("Paste it at");
    assert_eq!(sandbox.names("../cache/offers"), [""; 0]);
    sandbox.write("testdata/twice/problem.toml", "url = 'https://codeforces.com.evil.example/1'");
    submit().exits(0).says("no `send`").never_says("Offering");
}
