//! The user's settings, shell and terminal never reach a verdict.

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
fn rust_is_told_that_it_is_on_a_judge() {
    let sandbox = Sandbox::with_case("0", "true");
    sandbox.write("a.rs", rust("println!(\"{}\", cfg!(ONLINE_JUDGE))"));
    sandbox.dojang("test a.rs --data cases").is("AC");
}

#[test]
fn a_cached_program_that_is_cut_short_is_built_again() {
    let sandbox = Sandbox::with_problem();
    sandbox.dojang("test").is("AC");
    let builds = sandbox.path("../cache/builds").read_dir().unwrap().map(|it| it.unwrap().path());
    let programs = builds.map(|it| it.join(format!("main{}", std::env::consts::EXE_SUFFIX)));
    let program = programs.into_iter().find(|path| path.exists()).unwrap();
    std::fs::File::options().write(true).open(program).unwrap().set_len(1000).unwrap();
    sandbox.dojang("test").is("AC");
}

#[test]
fn a_compilers_paths_are_relative_to_where_the_user_is() {
    let sandbox = Sandbox::with_problem();
    let mut command = sandbox.write("src/bin/twice.rs", rust("oops")).command("test twice", &[]);
    command.current_dir(sandbox.path("src/bin"));
    sandbox.finish(command, "").is("CE").says("--> twice.rs:1");
}

#[test]
fn a_huge_source_is_refused_unread() {
    let sandbox = Sandbox::with_problem();
    std::fs::File::create(sandbox.path("src/bin/twice.rs")).unwrap().set_len(500 << 20).unwrap();
    sandbox.dojang("submit twice").exits(1).says("at most 512 KiB");
}

#[test]
fn a_sleeper_is_stopped_unless_someone_is_typing() {
    let sandbox = Sandbox::with_case("", "");
    let solution = format!("\"{}\"", sandbox.actor("solution", "sleep 600"));
    let mut command = sandbox.command("run --time-limit 0.1 --command", &[&solution]);
    let input = std::fs::File::open(sandbox.path("cases/1.in")).unwrap();
    let run = command.stdin(input).output().unwrap();
    assert!(String::from_utf8_lossy(&run.stderr).contains("TLE"), "{run:?}");
}

#[test]
fn waiting_for_whoever_reads_the_output_is_not_the_solutions_time() {
    let sandbox = Sandbox::with_case("", "");
    let solution = format!("\"{}\"", sandbox.actor("solution", "repeat 9000000 x"));
    let mut command =
        sandbox.command("run --data cases --case 1 --time-limit 0.3 --command", &[&solution]);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(2500));
    let run = child.wait_with_output().unwrap();
    assert_eq!((run.status.code(), run.stdout.len()), (Some(0), 9_000_000));
}

#[test]
fn a_reader_that_has_gone_ends_the_work() {
    let sandbox = Sandbox::with_case("", "");
    for number in 2..200 {
        sandbox.write(&format!("cases/{number}.in"), "").write(&format!("cases/{number}.out"), "");
    }
    let mut command = sandbox.judge_command("sleep 1", &[]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert!(eventually(|| child.try_wait().unwrap().is_some()));
    child.wait().unwrap();
}

#[cfg(unix)]
#[test]
fn an_ignored_signal_stays_ignored() {
    let sandbox = Sandbox::with_case("", "");
    let judge = sandbox.judge_command("sleep 1", &[]);
    let mut command = std::process::Command::new("nohup");
    command.arg(judge.get_program()).args(judge.get_args()).current_dir(sandbox.path(""));
    let mut judge = Background::start(&sandbox, command);
    judge.wait_for("cases", 1);
    judge.signal("HUP");
    assert_eq!(judge.end().code(), Some(0));
}

#[test]
fn debug_builds_name_the_users_line_and_end_a_recursion() {
    let sandbox = Sandbox::with_case("", "");
    if has("g++") && cfg!(target_os = "linux") {
        sandbox.write(
            "a.cpp",
            "#include <vector>\nint main() {\n std::vector<int> v(1);\n return v[5];\n}",
        );
        sandbox.dojang("run a.cpp --data cases --case 1 --debug").exits(1).says("a.cpp:4");
    }
    if has("javac") {
        sandbox.write("a.java", "class Main { public static void main(String[] a) { main(a); } }");
        sandbox.dojang("test a.java --data cases --debug --time-limit 10").is("RE");
    }
}

#[test]
fn go_is_told_the_memory_limit() {
    if has("go") {
        let sandbox = Sandbox::with_case("", "true");
        sandbox.write("a.go", "package main\nimport (\"fmt\"; \"runtime/debug\")\nfunc main() { fmt.Println(debug.SetMemoryLimit(-1) <= 256 << 20) }");
        sandbox.dojang("test a.go --data cases").is("AC");
    }
}

#[test]
fn a_compilers_known_gaps_get_their_cause() {
    let sandbox = Sandbox::with_case("", "");
    for (said, status, remedy) in [
        ("fatal error: 'bits/stdc++.h' file not found", 1, "only GCC has"),
        ("ld: library 'asan' not found", 2, "has no sanitizers"),
    ] {
        let compiler = sandbox.actor("compiler", &format!("complain 1 {said}; exit 1"));
        sandbox
            .write("dojang.toml", format!("[languages.cpp]\nbuild = ['{compiler}', '{{source}}']"));
        sandbox.write("a.cpp", "").dojang("test a.cpp --data cases").exits(status).says(remedy);
    }
}

#[cfg(target_os = "linux")]
mod families {
    use super::*;

    #[test]
    fn a_wrapper_on_a_busy_machine_is_not_waiting() {
        let sandbox = Sandbox::new();
        for number in 0..16 {
            sandbox
                .write(&format!("cases/{number}.in"), "")
                .write(&format!("cases/{number}.out"), "");
        }
        let wrapper = format!("sh -c '\"$0\"; true' {}", sandbox.actor("worker", "spin 0.3"));
        let command =
            sandbox.command("test --data cases -j 16 --time-limit 0.5 --command", &[&wrapper]);
        sandbox.finish(command, "").is("AC");
    }

    #[test]
    fn the_memory_of_workers_adds_up_but_shared_pages_count_once() {
        if !has(PYTHON) {
            return;
        }
        let sandbox = Sandbox::with_case("", "");
        let fork = "import os, time\nos.fork(); os.fork()\n";
        let (hold, wait) = ("held = b'x' * (100 << 20)\n", "time.sleep(1.5)\n");
        for (script, verdict) in [([fork, hold, wait], "MLE"), ([hold, fork, wait], "AC")] {
            sandbox.write("a.py", script.concat()).dojang("test a.py --data cases").is(verdict);
        }
    }

    #[test]
    fn the_time_of_a_worker_that_nobody_waits_for_counts() {
        let sandbox = Sandbox::with_case("", "");
        let done = sandbox.path("done");
        let worker = sandbox.actor("worker", &format!("spin 0.6; write {} x", done.display()));
        let script = format!(
            "sh -c '(\"$0\" &); until [ -f $1 ]; do sleep 0.1; done' {worker} {}",
            done.display()
        );
        let said =
            sandbox.finish(sandbox.command("test --data cases --json --command", &[&script]), "");
        assert!(said.fields("cpu_ms")[0].parse::<f64>().unwrap() >= 600.0, "{}", said.stdout);
    }
}
