//! A `:` in a folder's name does not split the class path or `PYTHONPATH`.

#![cfg(unix)]

use crate::support::*;

const JAVA: &str = "class Main { public static void main(String[] a) { System.out.println(42); } }";
const KOTLIN: &str = "fun main() = println(42)";

fn judge_with_colon_in_cache(sandbox: &Sandbox, solution: &str, temporary: &str) -> Said {
    sandbox.write("testdata/a/1.in", "").write("testdata/a/1.out", "42\n");
    sandbox.write(&format!("{temporary}/.keep"), "");
    let mut command = sandbox.command("test a --time-limit 20 --solution", &[solution]);
    command.env("DOJANG_CACHE", sandbox.path("my:cache")).env("TMPDIR", sandbox.path(temporary));
    sandbox.finish(command, "")
}

#[test]
fn java_runs_from_a_cache_with_a_colon_or_is_refused_with_the_reason() {
    if !has("javac") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("a.java", JAVA);
    judge_with_colon_in_cache(&sandbox, "a.java", "plain").is("AC");
    // The second run takes the build from the cache.
    judge_with_colon_in_cache(&sandbox, "a.java", "plain").is("AC");
    judge_with_colon_in_cache(&sandbox, "a.java", "not:plain").exits(2).says("has `:` in its path");
}

#[test]
fn kotlin_runs_from_a_cache_with_a_colon() {
    if !has("kotlinc") {
        return;
    }
    let sandbox = Sandbox::new();
    judge_with_colon_in_cache(sandbox.write("a.kt", KOTLIN), "a.kt", "plain").is("AC");
}

#[test]
fn python_imports_from_a_library_with_a_colon() {
    if !has("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox
        .write("testdata/a/1.in", "")
        .write("testdata/a/1.out", "42\n")
        .write("dojang.toml", "[library]\npaths = ['my:library']")
        .write("my:library/answer.py", "N = 42")
        .write("a.py", "import answer\nprint(answer.N)");
    sandbox.dojang("test a --solution a.py").is("AC");
}
