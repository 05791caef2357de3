//! How the server starts and ends, and what its options do.

use std::io::{BufRead, BufReader, Read};
use std::net::{Ipv4Addr, TcpListener};
use std::process::Stdio;

use super::support::*;

#[test]
fn stdout_has_the_address_and_nothing_else() {
    let sandbox = with_twice();
    let mut command = sandbox.command("web --port 0 --no-open", &[]);
    let mut judge = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut note = String::new();
    let _ = BufReader::new(judge.stderr.take().unwrap()).read_line(&mut note);
    judge.kill().unwrap();
    judge.wait().unwrap();
    let mut stdout = String::new();
    judge.stdout.unwrap().read_to_string(&mut stdout).unwrap();

    let address = stdout.strip_prefix("http://127.0.0.1:").unwrap().strip_suffix('\n').unwrap();
    let (port, key) = address.split_once("/?key=").unwrap();
    assert!(port.parse::<u16>().unwrap() > 0);
    assert!(key.chars().all(|c| c.is_ascii_alphanumeric()), "{stdout}");
    assert!(note.contains("Whoever has it can run code as you"), "{note}");
}

/// The kernel lists each socket's address as `HOST:PORT`, in hexadecimal.
#[cfg(all(target_os = "linux", target_endian = "little"))]
#[test]
fn it_listens_on_loopback_alone() {
    const LISTENING: &str = "0A";
    const IPV4_LOOPBACK: &str = "0100007F";
    const IPV6_LOOPBACK: &str = "00000000000000000000000001000000";

    let sandbox = with_twice();
    let server = Server::start(&sandbox, "");
    let port = format!(":{:04X}", server.port);
    let mut hosts = Vec::new();
    for table in ["/proc/net/tcp", "/proc/net/tcp6"] {
        for row in std::fs::read_to_string(table).unwrap_or_default().lines() {
            let columns: Vec<&str> = row.split_whitespace().collect();
            if columns[3] == LISTENING {
                hosts.extend(columns[1].strip_suffix(&port).map(String::from));
            }
        }
    }
    hosts.dedup();
    assert!(hosts == [IPV4_LOOPBACK] || hosts == [IPV4_LOOPBACK, IPV6_LOOPBACK], "{hosts:?}");
}

#[test]
fn a_port_that_is_taken_is_an_error_that_names_the_option() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port();
    let said = with_twice().dojang(&format!("web --no-open --port {port}"));
    said.exits(2).says(&format!("cannot listen on port {port}")).says("--port");
    assert_eq!(said.stdout, "");
}

#[test]
fn outside_a_workspace_it_says_how_to_make_one() {
    let said = Sandbox::new().dojang("web --port 0 --no-open");
    said.exits(2).says(" init");
    assert_eq!(said.stdout, "");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_server_with_its_runs_and_leaves_no_file() {
    use std::os::unix::process::ExitStatusExt;
    const SIGINT: i32 = 2;

    if !has(PYTHON) {
        return;
    }
    let sandbox = with_twice();
    let gate = Gate::new(&sandbox, "gate");
    sandbox.write("practice/twice.py", gate.before(RIGHT));
    let mut server = Server::start(&sandbox, "");
    let _open_page = server.events("/problem/twice");
    let solution = gate.wait_for_arrival();
    assert!(is_alive(&solution));
    assert_ne!(sandbox.names("../temporary"), [""; 0]);

    server.judge.signal("INT");
    assert_eq!(server.judge.end().signal(), Some(SIGINT));
    assert!(!is_alive(&solution));
    sandbox.assert_no_temporary_files();
    assert_eq!(history(&sandbox), [""; 0], "a run that is cut short is no attempt");
}

#[cfg(target_os = "linux")]
#[test]
fn the_sandbox_confines_what_the_page_runs() {
    if !has(PYTHON) {
        return;
    }
    for (option, is_confined) in [("", false), ("--sandbox", true)] {
        let sandbox = with_twice();
        sandbox.write("testdata/twice/problem.toml", WITH_SHAPE);
        let trace = sandbox.path("trace");
        let code = format!("try: open({trace:?}, 'w')\nexcept OSError: pass\n{RIGHT}");
        let server = Server::start(&sandbox, option);
        let mut events = server.events("/problem/twice");

        server.post("/problem/twice/paste", &[("language", "py"), ("code", &code)]).is(200);
        events.wait_for_run("result", "2 of 2 cases passed");
        assert_eq!(std::fs::remove_file(&trace).is_err(), is_confined, "the paste");
        server.post("/problem/twice/plot", &[]).is(200);
        events.wait_for("search-report", "<svg");
        assert_eq!(std::fs::remove_file(&trace).is_err(), is_confined, "the plot");
    }
}
