//! In a stress test, a Python reference answers from forks of one interpreter.
//!
//! An answer from a fork that the solution disagrees with is made again by a new interpreter, and
//! so is every later one. So if a right solution passes and Python has been started only a few
//! times, the forks have given the right answers.
#![cfg(unix)]

use std::process::Command;

use crate::support::*;

const RUNS: usize = 40;

/// Prints its seed.
const GENERATOR: &str = "fn main() { println!(\"{}\", std::env::args().nth(1).unwrap()) }";

/// Python runs this whenever it starts. It adds a line to the file `starts`.
const COUNT_STARTS: &str = "\
import os
with open(os.path.join(os.path.dirname(__file__), 'starts'), 'a') as log:
    print(os.getpid(), file=log)
";

/// Each doubles the number on its stdin.
const IDIOMS: &[&str] = &[
    "if __name__ == '__main__':\n    print(2 * int(input()))",
    "import sys\nsys.stdout.buffer.write(b'%d' % (2 * int(sys.stdin.buffer.read())))",
    "print(2 * int(open(0).read()))",
    "print(2 * int(open('/dev/stdin').read()))",
    "import os\nos.write(1, b'%d' % (2 * int(os.read(0, os.fstat(0).st_size))))",
    "import sys\nfirst = input()\nsys.stdin.seek(0)\nprint(int(first) + int(input()))",
    "import sys\nprint(2 * int(input()))\nsys.exit()\nprint(0)",
    "print(2 * int(input()))\nexit(0)\nprint(0)",
    "import os\nprint(2 * int(input()), flush=True)\nprint(0)\nos._exit(0)",
    "import atexit\natexit.register(print, 2 * int(input()))",
    "import sys, threading, time
def main():
    time.sleep(0.001)
    print(2 * int(input()))
threading.stack_size(1 << 26)
threading.Thread(target=main).start()",
    "import threading, time
threading.Thread(target=time.sleep, args=[600], daemon=True).start()
print(2 * int(input()))",
    "out = open(1, 'w')\nout.write(str(2 * int(input())))",
    "import sys\nsys.stdout = open(1, 'w')\ndef main():\n    print(2 * int(input()))\nmain()",
    "import sys\nprint(2 * int(input()))\nsys.stdout.close()",
    "import builtins, functools
builtins.print = functools.partial(print, file=open(1, 'w'))
print(2 * int(input()))",
    "class Late:
    def __del__(self):
        print(2 * self.n)
late = Late()
late.n = int(input())",
    "import sys
def count(n):
    return n and 1 + count(n - 1)
count(900)
sys.setrecursionlimit(10000)
print(count(5000) // 2500 * int(input()))",
    "import pickle
class Number(int):
    pass
print(2 * pickle.loads(pickle.dumps(Number(input()))))",
    "import bisect, collections, functools, heapq, itertools, math
math.runs = getattr(math, 'runs', 0) + 1
print(2 * math.runs * int(input()))",
    "import sys\nprint('é' * 100000, file=sys.stderr)\nprint(2 * int(input()))",
];

fn with_solution(body: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("gen.rs", GENERATOR).write("mine.rs", rust(body));
    sandbox.write("counter/sitecustomize.py", COUNT_STARTS);
    sandbox
}

fn stress_command(sandbox: &Sandbox, reference: &str, options: &str) -> Command {
    sandbox.write("brute.py", reference).write("counter/starts", "");
    let programs = "--solution mine.rs --generator gen.rs --reference brute.py";
    let line = format!("stress {programs} --seed 1 --runs {RUNS} -j 1 {options}");
    let mut command = sandbox.command(&line, &[]);
    command.env("PYTHONPATH", sandbox.path("counter"));
    command
}

fn stress(sandbox: &Sandbox, reference: &str, options: &str) -> Said {
    sandbox.finish(stress_command(sandbox, reference, options), "")
}

fn starts(sandbox: &Sandbox) -> usize {
    sandbox.read("counter/starts").lines().count()
}

fn assert_passes_with_few_starts(sandbox: &Sandbox, reference: &str) {
    stress(sandbox, reference, "").exits(0).says(&format!("No failure in {RUNS} inputs"));
    let starts = starts(sandbox);
    assert!((1..RUNS / 4).contains(&starts), "{starts} starts of\n{reference}");
}

#[test]
fn the_usual_ways_to_read_write_and_end_need_few_starts_of_python() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_solution(DOUBLER);
    for reference in IDIOMS {
        assert_passes_with_few_starts(&sandbox, reference);
    }
}

#[test]
fn a_fork_sees_what_a_new_interpreter_sees() {
    if !has(PYTHON) {
        return;
    }
    let reference = "\
import os, sys
facts = [sorted(globals()), __file__, __spec__, __package__, type(__builtins__), type(__loader__)]
facts += [sys.argv, sys.path, sys.flags, sys.getrecursionlimit(), os.listdir(), 'é']
for stream in sys.stdin, sys.stdout:
    facts += [stream.name, stream.mode, stream.encoding, stream.errors, stream.seekable()]
with open(__file__ + '.log', 'a') as log:
    print(facts, file=log)
print(2 * int(input()))";
    // Only the last input fails, and so it is answered by both a fork and a new interpreter.
    let sandbox = with_solution(&format!("assert!(n != {RUNS}); {DOUBLER}"));
    stress(&sandbox, reference, "").exits(1);
    let log = sandbox.read("brute.py.log");
    assert!(log.lines().count() > RUNS && starts(&sandbox) < RUNS / 4);
    for facts in log.lines() {
        assert_eq!(Some(facts), log.lines().next());
    }
}

#[test]
fn each_run_has_its_own_random_numbers() {
    if !has(PYTHON) {
        return;
    }
    let reference = "\
import random
with open(__file__ + '.log', 'a') as log:
    print(random.getrandbits(64), file=log)
print(2 * int(input()))";
    let sandbox = with_solution(DOUBLER);
    assert_passes_with_few_starts(&sandbox, reference);
    let log = sandbox.read("brute.py.log");
    let numbers: std::collections::HashSet<&str> = log.lines().collect();
    assert!(numbers.len() >= RUNS);
}

#[test]
fn a_module_of_the_users_may_read_the_input_as_it_is_imported() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_solution(DOUBLER);
    sandbox.write("library.py", "import collections\nn = int(input())");
    assert_passes_with_few_starts(&sandbox, "from library import n\nprint(2 * n)");

    // This one has the name of a standard module.
    sandbox.write("fractions.py", "import sys\ntext = sys.stdin.read()");
    let reference = "from fractions import text\nprint(2 * int(text) if text[0].isdigit() else 0)";
    stress(&sandbox, reference, "").exits(0).says("No failure");
}

#[test]
fn a_file_that_one_run_leaves_is_not_seen_by_the_next() {
    if !has(PYTHON) {
        return;
    }
    // The solution agrees with what the reference would print if the file were to stay.
    let sandbox = with_solution("println!(\"{}\", n.min(2))");
    let reference = "print(file=open('litter', 'a'), flush=True)
print(min(2, len(open('litter').read())))";
    stress(&sandbox, reference, "").exits(1);
    assert_eq!(sandbox.read("mine-cases/stress_1.out"), "1\n");
}

#[test]
fn only_the_answer_of_a_new_interpreter_counts_against_a_solution() {
    if !has(PYTHON) {
        return;
    }
    let start = "import os
last_started = open(os.path.dirname(__file__) + '/counter/starts').read().split()[-1]
is_fork = int(last_started) != os.getpid()
n = int(input())";
    let sandbox = with_solution(DOUBLER);
    for in_a_fork in ["n = 0", "exit(3)", "os.kill(os.getppid(), 9)", "os.read(os.pipe()[0], 1)"] {
        let reference = format!("{start}\nif is_fork and n > 30:\n    {in_a_fork}\nprint(2 * n)");
        stress(&sandbox, &reference, "").exits(0).says(&format!("No failure in {RUNS} inputs"));
    }

    sandbox.write("mine.rs", rust("println!(\"{}\", if n == 7 { 1 } else { 2 * n })"));
    let reference = format!("{start}\nprint(0 if is_fork and n == 7 else 2 * n)");
    stress(&sandbox, &reference, "").exits(1).says("WA   stress_1");
    assert_eq!(sandbox.read("mine-cases/stress_1.out"), "14\n");
}

#[test]
fn a_reference_that_fails_or_never_ends_is_reported() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_solution(DOUBLER);
    let right_answer = "n = int(input())\nprint(2 * n, flush=True)";
    for (ending, report) in [
        ("1 // (n - 5)", "ZeroDivisionError"),
        ("exit(3 if n == 5 else 0)", "failed: exit status 3"),
        ("import threading\nthreading.Thread(target=lambda: 1 // (n - 5)).start()", "in thread"),
    ] {
        let said = stress(&sandbox, &format!("{right_answer}\n{ending}"), "");
        said.exits(2).says("the reference brute.py").says(report).says("from seed 5");
    }
    let said = stress(&sandbox, "while True: pass", "--time-limit 0.05");
    said.exits(2).says("too slow even at the smallest size");
}

#[test]
fn no_interpreter_outlives_a_judge_that_is_interrupted_or_killed() {
    if !has(PYTHON) {
        return;
    }
    // The solution stalls on the first input, while the interpreter waits for the second.
    let sandbox = with_solution("std::thread::sleep(std::time::Duration::from_secs(600))");
    let reference = "import os
with open(__file__ + '.log', 'w') as log:
    print(os.getppid(), file=log)
print(0)";
    for signal in ["INT", "KILL"] {
        sandbox.write("brute.py.log", "");
        let command = stress_command(&sandbox, reference, "--time-limit 500");
        let mut judge = Background::start(&sandbox, command);
        assert!(eventually(|| sandbox.read("brute.py.log").ends_with('\n')));
        // The interpreter leads a process group, which its forks are in.
        let probe = format!("kill -s 0 -- -{}", sandbox.read("brute.py.log").trim());
        let is_alive =
            || Command::new("sh").args(["-c", &probe]).output().unwrap().status.success();
        assert!(is_alive());

        judge.signal(signal);
        judge.end();
        assert!(eventually(|| !is_alive()));
    }
}
