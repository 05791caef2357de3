//! Compares an interactive run under the judge with the same two programs joined by plain pipes.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::*;

const ROUNDS: usize = 15;
const EXCHANGES: usize = 50_000;

const WRITE_NUMBER: &str = r#"printf("%d\n", i); fflush(stdout);"#;
const READ_NUMBER: &str = r#"scanf("%d", &n);"#;

pub fn run() {
    let folder = empty_folder("interactive");
    build_c(&folder, "solution", &exchange_loop(WRITE_NUMBER, READ_NUMBER));
    build_c(&folder, "interactor", &exchange_loop(READ_NUMBER, WRITE_NUMBER));
    write(folder.join("cases/1.in"), "");

    let judged = || run_under_judge(&folder);
    let piped = || run_on_plain_pipes(&folder);

    let wall_times = in_turns(ROUNDS, [&|| wall_time(judged), &|| wall_time(piped)]);
    let title = format!("{EXCHANGES} exchanges, against plain pipes on one core");
    show_times(&title, wall_times, "target: 1.3× slower");

    let cpu_times = in_turns(ROUNDS, [&judged, &piped]);
    show_times("the solution's CPU time in those", cpu_times, "target: 1.2× slower");
}

/// The body of a C program that takes these two steps in each exchange.
fn exchange_loop(first: &str, second: &str) -> String {
    format!("int n; for (int i = 0; i < {EXCHANGES}; i++) {{ {first} {second} }}")
}

/// Returns the solution's CPU time.
fn run_under_judge(folder: &Path) -> f64 {
    let line = "test --command ./solution --interactor interactor --data cases --json";
    reported_number(&mut dojang(folder, line), "cpu_ms") / MS_PER_SECOND
}

/// Returns the solution's CPU time.
fn run_on_plain_pipes(folder: &Path) -> f64 {
    let on_one_core = |name| {
        let mut command = Command::new("taskset");
        command.args(["-c", "0"]).arg(folder.join(name));
        command
    };
    let mut interactor =
        on_one_core("interactor").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let from_interactor = interactor.stdout.take().unwrap();
    let to_interactor = interactor.stdin.take().unwrap();

    // The interactor's time is not counted, because it has not been waited for yet.
    let before = cpu_time_of_children();
    succeed(on_one_core("solution").stdin(from_interactor).stdout(to_interactor));
    let solution_time = cpu_time_of_children() - before;
    interactor.wait().unwrap();
    solution_time
}
