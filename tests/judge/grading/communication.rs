//! Communication tasks, in which a manager talks with copies of the solution over FIFOs.

use crate::support::*;

const PRELUDE: &str = "import os, sys, time
def spin(seconds):
    while time.process_time() < seconds: pass
";

/// Opens the FIFOs of the first copy, as `to` and `back`.
const MANAGER_OPENS: &str = "to = open(sys.argv[2], 'w', buffering=1); back = open(sys.argv[1])";
const SOLUTION_OPENS: &str = "back = open(sys.argv[1]); to = open(sys.argv[2], 'w', buffering=1)";

/// Sends the input, and wants twice that number.
const ASKS: &str =
    "n = int(input()); print(n, file=to); print(int(back.readline() == f'{2*n}\\n'))";
const DOUBLES: &str = "print(2 * int(back.readline()), file=to)";

/// A problem with one case, whose input is 21.
fn task(settings: &str, manager: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("task/1.in", "21\n").write("task/manager.py", format!("{PRELUDE}{manager}\n"));
    sandbox.write("task/problem.toml", format!("manager = 'manager.py'\n{settings}\n"));
    sandbox
}

fn judge(sandbox: &Sandbox, solution: &str) -> Said {
    sandbox.write("a.py", format!("{PRELUDE}{solution}\n"));
    sandbox.dojang("test --data task --solution a.py")
}

/// Both programs open their FIFOs, and then take these steps.
fn talk(settings: &str, manager: &str, solution: &str) -> Said {
    let sandbox = task(settings, &format!("{MANAGER_OPENS}\n{manager}"));
    judge(&sandbox, &format!("{SOLUTION_OPENS}\n{solution}"))
}

#[test]
fn the_manager_gives_the_verdict_and_the_message() {
    if !has(PYTHON) {
        return;
    }
    talk("", ASKS, DOUBLES).is("AC");
    talk("", ASKS, "print(41, file=to)").is("WA");
    talk("", "print(0.5); sys.exit(print('slow', file=sys.stderr))", "").is("PC").says("slow");
    talk("", "print(int(open('input.txt').read() == '21\\n'))", "").is("AC");
}

#[test]
fn a_solution_may_use_stdin_and_stdout_whichever_fifo_the_manager_opens_first() {
    if !has(PYTHON) {
        return;
    }
    let reversed = "back = open(sys.argv[1]); to = open(sys.argv[2], 'w', buffering=1)";
    for opens in [MANAGER_OPENS, reversed] {
        let sandbox = task("channel = 'stdio'", &format!("{opens}\n{ASKS}"));
        judge(&sandbox, "assert len(sys.argv) == 1; print(2 * int(input()))").is("AC");
        judge(&sandbox, "print(3 * int(input()))").is("WA");
        judge(&sandbox, "os.abort()").is("RE");
    }
}

#[test]
fn each_side_sees_the_other_close_a_fifo() {
    if !has(PYTHON) {
        return;
    }
    let manager = "print('1 2 3', file=to); to.close(); print(int(back.read() == '6\\n'))";
    let solution =
        "print(sum(map(int, back.read().split())), file=to); to.close(); time.sleep(0.1)";
    talk("", manager, solution).is("AC");
}

/// Copy 0 encodes the number, and copy 1 decodes it. The manager opens the second pair of FIFOs only
/// after the first copy has ended.
const RELAYS: &str = "
def ask(copy, text):
    with open(sys.argv[2 + 2 * copy], 'w') as to, open(sys.argv[1 + 2 * copy]) as back:
        print(text, file=to, flush=True)
        return back.read().strip()
n = input()
print(int(ask(1, ask(0, n)) == n))";

#[test]
fn copies_know_their_index_and_share_the_time_limit() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = task("copies = 2\nchannel = 'stdio'\ntime_limit = 1", RELAYS);
    let codec = "print(int(input()) + (1 if sys.argv[1] == '0' else -1))";
    judge(&sandbox, codec).is("AC");
    judge(&sandbox, "print(int(input()) + 1)").is("WA");
    judge(&sandbox, &format!("spin(0.6); {codec}")).is("TLE");
    for copy in ["0", "1"] {
        let crash = format!("assert sys.argv[1] != '{copy}', 'bad copy'; {codec}");
        judge(&sandbox, &crash).is("RE").says("bad copy");
    }
}

#[test]
fn a_copy_that_crashes_only_because_the_manager_has_gone_is_not_blamed() {
    if !has(PYTHON) {
        return;
    }
    let manager = format!(
        "{MANAGER_OPENS}\nsecond = open(sys.argv[4], 'w'), open(sys.argv[3])\n\
         print(int(back.readline() != ''))"
    );
    let sandbox = task("copies = 2", &manager);
    let first_says_nothing = "assert sys.argv[3] == '0' or back.readline()";
    judge(&sandbox, &format!("{SOLUTION_OPENS}; {first_says_nothing}")).is("WA");
}

#[test]
fn a_solution_that_fails_first_is_blamed_whatever_the_manager_makes_of_it() {
    if !has(PYTHON) {
        return;
    }
    let trusting = "print(1, file=to); int(back.readline()); print(1)";
    for manager in [ASKS, trusting] {
        talk("", manager, "os.abort()").is("RE");
        talk("", manager, "to.close(); time.sleep(0.1); sys.exit(3)").is("RE");
        talk("time_limit = 0.2", manager, "spin(600)").is("TLE");
        talk("memory_limit = 64", manager, "a = b'x' * (200 << 20); time.sleep(9)").is("MLE");
    }
    // Each waits for the other.
    talk("time_limit = 0.2", ASKS, "back.readline(); back.readline()")
        .is("TLE")
        .never_says("flush");
}

#[test]
fn a_solution_that_never_opens_its_fifos_leaves_no_manager_waiting() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = task("", &format!("{MANAGER_OPENS}\nprint(int(back.readline() == '42\\n'))"));
    judge(&sandbox, "").is("WA");
    judge(&sandbox, "os.abort()").is("RE");
}

#[test]
fn a_solution_that_ends_before_it_has_read_everything_gets_what_the_manager_says() {
    if !has(PYTHON) {
        return;
    }
    let writes_late = "reply = back.read(); print('bye', file=to); print(int(reply == '42\\n'))";
    let manager = format!("time.sleep(0.3); {writes_late}");
    talk("", &manager, "print(42, file=to)").is("AC");
    talk("", &manager, "print(41, file=to)").is("WA");
}

#[test]
fn what_happens_after_a_rejection_changes_nothing() {
    if !has(PYTHON) {
        return;
    }
    let rejects = "back.readline(); print(-1, file=to); print(0)";
    for afterwards in ["back.readline(); os.abort()", "back.read(); os.abort()", "spin(600)"] {
        talk("", rejects, &format!("print('bad', file=to); {afterwards}")).is("WA");
    }
}

#[test]
fn a_manager_that_fails_by_itself_is_a_judge_error() {
    if !has(PYTHON) {
        return;
    }
    talk("", "os.abort()", DOUBLES).is("JE").says("the manager");
    talk("", "print('yes')", "").is("JE").says("printed no share");
    talk("time_limit = 0.2", "time.sleep(600)", DOUBLES).is("JE").says("hangs");
    judge(&task("", "sys.exit(1)"), &format!("{SOLUTION_OPENS}; {DOUBLES}")).is("JE");
}

#[test]
fn a_checker_judges_what_the_manager_printed() {
    if !has(PYTHON) {
        return;
    }
    let manager = format!("{MANAGER_OPENS}\nprint(input(), file=to); print(back.readline())");
    let sandbox = task("reference = 'model.py'\nprotocol = 'cms'", &manager);
    let right = format!("{SOLUTION_OPENS}; {DOUBLES}");
    sandbox.write("task/model.py", format!("import sys; {right}"));
    let compares = "import sys; print(int(open(sys.argv[2]).read() == open(sys.argv[3]).read()))";
    sandbox.write("task/checker.py", compares);
    judge(&sandbox, &right).is("AC");
    judge(&sandbox, &right.replace("2 *", "3 *")).is("WA");

    // A crash counts, unless it follows a reply that the checker rejects.
    let then_crashes = "; back.read(); os.abort()";
    judge(&sandbox, &(right.replace("2 *", "3 *") + then_crashes)).is("WA");
    judge(&sandbox, &(right + then_crashes)).is("RE");
    judge(&sandbox, &format!("{SOLUTION_OPENS}; os.abort()")).is("RE");
}

#[test]
fn settings_that_cannot_go_together_are_refused() {
    let sandbox = task("copies = 0", "");
    judge(&sandbox, "").exits(2).says("copies");
    sandbox.write("task/problem.toml", "copies = 2");
    judge(&sandbox, "").exits(2).says("need a manager");
    sandbox.write("task/problem.toml", "manager = 'manager.py'").write("task/interactor.py", "");
    judge(&sandbox, "").exits(2).says("both a manager and an interactor");
}
