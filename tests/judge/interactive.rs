//! Interactive runs, where the side that fails first decides.

use crate::support::*;

fn converse(solution: &str, interactor: &str, options: &[&str]) -> Said {
    let sandbox = Sandbox::new();
    let interactor = sandbox.actor("interactor", interactor);
    sandbox
        .write("cases/1.in", "secret")
        .judge(solution, &[&["--interactor", &interactor], options].concat())
}

const INTERACTOR: &str = r"say 9\n; expect ? 1; say 0\n; expect ! 5";
const SOLUTION: &str = r"expect 9; say ? 1\n; expect 0; say ! 5\n";
const BRIEF: &[&str] = &["--time-limit", "0.2"];

#[test]
fn the_interactor_decides_in_either_protocol() {
    converse(SOLUTION, &format!("require $1 secret; require $3; {INTERACTOR}"), &[]).is("AC");
    converse(&SOLUTION.replace('5', "6"), INTERACTOR, &[])
        .is("WA")
        .says("interactor │ 0\n      solution │ ! 6");
    converse(SOLUTION, &format!("{INTERACTOR}; exit 42"), &["--protocol", "kattis"]).is("AC");
    converse(SOLUTION, "write $3judgemessage.txt why; exit 43", &["--protocol", "kattis"])
        .is("WA")
        .says("why");
}

#[test]
fn a_solution_that_never_reads_the_replies_gets_what_the_interactor_says() {
    converse(r"say ? 1\n! 5\n", &format!("sleep 0.1; {INTERACTOR}"), &[]).is("AC");
    converse(r"say ? 1\n! 6\n", &format!("sleep 0.1; {INTERACTOR}"), &[]).is("WA");
    converse(r"say ! 5\n", r"repeat 3000000 0\n; expect ! 5", &[]).is("AC");
}

#[test]
fn what_happens_after_a_rejection_changes_nothing() {
    for afterwards in ["read; read", "spin 600", "sleep 600"] {
        converse(&format!(r"say bad query\n; {afterwards}"), INTERACTOR, &[]).is("WA");
    }
    converse(r"say bad\n; read; abort", r"read; say -1\n; exit 1", &[]).is("WA");
}

#[test]
fn a_slow_rejection_still_decides() {
    for delay in ["sleep 0.8", "spin 0.6"] {
        let interactor = format!(r"read; say -1\n; {delay}; exit 1");
        #[cfg(unix)]
        {
            converse(r"say bad\n; read; abort", &interactor, &[]).is("WA");
            converse(r"say bad\n; read; spin 600", &interactor, &["--time-limit", "0.3"]).is("WA");
        }
        // This interactor is as slow, but rejects only for lack of the solution's next line.
        let waiting = format!(r"read; say 0\n; {delay}; echo; exit 1");
        converse(r"say ? 1\n; read; abort", &waiting, &[]).is("RE");
    }
}

#[test]
fn a_solution_that_fails_first_gets_that_verdict_whatever_the_silence_does() {
    for interactor in [INTERACTOR, "echo; exit 1", "echo; abort", "echo; spin 600"] {
        converse("abort", interactor, &[]).is("RE");
        converse("spin 600", interactor, BRIEF).is("TLE");
    }
    converse("touch 200", INTERACTOR, &["--memory-limit", "64"]).is("MLE");
    #[cfg(target_os = "linux")]
    converse("flood", "echo", &["--output-limit", "0.01"]).is("OLE");
    converse(&format!("{SOLUTION}; exit 3"), INTERACTOR, &[]).is("RE");
}

#[test]
fn a_deadlock_is_the_solutions_fault() {
    converse("read; read", INTERACTOR, BRIEF).is("TLE").says("still waiting");
    converse("flood", r"repeat 3000000 0\n; echo", BRIEF).is("TLE");
    converse(&format!("{SOLUTION}; sleep 600"), INTERACTOR, BRIEF).is("TLE");
}

#[test]
fn an_interactor_that_crashes_or_hangs_is_not() {
    converse(SOLUTION, "abort", &[]).is("JE").says("the interactor");
    converse(SOLUTION, "sleep 600", BRIEF).is("JE");
    converse("flood", "flood", BRIEF).is("JE");
    converse(SOLUTION, "spin 600", &["--time-limit", "0.05"]).is("JE");
}

#[test]
fn a_long_conversation_is_not_mistaken_for_waiting() {
    converse("chat 4", &[r"read; sleep 0.5; say 0\n"; 4].join("; "), BRIEF).is("AC");
}

#[test]
fn a_checker_judges_what_a_testlib_interactor_wrote() {
    let sandbox = Sandbox::with_case("", "");
    let (interactor, checker) = (
        sandbox.actor("interactor", "write $2 score"),
        sandbox.actor("checker", "require $2 score; exit 2"),
    );
    sandbox.judge("", &["--interactor", &interactor, "--checker", &checker]).is("PE");
}

#[test]
fn without_an_interactor_nothing_is_judged() {
    let sandbox = Sandbox::with_case("", "");
    sandbox
        .write("cases/problem.toml", "interactive = true")
        .judge("", &[])
        .exits(2)
        .says("has no interactor")
        .never_says("AC");
}

#[test]
fn an_interactor_may_close_its_stdout_and_read_on() {
    converse(r"echo; say done\n", r"say 1\n; close; expect 1; expect done", &[]).is("AC");
}

#[test]
fn a_flood_or_an_endless_talk_gets_a_verdict() {
    assert_ne!(converse("flood", "sleep 600", BRIEF).status, 0);
    converse("chat 1e12", "echo", BRIEF).is("TLE");
    #[cfg(target_os = "linux")]
    converse("flood", &[r"sleep 0.02; say 0\n"; 3000].join("; "), BRIEF).is("TLE");
}

#[test]
fn no_helper_can_damage_a_case_and_an_unread_output_gets_a_warning() {
    let sandbox = Sandbox::with_case("in", "answer");
    let vandal = sandbox.actor("vandal", "write $1 x; write $2 x; exit 42");
    for role in ["--interactor", "--checker"] {
        sandbox.judge("", &[role, &vandal, "--protocol", "kattis"]).is("AC");
        assert_eq!([sandbox.read("cases/1.in"), sandbox.read("cases/1.out")], ["in", "answer"]);
    }
    let writer = sandbox.actor("writer", "write $2 x");
    sandbox.judge("", &["--interactor", &writer]).is("AC").says("nothing checked it");
}
