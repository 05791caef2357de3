//! The advice that follows the line of a crash that beginners often meet.

use super::hint;
use crate::support::*;

const PAST_THE_END: &str = "it reads on when no input is left";

/// Each row is an input for the program, and the advice for the crash on it.
#[track_caller]
fn check(file: &str, source: &str, rows: &[(&str, &str)]) {
    let sandbox = Sandbox::with_case("", "1\n");
    sandbox.write(file, source);
    for (input, advice) in rows {
        sandbox.write("cases/1.in", input);
        let found = hint(&sandbox, file, "");
        assert!(found.contains(advice), "on {input:?}: {found}");
    }
}

#[test]
fn python_is_told_how_it_misreads_the_input() {
    if !has(PYTHON) {
        return;
    }
    let source = "n = int(input())\na, b = map(int, input().split())\n";
    let rows = [
        ("", "a.py:1: n = int(input()): EOFError: EOF when reading a line; it reads on"),
        ("1 2\n", "holds several numbers"),
        ("1\n2\n", "fewer values"),
        ("1\n2 3 4\n", "more values"),
    ];
    check("a.py", source, &rows);
}

#[test]
fn java_is_told_how_it_misreads_the_input() {
    if !has("javac") {
        return;
    }
    let with_scanner = "public class Main { public static void main(String[] words) {
        new java.util.Scanner(System.in).nextInt();\n} }\n";
    let too_large = "5000000000 does not fit in an int; use long, and nextLong";
    check("a.java", with_scanner, &[("5000000000\n", too_large), ("", PAST_THE_END)]);

    let with_reader = "import java.io.*;\nimport java.util.*;
    public class Main { public static void main(String[] words) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        Integer.parseInt(in.readLine());
        new StringTokenizer(in.readLine()).nextToken();\n} }\n";
    let rows = [
        ("5000000000\n", "use long, and Long.parseLong"),
        ("1 2\n", "holds several numbers"),
        ("", PAST_THE_END),
        ("1\n", PAST_THE_END),
        ("1\n\n", "more tokens than"),
    ];
    check("a.java", with_reader, &rows);
}

#[cfg(unix)]
#[test]
fn stoi_is_told_of_stoll() {
    if !has("g++") {
        return;
    }
    let source = "#include <string>\nint main() { return std::stoi(\"5000000000\"); }\n";
    check("a.cpp", source, &[("", "use long long, and stoll")]);
}

#[test]
fn an_empty_stdin_is_not_blamed_on_the_format_where_the_input_is_in_a_file() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::with_case("1\n", "1\n");
    sandbox.write("cases/problem.toml", "input_file = 'a.in'").write("a.py", "input()\n");
    let found = hint(&sandbox, "a.py", "");
    assert!(found.contains("EOFError") && !found.contains(PAST_THE_END), "{found}");
}
