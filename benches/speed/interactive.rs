//! An interactive run, against the same two programs on plain pipes.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::measure::*;

const EXCHANGES: usize = 50_000;

pub fn run() {
    let folder = folder("interactive");
    let talk = |first: &str, second: &str| {
        format!("int n; for (int i = 0; i < {EXCHANGES}; i++) {{ {first} {second} }}")
    };
    let (say, hear) = (r#"printf("%d\n", i); fflush(stdout);"#, r#"scanf("%d", &n);"#);
    build_c(&folder, "solution", &talk(say, hear));
    build_c(&folder, "interactor", &talk(hear, say));
    fs::create_dir(folder.join("cases")).unwrap();
    write(folder.join("cases/1.in"), "");

    let judged = || {
        let line = "test --command ./solution --interactor interactor --data cases --json";
        figure(&mut dojang(&folder, line), "cpu_ms") / 1e3
    };
    let wall = in_turns(15, [&|| wall_time(|| _ = judged()), &|| wall_time(|| _ = piped(&folder))]);
    show_times(
        &format!("{EXCHANGES} exchanges, against plain pipes on one core"),
        wall,
        "target: 1.3× slower",
    );
    let cpu = in_turns(15, [&judged, &|| piped(&folder)]);
    show_times("the solution's CPU time in those", cpu, "target: 1.2× slower");
}

/// Gives the solution's CPU time.
fn piped(folder: &Path) -> f64 {
    let on_one_core = |name| {
        let mut command = Command::new("taskset");
        command.args(["-c", "0"]).arg(folder.join(name));
        command
    };
    let mut interactor =
        on_one_core("interactor").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (from, to) = (interactor.stdout.take().unwrap(), interactor.stdin.take().unwrap());
    let before = cpu_time_of_children();
    succeed(on_one_core("solution").stdin(from).stdout(to));
    let cpu = cpu_time_of_children() - before;
    interactor.wait().unwrap();
    cpu
}
