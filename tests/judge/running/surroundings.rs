//! The user's settings, shell and terminal never reach a verdict.

use std::fs::File;
use std::io::Read;
use std::process::Stdio;

use crate::support::*;

#[test]
fn an_unbuffered_python_still_has_to_flush() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::with_case("", "");
    sandbox.write("a.py", "import sys\nprint('?')\nsys.stdin.readline()\n");
    let interactor = sandbox.actor("interactor", r"read; say 0\n");
    let mut command =
        sandbox.command("test a.py --data cases --time-limit 0.5 --interactor", &[&interactor]);
    command.env("PYTHONUNBUFFERED", "1");
    sandbox.finish(command, "").is("TLE");
}

#[test]
fn a_sleeper_is_stopped_when_its_input_is_a_file() {
    let sandbox = Sandbox::with_case("", "");
    let mut command = sandbox.with_actor("run --time-limit 0.1", "sleep 600");
    let input = File::open(sandbox.path("cases/1.in")).unwrap();
    let run = command.stdin(input).output().unwrap();
    assert!(String::from_utf8_lossy(&run.stderr).contains("TLE"), "{run:?}");
}

#[test]
fn waiting_for_whoever_reads_the_output_is_not_the_solutions_time() {
    let sandbox = Sandbox::with_case("", "");
    let mut command =
        sandbox.with_actor("run --data cases --case 1 --time-limit 0.3", "repeat 9000000 x");
    let mut judge = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut first_byte = [0];
    judge.stdout.as_mut().unwrap().read_exact(&mut first_byte).unwrap();

    // The solution has started. Once a later run has passed a longer wall limit, so has this one.
    Sandbox::with_case("", "").judge("sleep 600", &["--time-limit", "0.5"]).says("still waiting");

    let run = judge.wait_with_output().unwrap();
    assert_eq!(run.status.code(), Some(0));
    assert_eq!(first_byte.len() + run.stdout.len(), 9_000_000);
}

#[test]
fn a_reader_that_has_gone_ends_the_work() {
    let sandbox = Sandbox::new();
    // The first cases end only after the reader has gone, and the last would outlast the test.
    let gone = format!("await {}", sandbox.path("gone").display());
    for number in 1..=20 {
        let steps = if number < 20 { gone.as_str() } else { "sleep 600" };
        sandbox.write(&format!("cases/{number}.in"), steps);
        sandbox.write(&format!("cases/{number}.out"), "");
    }
    let mut command = sandbox.judge_command("obey", &["--time-limit", "500"]);
    let mut judge = command.stdout(Stdio::piped()).spawn().unwrap();
    judge.stdout = None;
    sandbox.write("gone", "");

    let has_ended = eventually(|| judge.try_wait().unwrap().is_some());
    let _ = judge.kill();
    judge.wait().unwrap();
    assert!(has_ended);
}

#[cfg(unix)]
#[test]
fn an_ignored_signal_stays_ignored() {
    let sandbox = Sandbox::with_case("", "");
    let started = sandbox.path("started");
    let steps = format!("write {} x; await {}", started.display(), sandbox.path("sent").display());
    let dojang = sandbox.judge_command(&steps, &["--time-limit", "60"]);
    let mut judge = Background::start(&sandbox, wrapped("nohup", &[], &dojang));
    assert!(eventually(|| started.exists()));

    judge.signal("HUP");
    sandbox.write("sent", "");
    assert_eq!(judge.end().code(), Some(0));
}
