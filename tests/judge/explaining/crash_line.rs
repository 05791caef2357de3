//! The line that crashed: the hint that names the user's own frame, in each language.

use super::hint;
use crate::support::*;

/// Reads through a null pointer on its line 4, which only the checked build can tell.
#[cfg(unix)]
const NULL_POINTER: &str = "int *volatile p;\nint main() {\n  p = 0;\n  return *p;\n}\n";
#[cfg(target_os = "linux")]
const AT_NULL_POINTER: &str = "a.c:4: return *p: load of null pointer of type 'int'";

/// Builds one program that reads `k` and `n`, and runs the statement numbered `k`. Each statement has
/// a line of its own, and must be named with its cause.
#[track_caller]
fn check_statements(file: &str, frame: &str, options: &str, rows: &[(&str, &str)]) {
    let (opening, closing) = frame.split_once("STATEMENTS\n").unwrap();
    let mut source = opening.to_string();
    for (k, (statement, _)) in rows.iter().enumerate() {
        source += &format!("if (k == {k}) {{\n\t{statement};\n}}\n");
    }
    let sandbox = Sandbox::new();
    sandbox.write(file, source + closing);
    for (k, (statement, cause)) in rows.iter().enumerate() {
        sandbox.write("cases/1.in", format!("{k} 5\n")).write("cases/1.out", "1\n");
        let line = opening.lines().count() + 3 * k + 2;
        let found = hint(&sandbox, file, options);
        assert!(found.starts_with(&format!("{file}:{line}: {statement}: {cause}")), "{found}");
    }
}

#[cfg(target_os = "linux")]
const CPP: &str = "#include <cassert>\n#include <cstdio>\n#include <numeric>\n#include <stack>
#include <stdexcept>\n#include <string>\n#include <vector>\nusing namespace std;
int global[5], *volatile p;\nint main() {\nint k, n, local[5];\nif (scanf(\"%d %d\", &k, &n) < 2) return 0;
vector<int> v(n, 2e9);\nstack<int> s;\nstring text(3, 'a');\nSTATEMENTS\n}\n";

#[cfg(target_os = "linux")]
#[test]
fn a_crash_in_cpp_is_run_again_to_find_its_line() {
    if !has("g++") {
        return;
    }
    let rows = [
        ("return v[n * 100000000]", "index 500000000, size 5"),
        ("return text[n * 400000000L * n * n * n * n * n * n * n * n]", "index out of range"),
        ("return v.at(n - 6)", "index -1, size 5"),
        ("return s.top()", "the container is empty"),
        ("*p = n", "store to null pointer"),
        ("return k / (n - 5)", "division by zero"),
        ("assert(n < 2)", "assertion failed"),
        ("throw logic_error(text)", "uncaught std::logic_error: aaa"),
        ("return global[n * 100000000]", "index 500000000, size 5"),
    ];
    check_statements("my code/e f.cpp", CPP, "", &rows);
}

#[cfg(target_os = "linux")]
#[test]
fn a_debug_run_names_the_line_of_what_the_usual_build_survives() {
    if !has("g++") {
        return;
    }
    let rows = [
        ("v[n] = 1", "index 5, size 5"),
        ("p = new int[n], p[n] = 1", "out of the bounds of an array on the heap"),
        ("p = local, p[n] = 1", "out of the bounds of a local array"),
        ("p = global, p[n] = 1", "out of the bounds of a global array"),
        ("p = &v[0], v.resize(99), *p = 1", "use of memory that was freed"),
        ("n += v[0] * k", "signed integer overflow: "),
        ("n = accumulate(v.begin(), v.end(), 0)", "signed integer overflow: "),
    ];
    check_statements("e.cpp", CPP, "--debug", &rows);
}

#[test]
fn a_rust_panic_is_named_also_inside_std_and_in_a_thread() {
    let frame = "#![allow(unused)]\nfn main() {
let text = std::io::read_to_string(std::io::stdin()).unwrap();
let v: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
let (k, n) = (v[0], v[1]);\nSTATEMENTS\n}\n";
    let rows = [
        ("v[n]", "index 5, size 2"),
        ("v.get(n).unwrap()", "called `Option::unwrap()` on a `None` value"),
        ("v.iter().step_by(n - 5)", "assertion failed: step != 0"),
        ("std::thread::spawn(move || k / (n - 5)).join().unwrap()", "attempt to divide by zero"),
    ];
    check_statements("a b.rs", frame, "", &rows);
    let overflows = [
        ("k - n", "attempt to subtract with overflow"),
        ("[usize::MAX, n].iter().sum::<usize>()", "attempt to add with overflow"),
    ];
    check_statements("a.rs", frame, "--debug", &overflows);
}

#[test]
fn java_and_go_are_named_by_the_users_file_and_not_by_its_copy() {
    if has("javac") {
        let frame = "public class Scanner {\npublic static void main(String[] words) {
java.util.Scanner in = new java.util.Scanner(System.in);
int k = in.nextInt(), n = in.nextInt();\nint[] a = new int[n];\nSTATEMENTS\n}\n}\n";
        let rows = [("a[n] = 1", "index 5, size 5"), ("in.nextInt()", "NoSuchElementException")];
        check_statements("a b.java", frame, "", &rows);
    }
    if has("go") {
        let frame = "package main\nimport (\"fmt\"; \"strings\")\nfunc main() {\nvar k, n int
fmt.Scan(&k, &n)\na := make([]int, n)\nSTATEMENTS\n}\n";
        let rows = [
            ("a[n] = 1", "index 5, size 5"),
            ("fmt.Print(strings.Repeat(fmt.Sprint(k), -n))", "strings: negative Repeat count"),
        ];
        check_statements("a b.go", frame, "", &rows);
    }
}

#[test]
fn python_names_the_exception_that_nothing_caught() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::with_case("1\n", "1\n");
    let source = "\u{feff}import heapq\r\ntry:\r\n    1 / 0\r\nexcept Exception:\r\n    heapq.heappop([])\r\n";
    sandbox.write("a.py", source);
    assert!(hint(&sandbox, "a.py", "").starts_with("a.py:5: heapq.heappop([]): IndexError"));
    sandbox.write("a.py", "import sys\nsys.exit(3)\n");
    assert_eq!(hint(&sandbox, "a.py", ""), "");
}

#[test]
fn endless_recursion_keeps_its_advice_and_names_the_call() {
    let sandbox = Sandbox::with_case("1\n", "1\n");
    if has(PYTHON) {
        sandbox.write("a.py", "def leaf(): pass\ndef f():\n    leaf()\n    f()\nf()\n");
        let found = hint(&sandbox, "a.py", "");
        assert!(found.starts_with("a.py:4: f(): RecursionError"), "{found}");
        assert!(found.contains("setrecursionlimit"), "{found}");
    }
    if cfg!(target_os = "linux") && has("gcc") {
        sandbox.write(
            "a.c",
            "volatile int x;\nvoid f() {\n  if (!x) f();\n  x++;\n}\nint main() { f(); }\n",
        );
        let found = hint(&sandbox, "a.c", "--memory-limit 32");
        let expected = "a.c:3: if (!x) f(): stack overflow; the recursion goes too deep";
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn a_crash_in_a_library_names_both_lines_in_a_bundle_too() {
    let sandbox = Sandbox::with_case("7\n", "1\n");
    let library = "// Picks an item.\n\npub fn pick(n: i64) -> i64 {\n    [1, 2][n as usize] // Unchecked.\n}\n";
    sandbox.write("picker.rs", library);
    sandbox.write(
        "a.rs",
        format!("mod picker;\n{}", rust("\nlet x = picker::pick(n);\nprint!(\"{x}\")")),
    );
    let expected =
        "a.rs:3: let x = picker::pick(n): index 7, size 2 (in picker.rs:4: [1, 2][n as usize]";
    sandbox.dojang("test a.rs --data cases").is("RE").says(expected);
    sandbox.dojang("submit a.rs --data cases --print").exits(1).says(expected);

    if has(PYTHON) {
        sandbox.write("picker.py", "\n\ndef pick(n):\n    return [1, 2][n]\n");
        sandbox.write("a.py", "import picker\npicker.pick(7)\n");
        let expected = "a.py:2: picker.pick(7): IndexError: list index out of range";
        sandbox.dojang("test a.py --data cases").says(expected).says("(in picker.py:4: return");
        sandbox.dojang("submit a.py --data cases --print").exits(1).says(expected);
        // The frames of the bundle's own importer lie between the crash and this line.
        sandbox.write("picker.py", "1 / 0\n");
        sandbox.write("a.py", format!("{}import picker\n", "x = 1\n".repeat(40)));
        sandbox.dojang("submit a.py --data cases --print").says("a.py:41: import picker: Zero");
    }
}

#[test]
fn a_line_is_shortened_and_escaped() {
    let sandbox = Sandbox::with_case("1\n", "1\n");
    let body = format!("\r\npanic!(\"\x1b[2J\"); // {}\r\n", "é".repeat(5000));
    sandbox.write("a.rs", rust(&body));
    let said = sandbox.dojang("test a.rs --data cases");
    said.says("a.rs:2: panic!(").says("é…: ").never_says("\x1b").never_says(&"é".repeat(100));
}

#[test]
fn crashes_at_different_lines_are_each_shown() {
    let sandbox = Sandbox::new();
    sandbox.case("cases/a", "out", 1, 0).case("cases/b", "out", 2, 0).case("cases/c", "out", 3, 0);
    sandbox.write("a.rs", rust("\nif n == 1 { panic!() }\npanic!()"));
    let said = sandbox.dojang("test a.rs --data cases");
    said.says("a.rs:2: ").says("a.rs:3: ").says("b (and 1 like it)");
}

#[cfg(target_os = "linux")]
#[test]
fn every_command_that_shows_a_crash_names_its_line() {
    if !has("gcc") {
        return;
    }
    let sandbox = Sandbox::with_problem();
    sandbox.write("a.c", NULL_POINTER);
    sandbox.write("testdata/twice/gen.rs", "fn main() { println!(\"4\") }");
    sandbox.case("testdata/twice/sample_2", "out", 2, 4);
    let said = sandbox.dojang("test twice --solution a.c");
    said.is("RE").says(AT_NULL_POINTER).says("(and 1 like it)");
    for line in
        ["submit twice --print", "stress twice", "run twice --case sample_1", "run twice --debug"]
    {
        sandbox.dojang(&format!("{line} --solution a.c")).exits(1).says(AT_NULL_POINTER);
    }
    // The input that was typed is gone, and the usual build has named no line.
    sandbox.dojang("run twice --solution a.c").exits(1).never_says("hint");

    let interactor = sandbox.actor("interactor", r"say 5\n; read");
    for line in ["test", "run --case sample_1"] {
        sandbox
            .dojang_with(&format!("{line} twice --solution a.c --interactor"), &[&interactor])
            .exits(1)
            .says(AT_NULL_POINTER);
    }

    sandbox.dojang("practice twice --lang c");
    sandbox.write("practice/twice.c", NULL_POINTER);
    sandbox.dojang("practice twice").exits(1).says("practice/twice.c:4: return *p: ");
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_false_is_said_when_the_checked_build_does_something_else() {
    if !has("gcc") {
        return;
    }
    let sandbox = Sandbox::with_case("1\n", "1\n");
    let hint_for = |source: &str| {
        let said = sandbox.write("a.c", source).dojang("test a.c --data cases");
        said.is("RE").stdout.lines().filter(|line| line.starts_with("  hint")).collect::<String>()
    };
    let overflow = "volatile int x = 2e9;\nint main() {\nx += x;\n";
    assert_eq!(hint_for(&format!("{overflow}return 3; }}")), "");
    assert_eq!(hint_for(&format!("#ifdef DEBUG\n#error\n#endif\n{NULL_POINTER}")), "");
    assert_eq!(hint_for("int main() {\n#ifndef DEBUG\n__builtin_trap();\n#endif\n}"), "");
    assert_eq!(hint_for(&format!("{}#line 1\n{NULL_POINTER}", "int x;\n".repeat(9))), "");
    let found = hint_for(&format!("{overflow}__builtin_trap(); }}"));
    assert!(found.contains("a.c:3: x += x: signed integer overflow"), "{found}");
    assert!(found.ends_with("the usual one may crash elsewhere"), "{found}");

    sandbox.write("dojang.toml", "[languages.c]\ndebug = [\"-g\"]\n");
    assert_eq!(hint_for(NULL_POINTER), "");
}

#[cfg(unix)]
#[test]
fn the_verdict_comes_before_the_checked_build_which_a_save_or_ctrl_c_ends() {
    if !has("gcc") {
        return;
    }
    let sandbox = Sandbox::with_case("1\n", "1\n");
    sandbox.write_script(
        "cc.sh",
        "case \"$*\" in *-DDEBUG*) touch began; exec sleep 600;; esac\nexec gcc \"$@\"",
    );
    sandbox.write(
        "dojang.toml",
        "[languages.c]\nbuild = [\"./cc.sh\", \"-o\", \"{binary}\", \"{source}\"]\n",
    );
    sandbox.write("a.c", NULL_POINTER);
    let start = |options: &[&str]| {
        let judge = Background::start(&sandbox, sandbox.command("test a.c --data cases", options));
        assert!(eventually(|| std::fs::remove_file(sandbox.path("began")).is_ok()));
        judge.wait_for("SIGSEGV", 1);
        judge
    };

    let mut judge = start(&[]);
    judge.signal("INT");
    assert_eq!(judge.end().code(), None);

    let judge = start(&["--watch"]);
    sandbox.save_later("a.c", "int puts(const char *);\nint main() { puts(\"1\"); }");
    judge.wait_for("1 of 1 case passed", 1);
    assert!(!judge.said().contains("0 of 1"), "{}", judge.said());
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
