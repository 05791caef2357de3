//! The time and the memory that a run is charged.

use crate::support::*;

/// Every value of a numeric field in a JSON report.
fn figures_of(report: &Said, field: &str) -> Vec<f64> {
    report.fields(field).iter().map(|figure| figure.parse().unwrap()).collect()
}

#[test]
fn sleeping_is_not_charged() {
    let sandbox = Sandbox::with_case("", "");
    let report = sandbox.judge("sleep 0.3", &["--time-limit", "60", "--json"]);
    assert!(figures_of(report.exits(0), "cpu_ms")[0] < 300.0, "{}", report.stdout);
}

#[cfg(unix)]
#[test]
fn the_memory_of_one_case_does_not_count_against_the_next() {
    let sandbox = Sandbox::with_case("x\n".repeat(20 << 20), "");
    sandbox.write("cases/2.in", "").write("cases/2.out", "");
    // The second case has no line to read, so it fails before it touches any memory.
    let report = sandbox.judge("read; touch 100", &["--memory-limit", "16"]);
    assert_eq!(report.cases(), ["MLE 1", "RE 2"]);
}

#[cfg(target_os = "linux")]
mod linux {
    use std::process::{Command, Stdio};

    use super::*;

    /// Reads how it is to treat its children, how many to start, and the microseconds of CPU time
    /// that each is to use. It ends when all of them have closed a pipe by ending.
    const PARENT_OF_WORKERS: &str = r#"
        #include <signal.h>
        #include <stdio.h>
        #include <string.h>
        #include <sys/wait.h>
        #include <time.h>
        #include <unistd.h>
        int main(void) {
            char how[32], byte;
            int count, ends[2];
            long microseconds;
            if (scanf("%31s %d %ld", how, &count, &microseconds) != 3 || pipe(ends)) return 1;
            struct sigaction no_zombies = {.sa_flags = SA_NOCLDWAIT};
            if (strstr(how, "ignore")) signal(SIGCHLD, SIG_IGN);
            if (strstr(how, "nocldwait")) sigaction(SIGCHLD, &no_zombies, NULL);
            for (int started = 0; started < count; started++) {
                if (fork() == 0) {
                    if (strstr(how, "orphan") && fork() != 0) _exit(0);
                    while (clock() < microseconds) {}
                    _exit(0);
                }
                if (strstr(how, "in_turn")) wait(NULL);
            }
            close(ends[1]);
            return read(ends[0], &byte, 1);
        }
    "#;

    /// Copies the number that it reads, after that many hundredths of a second of work.
    const SMALL_PROGRAM: &str = r#"
        #include <stdio.h>
        #include <time.h>
        int main(void) {
            int hundredths = 0;
            if (scanf("%d", &hundredths) == 1)
                while (clock() < hundredths * 10000L) {}
            printf("%d\n", hundredths);
        }
    "#;

    /// Builds a C program as `program` in the sandbox.
    fn build_c(sandbox: &Sandbox, source: &str) {
        sandbox.write("program.c", source);
        let mut gcc = Command::new("gcc");
        gcc.args(["-O1", "-o", "program", "program.c"]).current_dir(sandbox.path(""));
        succeed(&mut gcc);
    }

    /// The milliseconds of CPU time that the sandbox's `program` is charged for one input.
    fn charged_ms(sandbox: &Sandbox, input: &str) -> f64 {
        sandbox.write("cases/1.in", input).write("cases/1.out", "");
        let report = sandbox.dojang("test --data cases --command ./program --time-limit 60 --json");
        figures_of(report.exits(0), "cpu_ms")[0]
    }

    #[test]
    fn children_are_charged_once_however_they_are_reaped() {
        if !has("gcc") {
            return;
        }
        let sandbox = Sandbox::new();
        build_c(&sandbox, PARENT_OF_WORKERS);
        for how in ["ignore", "nocldwait", "nocldwait,in_turn", "in_turn", "zombie", "orphan"] {
            // The children use 360 ms together.
            let charged = charged_ms(&sandbox, &format!("{how} 3 120000"));
            assert!((270.0..450.0).contains(&charged), "{how}: {charged} ms");
        }
    }

    #[test]
    fn children_that_live_between_two_samples_are_charged() {
        if !has("gcc") {
            return;
        }
        let sandbox = Sandbox::new();
        build_c(&sandbox, PARENT_OF_WORKERS);
        for how in ["ignore,in_turn", "nocldwait,in_turn", "in_turn", "orphan"] {
            // The children use 600 ms together. A system that allows no counter misses a part.
            let charged = charged_ms(&sandbox, &format!("{how} 150 4000"));
            assert!(charged > 300.0, "{how}: {charged} ms");
        }
    }

    #[test]
    fn discarded_children_together_can_exceed_the_time_limit() {
        if !has("gcc") {
            return;
        }
        let sandbox = Sandbox::with_case("ignore 6 120000", "");
        build_c(&sandbox, PARENT_OF_WORKERS);
        sandbox.dojang("test --data cases --command ./program --time-limit 0.3").is("TLE");
    }

    #[test]
    fn a_small_program_is_reported_within_a_mebibyte_of_gnu_time() {
        if !has("gcc") || !has("/usr/bin/time") {
            return;
        }
        let sandbox = Sandbox::new();
        build_c(&sandbox, SMALL_PROGRAM);
        let mut time = Command::new("/usr/bin/time");
        time.args(["-f", "%M"]).arg(sandbox.path("program")).stdin(Stdio::null());
        let gnu_stderr = String::from_utf8(time.output().unwrap().stderr).unwrap();
        let gnu_kib: f64 = gnu_stderr.trim().parse().unwrap();

        // The third case runs long enough to be sampled, which makes its launcher grow.
        for (number, hundredths) in [0, 0, 5, 0, 0].into_iter().enumerate() {
            sandbox.case(&format!("cases/{number}"), "out", hundredths, hundredths);
        }
        let report = sandbox.dojang("test --data cases --command ./program -j 1 --json");
        let figures = figures_of(report.exits(0), "memory_kib");
        assert!(figures.len() >= 5, "{}", report.stdout);
        for kib in figures {
            assert!((kib - gnu_kib).abs() <= 1024.0, "{kib} KiB against {gnu_kib}");
        }
    }

    #[test]
    fn the_memory_of_workers_adds_up_but_shared_pages_count_once() {
        if !has(PYTHON) {
            return;
        }
        let sandbox = Sandbox::with_case("", "");
        let become_four = "import os, signal, time\nos.fork(); os.fork()\n";
        let hold_100_mib = "held = b'x' * (100 << 20)\n";
        let command = "test a.py --data cases --time-limit 60";

        let wait_to_be_killed = "signal.pause()\n";
        sandbox.write("a.py", [become_four, hold_100_mib, wait_to_be_killed].concat());
        sandbox.dojang(command).is("MLE");

        let work = "until = time.process_time() + 0.2\nwhile time.process_time() < until: pass\n";
        sandbox.write("a.py", [hold_100_mib, become_four, work].concat());
        sandbox.dojang(command).is("AC");
    }

    #[test]
    fn a_worker_that_is_still_alive_at_the_end_is_charged() {
        let sandbox = Sandbox::with_case("", "");
        let done = sandbox.path("done").display().to_string();
        let worker = sandbox.actor("worker", &format!("spin 0.6; write {done} x; sleep 600"));
        let waiter = sandbox.actor("waiter", &format!("await {done}"));
        let script = format!("sh -c '(\"$0\" &); \"$1\"' {worker} {waiter}");
        let report =
            sandbox.dojang_with("test --data cases --json --time-limit 60 --command", &[&script]);
        assert!(figures_of(&report, "cpu_ms")[0] >= 600.0, "{}", report.stdout);
    }

    /// Sixteen workers share the cores, so on a machine with two cores each takes longer than
    /// the wall limit of 2 s. Meanwhile each wrapper only sleeps.
    #[test]
    fn a_wrapper_on_a_busy_machine_is_not_stopped_for_waiting() {
        let sandbox = Sandbox::new();
        for number in 0..16 {
            sandbox.write(&format!("cases/{number}.in"), "");
            sandbox.write(&format!("cases/{number}.out"), "");
        }
        let wrapper = format!("sh -c '\"$0\"; true' {}", sandbox.actor("worker", "spin 0.3"));
        sandbox
            .dojang_with("test --data cases -j 16 --time-limit 0.5 --command", &[&wrapper])
            .is("AC");
    }

    /// One judge runs another as its solution, under a memory limit that the inner judge would exceed
    /// if it kept the output. The inner judge exits with 1 for its OLE.
    #[test]
    fn the_judges_memory_does_not_grow_with_a_flood() {
        let sandbox = Sandbox::with_case("", "ok\n");
        let flood = sandbox.actor("flood", "complain 5000000 x; flood");
        let dojang = env!("CARGO_BIN_EXE_dojang");
        let inner =
            format!("'{dojang}' test --data cases --output-limit 200 --command \"'{flood}'\"");
        sandbox
            .dojang_with("run --memory-limit 24 --time-limit 60 --command", &[&inner])
            .says("OLE")
            .says("RE   exit status 1");
    }
}
