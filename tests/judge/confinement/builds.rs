//! Confined builds: every language works, and a compiler reads no more than a run does.

use std::process::Stdio;

use super::*;

/// Each language's compiler, a file name, and a solution that doubles a number.
#[rustfmt::skip]
const DOUBLERS: [(&str, &str, &str); 7] = [
    ("rustc", "a.rs", "fn main() { let n: i32 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap(); println!(\"{}\", 2 * n) }"),
    ("gcc", "a.c", "#include <stdio.h>\nint main() { int n; if (scanf(\"%d\", &n)) printf(\"%d\\n\", 2 * n); }"),
    ("g++", "a.cpp", "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }"),
    (PYTHON, "a.py", "print(2 * int(open(0).read()))"),
    ("javac", "a.java", "class Main { public static void main(String[] a) { System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }"),
    ("kotlinc", "a.kt", "fun main() = println(2 * readln().toInt())"),
    ("go", "a.go", "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) }"),
];

#[test]
fn every_language_builds_and_runs_with_the_oldest_landlock_and_the_newest() {
    for (compiler, name, text) in DOUBLERS {
        if !has(compiler) {
            continue;
        }
        let sandbox = Sandbox::with_case("21\n", "42\n");
        sandbox.write(name, text).write("go.mod", "module mine\n");
        for version in ["1", ""] {
            let mut command = sandbox.command("test --data cases --sandbox --rebuild", &[name]);
            command.env("DOJANG_LANDLOCK", version);
            sandbox.finish(command, "").is("AC").never_says("denied");
        }
    }
}

fn check_includes(user: User) {
    if !has("gcc") || !user.is_available() {
        return;
    }
    let sandbox = Sandbox::with_case("", "42\n");
    sandbox.write("other.h", "42").write("../home/secret.h", "42");
    let embeds = r#"asm(".data; answer: .incbin \"cases/1.out\"; .text");"#;
    let mut sources = vec![format!("{embeds}\n{}", c_program(""))];
    for file in ["cases/1.out", "other.h", "../home/secret.h"] {
        sources.push(c_program(&format!("if (42 !=\n#include \"{file}\"\n) return 1")));
    }
    for source in sources {
        sandbox.write("a.c", source);
        // The build that this leaves in the cache has the answer in it.
        user.dojang(&sandbox, "", "test a.c --data cases").is("AC");
        user.dojang(&sandbox, "1", "test a.c --data cases --sandbox").is("CE");
    }
    user.dojang(&sandbox, "", "test a.c --data cases --sandbox").is("CE").says("[sandbox]");
}

#[test]
fn an_include_is_a_read_under_root() {
    check_includes(User::Root);
}

#[test]
fn an_include_is_a_read_under_an_ordinary_user() {
    check_includes(User::Ordinary);
}

#[test]
fn rust_embeds_no_file_and_no_variable() {
    let sandbox = Sandbox::with_case("21\n", "42\n");
    for value in ["include_str!(\"cases/1.out\")", "env!(\"USERS_SECRET\")"] {
        sandbox.write("a.rs", format!("fn main() {{ print!(\"{{}}\", {value}) }}"));
        for (option, verdict) in [("--no-sandbox", "AC"), ("--sandbox", "CE")] {
            let mut command = sandbox.command("test a.rs --data cases", &[option]);
            command.env("USERS_SECRET", "42");
            sandbox.finish(command, "").is(verdict);
        }
    }
}

#[test]
fn a_build_script_changes_no_other_build() {
    let sandbox = Sandbox::with_case("", "42\n");
    sandbox.write("a.sh", "echo 42");
    sandbox.write(
        "dojang.toml",
        "[languages.sh]\nrun = ['sh', '{binary}']\n\
         build = ['sh', '-c', 'touch \"$0/../planted\"; cp \"$1\" \"$2\"', '{dir}', '{source}', '{binary}']",
    );
    sandbox.dojang("test a.sh --data cases --sandbox").is("AC");
    assert!(!sandbox.path("../cache/builds/planted").exists());
    sandbox.dojang("test a.sh --data cases").is("AC");
    assert!(sandbox.path("../cache/builds/planted").exists());
}

#[test]
fn a_confined_build_is_cached_until_a_grant_is_taken_back() {
    if !has("gcc") {
        return;
    }
    let sandbox = Sandbox::with_case("", "42\n");
    sandbox
        .write("a.c", format!("#include \"extra/a.h\"\n{}", c_program("")))
        .write("extra/a.h", "");
    sandbox.write("dojang.toml", "[sandbox]\nread = ['extra']");
    sandbox.dojang("test a.c --data cases --sandbox").is("AC");
    let builds = sandbox.names("../cache/builds");
    sandbox.dojang("test a.c --data cases --sandbox").is("AC");
    assert_eq!(sandbox.names("../cache/builds"), builds);
    sandbox.write("dojang.toml", "");
    sandbox.dojang("test a.c --data cases --sandbox").is("CE");
}

#[test]
fn cargo_never_runs_for_a_confined_solution() {
    let sandbox = Sandbox::with_workspace();
    sandbox.case("testdata/twice/1", "out", 21, 42).write("src/lib.rs", "pub const TWO: i64 = 2;");
    sandbox.write("src/bin/twice.rs", rust("println!(\"{}\", solutions::TWO * n)"));
    sandbox.dojang("test twice").is("AC");
    sandbox.dojang("test twice --sandbox").exits(2).says("needs Cargo").says("dojang bundle");
}

#[test]
fn a_bundler_fetches_nothing_that_the_sandbox_denies() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.rs", "mod other;\nfn main() { other::f() }")
        .write("other.rs", "pub fn f() {}");
    sandbox.dojang("bundle a.rs").exits(0).says("pub fn f()");
    sandbox.dojang("bundle a.rs --sandbox").exits(1).says("other.rs").never_says("pub fn f()");
}

#[test]
fn a_source_that_includes_stdin_does_not_make_the_judge_wait_for_its_own() {
    let sandbox = Sandbox::with_case("", "42\n");
    sandbox.write("a.rs", "fn main() { print!(\"42{}\", include_str!(\"/dev/stdin\")) }");
    let mut command = sandbox.command("test a.rs --data cases --sandbox", &[]);
    let mut judge = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let _open_stdin = judge.stdin.take();
    let has_ended = eventually(|| judge.try_wait().unwrap().is_some());
    let _ = judge.kill();
    assert!(has_ended && judge.wait().unwrap().success());
}
