//! A real program in each language, written into that language's template.

use crate::support::*;

/// Makes the problem `twice`, adds `code` to the new solution, and checks that it is accepted. The
/// code goes just above the comment in the template that starts with `example`.
fn fill_in_template(extension: &str, example: &str, code: &str) -> Sandbox {
    let sandbox = Sandbox::with_workspace();
    sandbox.dojang(&format!("new twice --lang {extension}")).exits(0);
    sandbox.write("testdata/twice/1.in", "21\n").write("testdata/twice/1.out", "별 42\n");
    let source = format!("src/bin/twice.{extension}");
    let template = sandbox.read(&source);
    assert!(template.contains(example), "{template}");
    let indent = if extension == "py" { "    " } else { "" };
    sandbox.write(&source, template.replace(example, &format!("{code}\n{indent}{example}")));
    assert_eq!(sandbox.dojang("test").is("AC").stderr, "");
    sandbox
}

/// Writes a file, and judges it as a solution to `twice`.
fn judge_file(sandbox: &Sandbox, name: &str, text: &str, options: &str) -> Said {
    sandbox.write(name, text);
    sandbox.dojang_with(&format!("test twice {options} --solution"), &[name])
}

#[test]
fn rust_is_judged_and_its_scanner_reads_a_long_input() {
    let code = r#"
        let mut sum = 0;
        while let Some(n) = input.try_next::<i64>() { sum += n; }
        writeln!(out, "별 {}", 2 * sum)?;"#;
    let sandbox = fill_in_template("rs", "// let n", code);
    sandbox.write("testdata/twice/2.in", " 12345\t\n".repeat(500_000) + "-5");
    sandbox.write("testdata/twice/2.out", "별 12344999990");
    sandbox.dojang("test").is("AC");
}

#[test]
fn c_is_judged_under_any_name_with_a_deep_stack() {
    if !has("gcc") {
        return;
    }
    let code = r#"int n; if (scanf("%d", &n)) printf("별 %d\n", 2 * n);"#;
    let sandbox = fill_in_template("c", "/* In an", code);
    // It takes 100 MB of stack, and 74088 is the cube of 42.
    let deep = r#"
        #include <math.h>
        #include <stdio.h>
        int zero(int depth) {
            volatile char frame[1000];
            frame[0] = 0;
            return depth ? zero(depth - 1) + frame[0] : 0;
        }
        int main() { printf("별 %.0f", cbrt(74088 + zero(100000))); }"#;
    judge_file(&sandbox, "내 풀이/2438 - 별.c", deep, "").is("AC");
}

#[test]
fn cpp_is_judged_as_online_and_sanitized_under_debug() {
    if !has("g++") {
        return;
    }
    let code = r#"
        #ifndef ONLINE_JUDGE
        freopen("input.txt", "r", stdin);
        #endif
        int n;
        cin >> n;
        cout << "별 " << 2 * n;"#;
    let sandbox = fill_in_template("cpp", "// In an", code);
    let leaks = r#"
        #include <cstdio>
        int main() {
            int *pair = new int[2]{};
            #ifdef DEBUG
            printf("별 %d", 42 + pair[1]);
            #endif
            pair = 0;
        }"#;
    judge_file(&sandbox, "leaks.cc", leaks, "--debug").is("AC");
    if cfg!(unix) {
        let reads_past_the_end = leaks.replace("pair[1]", "pair[2]");
        judge_file(&sandbox, "past.cc", &reads_past_the_end, "--debug")
            .is("RE")
            .says("heap-buffer-overflow");
    }
}

#[test]
fn python_is_judged_and_a_syntax_error_is_ce() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = fill_in_template("py", "# n = ", "print('별', 2 * int(read_line()))");
    judge_file(&sandbox, "broken.py", "print(", "").is("CE").says("SyntaxError");
    judge_file(&sandbox, "fails.py", "\u{feff}1 / 0\r\n", "").is("RE").says("ZeroDivisionError");
    sandbox.write("mine.py", "K = 42");
    judge_file(&sandbox, "imports.py", "import mine; print('별', mine.K)", "").is("AC");
    assert!(!sandbox.path("__pycache__").exists());
}

#[test]
fn java_is_judged_whatever_its_file_is_called_and_a_full_heap_is_mle() {
    if !has("javac") {
        return;
    }
    let code = r#"out.println("별 " + 2 * Integer.parseInt(next()));"#;
    let sandbox = fill_in_template("java", "// int n", code);
    // It recurses half a million times, and its array takes 160 MB.
    let program = r#"
        public class Sol {
            static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }
            public static void main(String[] words) {
                int sum = depth(500000) + new int[40000000].length;
                System.out.println("별 " + (sum - 40499958));
            }
        }"#;
    let with_bom = format!("\u{feff}{program}");
    judge_file(&sandbox, "boj1000.java", &with_bom, "--time-limit 10").is("AC");
    judge_file(&sandbox, "boj1000.java", &with_bom, "--time-limit 10 --memory-limit 128").is("MLE");
    sandbox.dojang("submit twice --solution boj1000.java").exits(1).says("`public class Main`");
    judge_file(&sandbox, "broken.java", "class Main { int x = }", "")
        .is("CE")
        .says("broken.java:1");
}

#[test]
fn a_java_file_may_be_named_after_its_class_in_another_letter_case() {
    if !has("javac") {
        return;
    }
    let sandbox = Sandbox::with_problem();
    let program =
        "public class A { public static void main(String[] a) { System.out.println(42); } }";
    judge_file(&sandbox, "a.java", program, "--time-limit 20").is("AC");
}

#[test]
fn neither_garbage_nor_a_folder_of_its_name_nor_a_broken_checker_counts_against_java() {
    if !has("javac") {
        return;
    }
    let sandbox = Sandbox::with_problem();
    // The stack and a heap full of garbage would together pass the memory limit.
    let program = "
        public class testdata {
            static long[][] kept = new long[40000][];
            static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }
            public static void main(String[] words) {
                depth(2000000);
                for (int i = 0; i < 600000; i++) kept[i % 40000] = new long[100];
                System.out.println(42);
            }
        }";
    judge_file(&sandbox, "a.java", program, "--time-limit 20").is("AC");
    sandbox.write("Checker.java", "public class Checker { static void main(int n) {} }");
    judge_file(&sandbox, "a.java", program, "--time-limit 20 --checker Checker.java").is("JE");
}

#[test]
fn kotlin_is_judged() {
    if !has("kotlinc") {
        return;
    }
    fill_in_template("kt", "// val n", r#"out.println("별 " + 2 * next().toInt())"#);
}

#[test]
fn go_is_judged_even_under_the_name_of_a_test() {
    if !has("go") {
        return;
    }
    let sandbox = fill_in_template("go", "// n := ", r#"fmt.Fprintln(out, "별", 2*nextInt())"#);
    let broken = "package main\nfunc main() { x }";
    judge_file(&sandbox, "a_test.go", broken, "").is("CE").says("a_test.go:2");
}

#[test]
fn go_is_told_the_memory_limit() {
    if !has("go") {
        return;
    }
    let sandbox = Sandbox::with_case("", "true");
    let source = r#"
        package main
        import ("fmt"; "runtime/debug")
        func main() { fmt.Println(debug.SetMemoryLimit(-1) <= 256 << 20) }
    "#;
    sandbox.write("a.go", source);
    sandbox.dojang("test a.go --data cases").is("AC");
}
