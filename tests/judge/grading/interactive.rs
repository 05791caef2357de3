//! Interactive runs, where the side that fails first decides.

use crate::support::*;

/// Judges one case, whose input is `secret`. Both sides are actors with the given steps.
fn converse(solution: &str, interactor: &str, options: &[&str]) -> Said {
    let sandbox = Sandbox::new();
    sandbox.write("cases/1.in", "secret");
    let interactor = sandbox.actor("interactor", interactor);
    let mut all_options = vec!["--interactor", &interactor];
    all_options.extend(options);
    sandbox.judge(solution, &all_options)
}

/// `INTERACTOR` and `SOLUTION` are the two sides of one correct conversation.
const INTERACTOR: &str = r"say 9\n; expect ? 1; say 0\n; expect ! 5";
const SOLUTION: &str = r"expect 9; say ? 1\n; expect 0; say ! 5\n";
const SHORT_LIMIT: &[&str] = &["--time-limit", "0.2"];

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
    converse(r"say ? 1\n! 5\n", INTERACTOR, &[]).is("AC");
    converse(r"say ? 1\n! 6\n", INTERACTOR, &[]).is("WA");

    // `echo` returns only at the end of its input, so these replies come after the solution's exit.
    let replies_late = r"read; read; echo; say 9\n; say 0\n";
    converse(r"say ? 1\n! 5\n", replies_late, &[]).is("AC");
    converse(r"say ? 1\n! 5\n", &format!("{replies_late}; exit 1"), &[]).is("WA");

    // These replies are more than a pipe can hold.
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
        // On Windows a rejection counts only for 0.4 s.
        if cfg!(unix) {
            let interactor = format!(r"read; say -1\n; {delay}; exit 1");
            converse(r"say bad\n; read; abort", &interactor, &[]).is("WA");
            converse(r"say bad\n; read; spin 600", &interactor, &["--time-limit", "0.3"]).is("WA");
        }
        // This interactor is as slow, but rejects only for lack of the solution's next line.
        let waiting = format!(r"read; say 0\n; {delay}; echo; exit 1");
        converse(r"say ? 1\n; read; abort", &waiting, &[]).is("RE");
    }
}

#[test]
fn a_solution_that_fails_first_gets_that_verdict_whatever_the_interactor_does_next() {
    for interactor in [INTERACTOR, "echo; exit 1", "echo; abort", "echo; spin 600"] {
        converse("abort", interactor, &[]).is("RE");
        converse("spin 600", interactor, SHORT_LIMIT).is("TLE");
    }
    converse("touch 200", INTERACTOR, &["--memory-limit", "64"]).is("MLE");
    #[cfg(target_os = "linux")]
    converse("flood", "echo", &["--output-limit", "0.01"]).is("OLE");
    converse(&format!("{SOLUTION}; exit 3"), INTERACTOR, &[]).is("RE");
}

#[test]
fn a_deadlock_is_the_solutions_fault() {
    converse("read; read", INTERACTOR, SHORT_LIMIT).is("TLE").says("still waiting");
    converse("flood", r"repeat 3000000 0\n; echo", SHORT_LIMIT).is("TLE");
    converse(&format!("{SOLUTION}; sleep 600"), INTERACTOR, SHORT_LIMIT).is("TLE");
}

#[test]
fn an_interactor_that_crashes_or_hangs_is_a_judge_error() {
    converse(SOLUTION, "abort", &[]).is("JE").says("the interactor");
    converse(SOLUTION, "sleep 600", SHORT_LIMIT).is("JE");
    converse("flood", "flood", SHORT_LIMIT).is("JE");
    converse(SOLUTION, "spin 600", &["--time-limit", "0.05"]).is("JE");
}

#[test]
fn a_long_conversation_is_not_mistaken_for_waiting() {
    converse("chat 4", &[r"read; sleep 0.5; say 0\n"; 4].join("; "), SHORT_LIMIT).is("AC");
}

#[test]
fn a_checker_judges_what_a_testlib_interactor_wrote() {
    let sandbox = Sandbox::with_case("", "");
    let interactor = sandbox.actor("interactor", "write $2 score");
    let checker = sandbox.actor("checker", "require $2 score; exit 2");
    sandbox.judge("", &["--interactor", &interactor, "--checker", &checker]).is("PE");
}

#[test]
fn without_an_interactor_nothing_is_judged() {
    let sandbox = Sandbox::with_case("", "");
    sandbox.write("cases/problem.toml", "interactive = true");
    sandbox.judge("", &[]).exits(2).says("has no interactor").never_says("AC");
}

#[test]
fn an_interactor_may_close_its_stdout_and_read_on() {
    converse(r"echo; say done\n", r"say 1\n; close; expect 1; expect done", &[]).is("AC");
}

#[test]
fn a_flood_or_an_endless_talk_gets_a_verdict() {
    // Both sides are at fault here, so any verdict but AC is right.
    assert_ne!(converse("flood", "sleep 600", SHORT_LIMIT).status, 0);
    converse("chat 1e12", "echo", SHORT_LIMIT).is("TLE");
    #[cfg(target_os = "linux")]
    converse("flood", &[r"sleep 0.02; say 0\n"; 3000].join("; "), SHORT_LIMIT).is("TLE");
}

#[test]
fn no_checker_or_interactor_can_damage_a_case_and_an_unread_output_gets_a_warning() {
    let sandbox = Sandbox::with_case("in", "answer");
    let vandal = sandbox.actor("vandal", "write $1 x; write $2 x; exit 42");
    for role in ["--interactor", "--checker"] {
        sandbox.judge("", &[role, &vandal, "--protocol", "kattis"]).is("AC");
        assert_eq!(sandbox.read("cases/1.in"), "in");
        assert_eq!(sandbox.read("cases/1.out"), "answer");
    }
    let writer = sandbox.actor("writer", "write $2 x");
    sandbox.judge("", &["--interactor", &writer]).is("AC").says("nothing checked it");
}
