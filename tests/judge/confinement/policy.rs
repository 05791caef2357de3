//! What is granted, when the judge refuses, and how a denial is explained.

use super::*;

/// Runs a command on a system where one call fails. Its arguments are the call, the error and the
/// command.
const WITHOUT_A_CALL: &str = r#"
#include <linux/filter.h>
#include <linux/seccomp.h>
int main(int count, char **words) {
    int call = strcmp(words[1], "seccomp") ? 444 : SYS_seccomp;
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ, call, 0, 1),
        BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | atoi(words[2])),
        BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {4, steps};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, 2, &filter)) return 9;
    return execv(words[3], words + 3);
}
"#;

#[test]
fn a_system_that_cannot_confine_refuses_before_anything_runs() {
    if !has("gcc") {
        return;
    }
    let sandbox = Sandbox::with_problem();
    sandbox.dojang("contest new week twice").exits(0);
    let trace = sandbox.path("it_ran");
    sandbox.write("inbox/kim/a.c", c_program(&format!("creat({trace:?}, 0600)")));
    let without = build_c(&sandbox, "without", &format!("{C_HEADERS}{WITHOUT_A_CALL}"));
    let run = |lack: &str, line: &str| {
        let call_and_error: Vec<&str> = lack.split(' ').collect();
        sandbox.finish(wrapped(&without, &call_and_error, &sandbox.command(line, &[])), "")
    };

    for (lack, reason) in [
        ("landlock 38", "this kernel has no Landlock"),
        ("landlock 95", "Landlock is turned off"),
        ("seccomp 22", "a seccomp filter cannot be installed"),
    ] {
        for line in ["contest collect week inbox", "contest rejudge week", "test twice --sandbox"] {
            run(lack, line).exits(2).says(reason).says("--no-sandbox");
        }
    }
    assert!(!trace.exists());
    run("landlock 38", "contest collect week inbox --no-sandbox").exits(0).says("with no sandbox");
    assert!(trace.exists());
}

#[test]
fn a_grant_that_holds_the_answers_or_the_home_folder_is_refused() {
    let sandbox = Sandbox::with_case("21\n", "42\n");
    sandbox.write("a.rs", rust(DOUBLER)).write("elsewhere/2.out", "2\n").write("cases/2.in", "1\n");
    std::os::unix::fs::symlink("../elsewhere/2.out", sandbox.path("cases/2.out")).unwrap();
    for (settings, secret) in [
        ("[sandbox]\nread = ['.']", "the answers"),
        ("[sandbox]\nread = ['elsewhere']", "the answers"),
        ("[sandbox]\nread = ['cases/1.out']", "the answers"),
        ("[library]\npaths = ['cases']", "the answers"),
        ("[sandbox]\nread = ['../cache']", "the judge's cache"),
        ("[sandbox]\nread = ['~']", "your home folder"),
    ] {
        sandbox.write("dojang.toml", settings);
        sandbox
            .dojang("test a.rs --data cases --sandbox")
            .exits(2)
            .says(&format!("holds {secret}"));
    }
    sandbox.write("dojang.toml", "[sandbox]\nreads = []");
    sandbox.dojang("test a.rs --data cases").exits(2).says("did you mean \"read\"");
}

#[test]
fn a_toolchain_in_the_home_folder_is_found_and_more_can_be_granted() {
    let sandbox = Sandbox::with_case("", "42\n");
    sandbox.write_script("../home/.tool/bin/run", ". \"${0%/*}/../lib/base\"; . \"$1\"");
    sandbox.write("../home/.tool/lib/base", "base=40").write("../home/more/rest", "2");
    let rest = absolute(&sandbox, "../home/more/rest");
    sandbox.write(
        "a.tool",
        format!("set -e; rest=$(cat {rest}); echo $((base + rest + ${{OFFSET?}}))"),
    );
    let language = "[languages.tool]\nrun = ['../home/.tool/bin/run', '{source}']\n[sandbox]\n";
    for (grants, verdict) in [
        ("variables = ['OFFSET']", "RE"),
        ("read = ['~/more']", "RE"),
        ("read = ['~/more', '~/missing']\nvariables = ['OFFSET']", "AC"),
    ] {
        sandbox.write("dojang.toml", format!("{language}{grants}"));
        let mut command = sandbox.command("test --solution a.tool --data cases --sandbox", &[]);
        command.env("HOME", sandbox.path("../home")).env("OFFSET", "0");
        sandbox.finish(command, "").is(verdict);
    }
}

#[test]
fn a_denial_that_ends_a_run_is_explained_although_the_program_says_nothing() {
    if !has("gcc") {
        return;
    }
    let sandbox = Sandbox::with_case("", "42\n");
    let answer = sandbox.path("cases/1.out");
    let log = sandbox.path("log\nAC");
    let this_test = std::process::id();
    for (body, verdict, hint) in [
        (format!("fgetc(fopen({answer:?}, \"r\"))"), "RE", "read cases/1.out"),
        (format!("if (!fopen({answer:?}, \"r\")) return 0"), "WA", "read cases/1.out"),
        (format!("fputc(1, fopen({log:?}, \"w\"))"), "RE", "change log\\nAC"),
        ("if (socket(AF_INET, SOCK_STREAM, 0) < 0) abort()".into(), "RE", "open a socket"),
        (format!("if (kill({this_test}, 0)) abort()"), "RE", "reach a process outside its run"),
    ] {
        sandbox.write("a.c", c_program(&body));
        let said = sandbox.dojang("test a.c --data cases --sandbox");
        said.is(verdict).says(&format!("the sandbox did not let it {hint}")).says("--sandbox");
    }
}

#[test]
fn what_a_runtime_tries_by_itself_is_not_blamed_for_a_crash() {
    let crashes = [
        (PYTHON, "a.py", "import os, random, time\ntime.localtime()\n1 / 0"),
        ("javac", "a.java", "class Main { public static void main(String[] a) { new java.util.Scanner(System.in).next(); } }"),
        ("go", "a.go", "package main\nfunc main() { panic(1) }"),
        ("rustc", "a.rs", "fn main() { panic!() }"),
    ];
    let sandbox = Sandbox::with_case("", "42\n");
    for (compiler, name, text) in crashes {
        if has(compiler) {
            sandbox.write(name, text);
            let said = sandbox.dojang(&format!("test {name} --data cases --sandbox"));
            said.is("RE").never_says("the sandbox");
        }
    }
}

#[test]
fn the_checked_build_runs_confined_and_a_debugger_does_not() {
    if !has("gcc") {
        return;
    }
    let sandbox = Sandbox::with_case("", "42\n");
    sandbox.write("a.c", "int main(void) {\n  int *volatile nothing = 0;\n  return *nothing;\n}\n");
    sandbox.dojang("test a.c --data cases --sandbox").is("RE").says("a.c:3");
    let said = sandbox.dojang("run a.c --data cases --case 1 --debugger --sandbox");
    said.exits(2).says("a debugger cannot run in the sandbox");
}
