//! A real program in each language, written into that language's template.

use crate::support::*;

/// Makes a problem, puts `code` in place of the template's example, and judges it.
fn fill_in(extension: &str, example: &str, code: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.dojang("init").exits(0);
    sandbox.dojang(&format!("new twice --lang {extension}")).exits(0);
    sandbox.write("testdata/twice/1.in", "21\n").write("testdata/twice/1.out", "별 42\n");
    let source = format!("src/bin/twice.{extension}");
    let template = sandbox.read(&source);
    assert!(template.contains(example), "{template}");
    // The example stays below, to show that the template compiles as it is.
    let indent = if extension == "py" { "    " } else { "" };
    sandbox.write(&source, template.replace(example, &format!("{code}\n{indent}{example}")));
    assert_eq!(sandbox.dojang("test").is("AC").stderr, "");
    sandbox
}

fn test(sandbox: &Sandbox, source: &str, text: &str, options: &str) -> Said {
    sandbox
        .write(source, text)
        .finish(sandbox.command(&format!("test twice {options} --solution"), &[source]), "")
}

#[test]
fn rust_is_judged_and_its_scanner_has_no_cap() {
    let code = r#"let mut sum = 0; while let Some(n) = input.try_next::<i64>() { sum += n; } writeln!(out, "별 {}", 2 * sum)?;"#;
    let sandbox = fill_in("rs", "// let n", code);
    sandbox
        .write("testdata/twice/2.in", " 12345\t\n".repeat(500_000) + "-5")
        .write("testdata/twice/2.out", "별 12344999990");
    sandbox.dojang("test").is("AC");
}

#[test]
fn c_is_judged_under_any_name_with_a_deep_stack() {
    if has("gcc") {
        let sandbox =
            fill_in("c", "/* In an", r#"int n; if (scanf("%d", &n)) printf("별 %d\n", 2 * n);"#);
        let deep = "#include <stdio.h>\n#include <math.h>\nint f(int n) { volatile char frame[1000]; frame[0] = 0; return n ? f(n - 1) + frame[0] : 0; }
            int main() { printf(\"별 %.0f\", cbrt(74088 + f(100000))); }";
        test(&sandbox, "내 풀이/2438 - 별.c", deep, "").is("AC");
    }
}

#[test]
fn cpp_is_judged_as_online_and_sanitized_under_debug() {
    if has("g++") {
        let code = "\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nint n; cin >> n; cout << \"별 \" << 2 * n;";
        let sandbox = fill_in("cpp", "// In an", code);
        let leaks = "#include <cstdio>\nint main() { int *p = new int[2]{}; \n#ifdef DEBUG\nprintf(\"별 %d\", 42 + p[1]);\n#endif\np = 0; }";
        test(&sandbox, "leaks.cc", leaks, "--debug").is("AC");
        if cfg!(unix) {
            test(&sandbox, "past.cc", &leaks.replace("p[1]", "p[2]"), "--debug")
                .is("RE")
                .says("heap-buffer-overflow");
        }
    }
}

#[test]
fn python_is_judged_and_a_syntax_error_is_ce() {
    if has(if cfg!(windows) { "python" } else { "python3" }) {
        let sandbox = fill_in("py", "# n = ", "print('별', 2 * int(read_line()))");
        test(&sandbox, "broken.py", "print(", "").is("CE").says("SyntaxError");
        test(&sandbox, "fails.py", "\u{feff}1 / 0\r\n", "").is("RE").says("ZeroDivisionError");
        test(
            sandbox.write("mine.py", "K = 42"),
            "imports.py",
            "import mine; print('별', mine.K)",
            "",
        )
        .is("AC");
        assert!(!sandbox.path("__pycache__").exists());
    }
}

#[test]
fn java_is_judged_whatever_its_file_is_called_and_a_full_heap_is_mle() {
    if has("javac") {
        let sandbox =
            fill_in("java", "// int n", r#"out.println("별 " + 2 * Integer.parseInt(next()));"#);
        let program = "\u{feff}public class Sol { static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }
            public static void main(String[] a) { System.out.println(\"별 \" + (f(500000) + new int[40000000].length - 40499958)); } }";
        test(&sandbox, "boj1000.java", program, "--time-limit 10").is("AC");
        test(&sandbox, "boj1000.java", program, "--time-limit 10 --memory-limit 128").is("MLE");
        sandbox.dojang("submit twice --solution boj1000.java").exits(1).says("`public class Main`");
    }
}

#[test]
fn neither_garbage_nor_a_folder_of_its_name_nor_a_broken_checker_counts_against_java() {
    if has("javac") {
        let sandbox = Sandbox::with_problem();
        // The stack and a heap full of garbage would together pass the limit.
        let program = "public class testdata { static long[][] kept = new long[40000][];
            static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }
            public static void main(String[] a) { f(2000000);
                for (int i = 0; i < 600000; i++) kept[i % 40000] = new long[100];
                System.out.println(42); } }";
        test(&sandbox, "a.java", program, "--time-limit 20").is("AC");
        sandbox.write("Checker.java", "public class Checker { static void main(int n) {} }");
        test(&sandbox, "a.java", program, "--time-limit 20 --checker Checker.java").is("JE");
    }
}

#[test]
fn kotlin_is_judged() {
    if has("kotlinc") {
        fill_in("kt", "// val n", r#"out.println("별 " + 2 * next().toInt())"#);
    }
}

#[test]
fn go_is_judged() {
    if has("go") {
        let sandbox = fill_in("go", "// n := ", r#"fmt.Fprintln(out, "별", 2*nextInt())"#);
        test(&sandbox, "a_test.go", "package main\nfunc main() { x }", "")
            .is("CE")
            .says("a_test.go:2");
    }
}
