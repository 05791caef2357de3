//! A TLE in `practice`: an endless loop is told from a slow method, and has its line.

use crate::support::*;

const ENDLESS: &str = "a loop probably never ends";

/// A problem with one sample, on which the attempt must run out of time.
fn problem(input: &str, file: &str, source: &str) -> Sandbox {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/problem.toml", "time_limit = 0.3");
    sandbox.write("testdata/twice/sample_1.in", input);
    sandbox.write(&format!("practice/{file}"), source);
    sandbox
}

/// The report on one line, since a long hint is wrapped.
#[track_caller]
fn report(sandbox: &Sandbox) -> String {
    let said = sandbox.dojang("practice twice");
    said.is("TLE");
    said.stdout.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `marks` are parts of the report that it must have.
#[track_caller]
fn check(input: &str, file: &str, source: &str, marks: &[&str]) -> String {
    let report = report(&problem(input, file, source));
    for mark in marks {
        assert!(report.contains(mark), "no \"{mark}\" in: {report}");
    }
    report
}

const PYTHON_FENWICK: &str = "\
def add(tree, i):
    while i < len(tree): tree[i] += 1; i += i & -i
try:
    add([0] * 9, int(input()))
except:
    pass
";

#[test]
fn an_endless_loop_in_python_has_its_line() {
    if !has(PYTHON) {
        return;
    }
    check("0\n", "twice.py", PYTHON_FENWICK, &[ENDLESS, "twice.py:2: while i < len(tree)"]);
}

#[test]
fn an_endless_loop_in_a_java_thread_has_its_line() {
    if !has("javac") {
        return;
    }
    let source = "public class Main {
    static long[] tree = new long[9];
    static void add(int i) {
        while (i < tree.length) { tree[i]++; i += i & -i; }
    }
    public static void main(String[] words) throws Exception {
        Thread thread = new Thread(null, () -> add(words.length), \"big\", 1 << 26);
        thread.start();
        thread.join();
    }
}\n";
    check("0\n", "twice.java", source, &[ENDLESS, "twice.java:4: while (i < tree.length)"]);
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_loop_in_cpp_has_its_line() {
    if !has("g++") {
        return;
    }
    let source = "#include <cstdio>\nvolatile long long tree[9];\nint main() {
    int i;
    if (scanf(\"%d\", &i) < 1) return 0;
    for (; i < 9; i += i & -i) tree[i] = 1;
}\n";
    check("0\n", "twice.cpp", source, &[ENDLESS, "twice.cpp:6: for (; i < 9;"]);
}

/// Rust needs the C compiler's sanitizer for this.
#[cfg(target_os = "linux")]
#[test]
fn an_endless_loop_in_a_rust_thread_has_its_line() {
    if !has("gcc") {
        return;
    }
    let source = "fn solve() {
    let mut i: usize = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    let mut tree = vec![0_u64; 9];
    while i < tree.len() { tree[i] += 1; i += i & i.wrapping_neg(); }
    println!(\"{tree:?}\");
}
fn main() {
    std::thread::spawn(solve).join().unwrap();
}\n";
    check("0\n", "twice.rs", source, &[ENDLESS, "twice.rs:4: while i < tree.len()"]);
}

#[test]
fn a_slow_method_on_a_short_input_is_not_called_endless() {
    if !has(PYTHON) {
        return;
    }
    let counting = "n = int(input())\nprint(sum(2 for _ in range(n)))\n";
    let orders =
        "from itertools import permutations\nlen(max(permutations(range(int(input())))))\n";
    let search = "def ways(n):\n    return 1 if n == 0 else ways(n - 1) + ways(n - 1)\nways(60)\n";
    for (input, source) in [("1000000000\n", counting), ("14\n", orders), ("3\n", search)] {
        let report = check(input, "twice.py", source, &["interrupted, it was at", "twice.py:"]);
        assert!(!report.contains(ENDLESS), "{report}");
    }
}

#[test]
fn a_loop_is_not_called_endless_where_the_reference_is_slow_too() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = problem("0\n", "twice.py", PYTHON_FENWICK);
    sandbox.write("testdata/twice/problem.toml", "time_limit = 0.3\nreference = 'reference.py'");
    sandbox.write("testdata/twice/reference.py", "sum(range(10 ** 9))\nprint(0)\n");
    let report = report(&sandbox);
    assert!(report.contains("twice.py:2") && !report.contains(ENDLESS), "{report}");
}

#[test]
fn waiting_and_printing_are_told_from_computing() {
    if !has(PYTHON) {
        return;
    }
    let sleeping = "import time\ntime.sleep(600)\n";
    check("3\n", "twice.py", sleeping, &["waiting, and not computing", "twice.py:2: time.sleep"]);
    let printing = "while True: print(sum(range(100)), 'and so on')\n";
    check("3\n", "twice.py", printing, &["far more than the answer", "twice.py:1: while True"]);
}
