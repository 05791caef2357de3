//! Importing from Competitive Companion, on a loopback port that the system picks.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::support::*;

struct Listener {
    judge: Background,
    port: u16,
}

impl Listener {
    fn start(sandbox: &Sandbox, options: &str) -> Listener {
        sandbox.dojang("init").exits(0);
        let command = sandbox.command(&format!("listen --port 0 {options}"), &[]);
        let judge = Background::start(sandbox, command);
        let port = judge.listening_port();
        Listener { judge, port }
    }

    /// Connects and sends the text, which need not be a whole request.
    fn open(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn post_from(&self, origin: &str, body: &str) -> u16 {
        let headers = format!("Origin: {origin}\r\nContent-Length: {}", body.len());
        status(self.open(&format!("POST / HTTP/1.1\r\n{headers}\r\n\r\n{body}")))
    }

    fn post(&self, body: &str) -> u16 {
        self.post_from("chrome-extension://abc", body)
    }
}

/// The status of a reply, which begins as `HTTP/1.1 200` does.
fn status(mut stream: TcpStream) -> u16 {
    let mut start = [0; "HTTP/1.1 200".len()];
    stream.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start["HTTP/1.1 ".len()..]).parse().unwrap()
}

/// What the extension sends for a problem that doubles a number. `more` holds further JSON fields.
fn problem(title: &str, url: &str, samples: &[u32], more: &str) -> String {
    let mut tests = Vec::new();
    for n in samples {
        tests.push(format!(r#"{{"input": "{n}\n", "output": "{}\n"}}"#, 2 * n));
    }
    let tests = tests.join(",");
    let limits = r#""timeLimit": 1500, "memoryLimit": 64"#;
    format!(r#"{{"name": "{title}", "url": "{url}", {limits}, "tests": [{tests}] {more}}}"#)
}

#[test]
fn a_contest_arrives_with_its_limits_samples_and_flags() {
    let sandbox = Sandbox::new();
    let mut listener = Listener::start(&sandbox, "--once --lang py");
    let batch = r#", "batch": {"id": "x", "size": 4}"#;
    for (title, url, more) in [
        ("A", "https://codeforces.com/contest/1234/problem/A", r#", "interactive": true"#),
        ("A+B", "https://www.acmicpc.net/problem/1000", ""),
        (
            "A. Why? #1/2",
            "https://judge.example/all",
            r#", "input": {"type": "file", "fileName": "why.in"}"#,
        ),
        ("별 찍기", "https://judge.example/all", ""),
    ] {
        assert_eq!(listener.post(&problem(title, url, &[1, 2], &format!("{batch}{more}"))), 200);
    }
    assert!(listener.judge.end().success());
    assert!(listener.judge.said().contains("2 samples, reads why.in"));
    let list = sandbox.dojang("list --json");
    assert_eq!(list.fields("name"), ["a_why_1_2", "boj1000", "cf1234a", "별_찍기"]);
    assert_eq!(list.fields("title"), ["A. Why? #1/2", "A+B", "A", "별 찍기"]);
    assert_eq!(list.fields("time_limit")[0], "1.5");
    assert_eq!(list.fields("memory_limit")[0], "64");
    assert_eq!(list.fields("interactive")[2], "true");
    for (name, setting) in [
        ("boj1000", "compare = \"lines\""),
        ("cf1234a", "compare = \"tokens\""),
        ("a_why_1_2", "input_file = \"why.in\""),
    ] {
        assert!(sandbox.read(&format!("testdata/{name}/problem.toml")).contains(setting));
    }
    assert_eq!(sandbox.read("testdata/cf1234a/sample_2.out"), "4\n");
    assert!(sandbox.path("src/bin/cf1234a.py").exists());
}

#[test]
fn importing_again_renews_the_samples_and_keeps_the_users_work() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox, "--name mine");
    let import = |samples| {
        let body = problem("T", "https://cses.fi/problemset/task/2165", samples, "");
        assert_eq!(listener.post(&body), 200);
    };
    let inputs = || {
        let mut listing = String::new();
        for name in sandbox.names("testdata/mine") {
            if name.ends_with(".in") {
                listing += &format!("{name}={}", sandbox.read(&format!("testdata/mine/{name}")));
            }
        }
        listing
    };
    import(&[1, 2, 3]);
    sandbox.write("src/bin/mine.rs", "edited").write("testdata/mine/sample_9.in", "9\n");
    import(&[4, 5]);
    assert_eq!(inputs(), "sample_1.in=4\nsample_2.in=5\nsample_9.in=9\n");

    sandbox.write("testdata/mine/sample_1.out", "corrected");
    import(&[4, 6]);
    assert_eq!(inputs(), "sample_1.in=4\nsample_2.in=6\nsample_9.in=9\n");
    assert_eq!(sandbox.read("testdata/mine/sample_1.out"), "corrected");
    assert_eq!(sandbox.read("src/bin/mine.rs"), "edited");
    assert_eq!(sandbox.names("testdata"), [".gitkeep", "mine"]);
}

#[test]
fn bad_requests_are_refused_and_the_listener_goes_on() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox, "");
    let stalled = listener.open("POST / HTTP/1.1\r\nContent-Length: 10\r\n\r\n{");
    let good = problem("good\\u001b[2J", "", &[1], "");
    for origin in ["https://page.example", "http://localhost:8000", "null"] {
        assert_eq!(listener.post_from(origin, &good), 403);
    }
    for body in [
        "{",
        "{}",
        &"[".repeat(50_000),
        &problem("x", "", &[], r#", "output": {"type": "file", "fileName": "../x"}"#),
    ] {
        assert_eq!(listener.post(body), 400);
    }
    assert_eq!(
        status(listener.open("POST / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n")),
        413
    );
    assert_eq!(status(listener.open("GET / HTTP/1.1\r\n\r\n")), 405);
    assert_eq!(sandbox.names("testdata"), [".gitkeep"]);
    assert_eq!(listener.post(&good), 200);
    assert_eq!(status(stalled), 408);
    assert!(!listener.judge.said().contains('\x1b'));
    if cfg!(unix) {
        let said = sandbox.dojang(&format!("listen --port {}", listener.port));
        said.exits(2).says("choose another with --port");
    }
}

#[test]
fn an_import_completes_what_the_user_has_begun() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox, "");
    sandbox.dojang("new boj1").exits(0);
    sandbox.write("src/bin/boj2.py", "mine").write("testdata/boj3/problem.toml", "time_limit = 3");
    for number in 1..=3 {
        let url = format!("https://www.acmicpc.net/problem/{number}");
        assert_eq!(listener.post(&problem("T", &url, &[1], "")), 200);
    }
    let list = sandbox.dojang("list --json");
    assert_eq!(list.fields("name"), ["boj1", "boj2", "boj3"]);
    assert_eq!(list.fields("time_limit"), ["1.5", "1.5", "3"]);
    assert_eq!(sandbox.read("src/bin/boj2.py"), "mine");
    listener.judge.wait_for("boj3 keeps its problem.toml, but the site has time_limit = 1.5", 1);
}

#[test]
fn each_sites_own_rules_arrive_with_its_problem() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox, "");
    assert_eq!(
        status(listener.open("OPTIONS / HTTP/1.1\r\nOrigin: moz-extension://a\r\n\r\n")),
        204
    );
    let streams = r#",
        "input": {"type": "regex", "pattern": "a.*"},
        "output": {"type": "file", "fileName": "a.txt"}"#;
    let class = r#", "languages": {"java": {"mainClass": "Solution"}}"#;
    listener.post(&problem("A", "https://open.kattis.com/problems/a", &[1], ""));
    listener.post(&problem("B", "", &[1], &[streams, class].concat()).replace("64", "16"));
    listener.judge.wait_for("raise memory_limit", 1);

    sandbox.write("testdata/kattis_a/sample_1.out", "YES 1.0").write("src/bin/b.rs", rust(DOUBLER));
    sandbox.write("src/bin/kattis_a.rs", rust("println!(\"yes 1.0000001\")"));
    let settings = sandbox.read("testdata/kattis_a/problem.toml") + "tolerance = 1e-6\n";
    sandbox.write("testdata/kattis_a/problem.toml", &settings);
    sandbox.dojang("test").exits(0);
    sandbox.write("testdata/kattis_a/problem.toml", settings.replace("default_compare", "compare"));
    sandbox.dojang("test kattis_a").is("WA").says("the tolerance has no effect");

    let java = |name| format!("public class {name} {{ public static void main(String[] a) {{}} }}");
    sandbox.write("a.java", java("Main"));
    sandbox.dojang("submit b --solution a.java").says("class Solution");
    sandbox.write("a.java", java("Any"));
    sandbox.dojang("submit kattis_a --solution a.java").never_says("judges want");
}

#[test]
fn a_second_import_restores_an_answer_and_one_cut_short_is_completed() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox, "");
    let body = problem("A", "", &[1], "");
    listener.post(&body);
    sandbox.remove("testdata/a/sample_1.out");
    listener.post(&body);
    assert_eq!(sandbox.read("testdata/a/sample_1.out"), "2\n");

    // An import that is killed after moving the new input, and before its answer, leaves these
    // files.
    sandbox.write("testdata/a/sample_1.in", "5\n");
    sandbox.write("testdata/a/.dojang-pending/sample_1.out", "10\n");
    sandbox.write("src/bin/a.rs", rust(DOUBLER));
    sandbox.dojang("test a").is("AC");
}

/// Says the number in its input, and wants it doubled.
const INTERACTOR: &str = "
fn main() {
    let secret = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
    let n: i64 = secret.trim().strip_prefix(\"secret \").unwrap().parse().unwrap();
    println!(\"{n}\");
    let reply = std::io::stdin().lines().next().unwrap().unwrap();
    std::process::exit((reply != (2 * n).to_string()).into())
}";

const INTERACTIVE_DOUBLER: &str = "
fn main() {
    let n: i64 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
    println!(\"{}\", 2 * n)
}";

#[test]
fn an_imported_transcript_is_shown_and_not_fed_to_the_interactor() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox, "");
    listener.post(&problem("A", "", &[4321], r#", "interactive": true"#));
    sandbox.write("testdata/a/interactor.rs", INTERACTOR);
    sandbox.write("src/bin/a.rs", INTERACTIVE_DOUBLER);
    sandbox.dojang("show a").exits(0).says("4321").says("8642");
    sandbox.dojang("submit a --print").exits(0).says("sample_1 is a transcript");

    // Saving a sample with other line ends does not make it the user's.
    sandbox.write("testdata/a/sample_1.in", "\u{feff}4321\r\n");
    sandbox.write("testdata/a/mine.in", "secret 5\n");
    assert_eq!(sandbox.dojang("test a").is("AC").cases(), ["AC mine"]);
    sandbox.dojang("show a").says("8642").never_says("secret");

    sandbox.write("testdata/a/sample_1.in", "secret 4321\n");
    assert_eq!(sandbox.dojang("test a").cases(), ["AC mine", "AC sample_1"]);
}
