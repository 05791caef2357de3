//! Compiling, and when a build may be reused.

use std::env::consts::EXE_SUFFIX;
use std::fs::File;
use std::process::{Child, Stdio};

use crate::support::*;

#[test]
fn a_warning_is_shown_and_fails_nothing_but_an_error_is_ce() {
    let sandbox = Sandbox::with_case("21", "42");
    sandbox.write("2 - 별.RS", rust(&format!("let unused = 1; {DOUBLER}")));
    sandbox.write("broken.rs", "fn main() { missing }");
    assert!(sandbox.judge_file("2 - 별.RS").is("AC").stderr.contains("unused variable"));
    sandbox.judge_file("broken.rs").is("CE").says("cannot find value `missing`");
}

#[cfg(unix)]
#[test]
fn an_unchanged_solution_starts_no_compiler() {
    let sandbox = Sandbox::with_case("", "ok");
    let language = |option| {
        format!("[languages.txt]\nbuild = ['sh', 'build.sh', '{{source}}', '{{binary}}', '{option}']\nrun = ['cat', '{{binary}}']")
    };
    sandbox.write("build.sh", "echo x >> ../builds; cp \"$1\" \"$2\"");
    sandbox.write("dojang.toml", language("a"));
    sandbox.write("a.txt", "ok");
    let builds_after = |options: &str| {
        sandbox.dojang(&format!("test --data cases --solution a.txt {options}")).is("AC");
        sandbox.read("../builds").lines().count()
    };
    assert_eq!(builds_after(""), 1);
    assert_eq!(builds_after(""), 1);
    assert_eq!(builds_after("--rebuild"), 2);
    assert_eq!(builds_after(""), 2);
    sandbox.write("dojang.toml", language("b"));
    assert_eq!(builds_after(""), 3);
}

#[test]
fn two_judges_may_share_a_cache() {
    let sandbox = Sandbox::with_problem();
    let start_judge = || sandbox.command("test", &[]).stdout(Stdio::null()).spawn().unwrap();
    let judges: [Child; 3] = [start_judge(), start_judge(), start_judge()];
    for mut judge in judges {
        assert!(judge.wait().unwrap().success());
    }
}

#[test]
fn a_missing_compiler_is_named_and_is_not_ce() {
    let sandbox = Sandbox::with_case("", "");
    sandbox.write("a.cpp", "int main() {}");
    let mut command = sandbox.command("test --data cases --solution a.cpp", &[]);
    command.env("PATH", sandbox.path("nowhere"));
    sandbox.finish(command, "").exits(2).says("a.cpp needs `g++`").never_says("CE");
}

#[test]
fn debug_checks_overflow_lifts_the_memory_limit_and_triples_the_time() {
    let sandbox = Sandbox::with_case("9223372036854775807", "-2");
    sandbox.write("a.rs", rust(DOUBLER)).judge_file("a.rs").is("AC");
    sandbox.dojang("test --data cases --solution a.rs --debug").is("RE").says("overflow");
    let options = ["--debug", "--time-limit", "0.3", "--memory-limit", "16"];
    sandbox.judge("touch 40; spin 0.4; say -2", &options).is("AC");
}

#[test]
fn a_language_may_be_given_more_time() {
    let sandbox = Sandbox::with_case("21", "42");
    sandbox.write("dojang.toml", "[languages.rs]\ntime_factor = 2.5").write("a.rs", rust(DOUBLER));
    sandbox.judge_file("a.rs").is("AC").says("5 s, 256 MiB");
}

#[test]
fn the_reference_is_never_the_solution_under_test() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/large.in", "7\n");
    assert_eq!(sandbox.dojang("test").is("AC").cases(), ["RAN large", "AC sample_1"]);
    sandbox.write("testdata/twice/submissions/accepted/a.rs", rust("println!(\"42\")"));
    sandbox.dojang("test").is("WA").says("a.rs");
    let said = sandbox.dojang("test --solution testdata/twice/submissions/accepted/a.rs");
    said.is("WA").says("expected \"14\"");
    sandbox.write("testdata/twice/submissions/accepted/a.rs", "broken");
    sandbox.dojang("test").is("JE").says("the reference");
}

#[test]
fn a_backtrace_is_for_debug_alone_whatever_the_shell_says() {
    let sandbox = Sandbox::with_case("21", "42");
    sandbox.write("a.rs", rust("assert!(n < 0)"));
    let with_backtrace = |setting, options| {
        let mut command = sandbox.command("test --data cases --solution a.rs", options);
        command.env("RUST_BACKTRACE", setting);
        sandbox.finish(command, "")
    };
    with_backtrace("1", &[]).is("RE").never_says("stack backtrace");
    with_backtrace("0", &["--debug"]).is("RE").says("stack backtrace");
}

#[cfg(unix)]
#[test]
fn an_old_build_is_pruned_unless_a_judge_is_using_it() {
    use std::time::UNIX_EPOCH;

    const MORE_THAN_ARE_KEPT: usize = 201;
    let sandbox = Sandbox::with_case("", "ok");
    let commands = "build = ['cp', '{source}', '{binary}']\nrun = ['cat', '{binary}']";
    sandbox.write("dojang.toml", format!("[languages.txt]\n{commands}"));
    sandbox.write("ended.txt", "ok").judge_file("ended.txt").is("AC");
    sandbox.write("running.txt", "ok");
    let command = sandbox.command("test --data cases --solution running.txt --watch", &[]);
    let running = Background::start(&sandbox, command);
    running.wait_for("Watching", 1);

    // Both builds are dated 1970, and many newer builds are then added to the cache.
    let mut logs = Vec::new();
    for name in sandbox.names("../cache/builds").iter().filter(|name| name.contains('-')) {
        let log = sandbox.path(&format!("../cache/builds/{name}/.log"));
        File::options().write(true).open(&log).unwrap().set_modified(UNIX_EPOCH).unwrap();
        logs.push(log);
    }
    for number in 0..MORE_THAN_ARE_KEPT {
        sandbox.write(&format!("../cache/builds/{number:032}-0/.log"), "");
    }
    // `Sandbox::finish` would object to the temporary files of the judge that is running.
    let mut pruning = sandbox.command("test --data cases --solution ended.txt --rebuild", &[]);
    assert!(pruning.output().unwrap().status.success());
    assert_eq!(logs.len(), 2);
    assert_eq!(logs.iter().filter(|log| log.exists()).count(), 1);
}

/// A Kattis package with these submissions, whose one case has the answer `ok`.
fn package_with(submissions: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("p/problem.yaml", "name: P\nlimits:\n  time_limit: 2\n");
    sandbox.write("p/data/secret/1.in", "1\n").write("p/data/secret/1.ans", "ok\n");
    for (name, text) in submissions {
        sandbox.write(&format!("p/submissions/accepted/{name}"), text);
    }
    sandbox
}

#[test]
fn a_packages_program_is_built_under_the_newest_standard_that_builds_it() {
    if !has("g++") {
        return;
    }
    let program = |code| format!("#include <stdio.h>\n{code}\nint main() {{ puts(\"ok\"); }}");
    let sandbox = package_with(&[
        ("needs_23.cpp", &program("static_assert(__cplusplus > 202002L);")),
        ("needs_17.cpp", &program("int concept; static_assert(__cplusplus == 201703L);")),
        ("needs_98.C", &program("class A {}; int constexpr;")),
    ]);
    sandbox.dojang("verify --data p").exits(0);
    let builds = sandbox.names("../cache/builds");
    sandbox.dojang("verify --data p").exits(0);
    assert_eq!(sandbox.names("../cache/builds"), builds);

    sandbox.write("p/submissions/accepted/broken.cpp", program("int x = y;"));
    sandbox.dojang("verify --data p").exits(1).says("CE");
}

#[cfg(unix)]
#[test]
fn a_declared_standard_is_used_and_one_that_the_compiler_lacks_is_not_ce() {
    if !has("g++") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("p/tests/01", "1\n").write("p/tests/01.a", "ok\n");
    sandbox.write("p/accept.cpp", "int main() {}");
    // This stands in for a compiler from before C++26.
    let refusal = "echo \"g++: error: unrecognized command-line option '-std=gnu++26'\"; exit 1";
    sandbox.write("old.sh", format!("case \"$*\" in *++26*|*++2c*) {refusal};; esac; g++ \"$@\""));
    let build = "['sh', 'old.sh', '{source}', '-o', '{binary}']";
    sandbox.write("dojang.toml", format!("[languages.cpp]\nbuild = {build}"));
    let verify = |standard: &str, code: &str| {
        let testset = "<testset name='tests'><time-limit>2000</time-limit>\
            <memory-limit>268435456</memory-limit><test-count>1</test-count>\
            <input-path-pattern>tests/%02d</input-path-pattern>\
            <answer-path-pattern>tests/%02d.a</answer-path-pattern>\
            <tests><test method='manual'/></tests></testset>";
        let source = format!("<source path='a.cpp' type='cpp.g++{standard}'/>");
        let checker = "<checker type='testlib'><source path='accept.cpp'/></checker>";
        let assets =
            format!("{checker}<solutions><solution tag='main'>{source}</solution></solutions>");
        let problem = format!("<judging>{testset}</judging><assets>{assets}</assets>");
        sandbox.write("p/problem.xml", format!("<problem short-name='p'>{problem}</problem>"));
        sandbox
            .write("p/a.cpp", format!("#include <cstdio>\n{code}\nint main() {{ puts(\"ok\"); }}"));
        sandbox.dojang("verify --data p")
    };
    verify("14", "static_assert(__cplusplus == 201402L, \"\");").exits(0);
    verify("14", "static_assert(__cplusplus > 201402L, \"\");").says("CE");
    verify("26", "").exits(0);
    verify("26", "static_assert(false);").says("could not build").never_says("CE");
}

#[test]
fn a_grader_is_linked_unless_the_solution_really_includes_it() {
    if !has("g++") {
        return;
    }
    let sandbox = Sandbox::with_case("", "42");
    sandbox.write("cases/problem.toml", "grader = ['grader.cpp']");
    let grader = "#include <cstdio>\nint twice(int);\nint main() { printf(\"%d\", twice(21)); }";
    sandbox.write("cases/grader.cpp", grader);
    for (before, after) in [("#ifdef LOCAL", "#endif"), ("#ifndef EVAL", "#endif"), ("/*", "*/")] {
        let opening = format!("{before}\n#include \"grader.cpp\"\n{after}\n");
        sandbox.write("a.cpp", format!("{opening}int twice(int n) {{ return 2 * n; }}"));
        sandbox.judge_file("a.cpp").is("AC");
        sandbox.write("a.cpp", opening);
        sandbox.judge_file("a.cpp").is("CE").says("twice(int)").never_says("multiple definition");
    }
}

#[test]
fn rust_is_told_that_it_is_on_a_judge() {
    let sandbox = Sandbox::with_case("0", "true");
    sandbox.write("a.rs", rust("println!(\"{}\", cfg!(ONLINE_JUDGE))"));
    sandbox.dojang("test a.rs --data cases").is("AC");
}

#[test]
fn a_cached_program_that_is_cut_short_is_built_again() {
    let sandbox = Sandbox::with_problem();
    sandbox.dojang("test").is("AC");
    let mut programs_cut = 0;
    for build in sandbox.path("../cache/builds").read_dir().unwrap() {
        let path = build.unwrap().path().join(format!("main{EXE_SUFFIX}"));
        if let Ok(program) = File::options().write(true).open(path) {
            program.set_len(1000).unwrap();
            programs_cut += 1;
        }
    }
    assert!(programs_cut > 0);
    sandbox.dojang("test").is("AC");
}

#[test]
fn a_compilers_paths_are_relative_to_where_the_user_is() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("src/bin/twice.rs", rust("oops"));
    let mut command = sandbox.command("test twice", &[]);
    command.current_dir(sandbox.path("src/bin"));
    sandbox.finish(command, "").is("CE").says("--> twice.rs:1");
}

#[test]
fn a_compilers_known_gaps_get_their_cause() {
    let sandbox = Sandbox::with_case("", "");
    for (compiler_error, status, remedy) in [
        ("fatal error: 'bits/stdc++.h' file not found", 1, "only GCC has"),
        ("ld: library 'asan' not found", 2, "has no sanitizers"),
    ] {
        let compiler = sandbox.actor("compiler", &format!("complain 1 {compiler_error}; exit 1"));
        let settings = format!("[languages.cpp]\nbuild = ['{compiler}', '{{source}}']");
        sandbox.write("dojang.toml", settings).write("a.cpp", "");
        sandbox.dojang("test a.cpp --data cases").exits(status).says(remedy);
    }
}
