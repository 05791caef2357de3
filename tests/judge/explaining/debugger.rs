//! `run --debugger`: what it refuses, what it hands to a debugger, and where gdb stops.

use crate::support::*;

const DEBUG: &str = "run --data cases --case 1 --debugger --solution";

#[test]
fn what_cannot_be_debugged_gets_an_error_that_names_the_cause() {
    let sandbox = Sandbox::with_case("1\n", "1\n");
    sandbox.write("a.rs", rust(DOUBLER)).write("a.py", "").write("a.java", "").write("a.go", "");
    sandbox.dojang("run a.rs --debugger").exits(2).says("needs one case");
    sandbox.dojang(&format!("{DEBUG} a.rs --watch")).exits(2).says("with --watch");
    sandbox.dojang(&format!("{DEBUG} a.rs --interactor a.py")).exits(2).says("interactive");
    sandbox
        .dojang("run --data cases --case 1 --debugger --command x")
        .exits(2)
        .says("a source file");
    for (file, own_way) in [("a.py", "pdb"), ("a.java", "jdb"), ("a.go", "dlv")] {
        sandbox.dojang(&format!("{DEBUG} {file}")).exits(2).says("cannot debug").says(own_way);
    }
    let mut command = sandbox.command(DEBUG, &["a.rs"]);
    command.env("PATH", sandbox.path("cases"));
    sandbox.finish(command, "").exits(2).says("needs gdb or lldb");
}

/// Runs `a.rs` under a script that stands for both debuggers.
#[cfg(unix)]
fn with_mock(sandbox: &Sandbox, script: &str) -> std::process::Command {
    sandbox.write("a.rs", rust("print!(\"{} {}\", n, cfg!(DEBUG))"));
    sandbox.write_script("mock/gdb", script);
    sandbox.write_script("mock/lldb", script);
    let mut command = sandbox.command(DEBUG, &["a.rs"]);
    let path = std::env::var("PATH").unwrap();
    command.env("PATH", format!("{}:{path}", sandbox.path("mock").display()));
    command
}

#[cfg(unix)]
#[test]
fn the_debugger_gets_the_checked_build_the_clean_case_and_the_users_keys() {
    let sandbox = Sandbox::with_case("\u{feff}21\r\n", "42\n");
    let script = r#"for word; do case $word in *../*.in) input=../${word##*../};; esac; done
read -r typed; echo "typed $typed"; "$word" < "$input""#;
    let said = sandbox.finish(with_mock(&sandbox, script), "bt\n");
    said.exits(0).says("typed bt").says("21 true");
    sandbox.finish(with_mock(&sandbox, "exit 7"), "").exits(2).says("ended with exit status: 7");
}

#[cfg(unix)]
#[test]
fn ctrl_c_does_not_end_the_judge_while_the_debugger_is_open_and_kill_does() {
    let sandbox = Sandbox::with_case("21\n", "42\n");
    let script = "kill -INT $PPID; sleep 0.1; kill -INT $PPID; sleep 0.1; echo still here";
    let mut judge = Background::start(&sandbox, with_mock(&sandbox, script));
    assert_eq!(judge.end().code(), Some(0));
    judge.wait_for("still here", 1);

    let mut judge = Background::start(&sandbox, with_mock(&sandbox, "kill $PPID; exec sleep 600"));
    assert_eq!(judge.end().code(), None);
}

#[cfg(target_os = "linux")]
#[test]
fn gdb_stops_in_the_users_frame_and_runs_the_case_again() {
    if !has("gdb") || !has("g++") {
        return;
    }
    let sandbox = Sandbox::with_case("7\n", "1\n");
    let debug =
        |file: &str, commands: &str| sandbox.finish(sandbox.command(DEBUG, &[file]), commands);
    let source = "#include <cstdio>\n#include <vector>\nint main() {\nint n;\nscanf(\"%d\", &n);
std::vector<int> v(5);\nnew int;\nreturn v[n];\n}\n";
    sandbox.write("my code/a b.cpp", source);
    debug("my code/a b.cpp", "print n * 6\n").exits(0).says("a b.cpp:8").says("$1 = 42");
    sandbox.write("a.rs", rust("\nstd::hint::black_box(None::<i64>).unwrap();\n"));
    debug("a.rs", "").exits(0).says("main () at a.rs:2");

    sandbox.write("cases/1.in", "3\n");
    let said = debug("my code/a b.cpp", "break 6\nrun\nprint n * 6\n");
    said.exits(0).says("exited normally").says("$1 = 18").never_says("LeakSanitizer");
}
