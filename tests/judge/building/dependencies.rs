//! A build is made again when a file that the compiler read has changed.

use std::fs;

use crate::support::*;

/// Prints the macro `K`.
const PRINT_K: &str = "#include <stdio.h>\nint main() { printf(\"%d\", K); }\n";

/// A sandbox with one case, whose answer is 1. So [`PRINT_K`] passes only if `K` is 1.
fn sandbox() -> Sandbox {
    Sandbox::with_case("", "1")
}

fn judge_with_variables(sandbox: &Sandbox, source: &str, variables: &[(&str, &str)]) -> Said {
    let mut command = sandbox.command("test --data cases --solution", &[source]);
    command.envs(variables.iter().copied());
    sandbox.finish(command, "")
}

/// The number of builds in the cache.
fn builds(sandbox: &Sandbox) -> usize {
    let entries = fs::read_dir(sandbox.path("../cache/builds")).unwrap();
    entries.filter(|entry| entry.as_ref().unwrap().path().is_dir()).count()
}

#[test]
fn a_header_that_a_macro_names_is_tracked_and_an_unread_header_is_not() {
    for compiler in ["gcc", "clang"].into_iter().filter(|name| has(name)) {
        let sandbox = sandbox();
        let build =
            format!("['{compiler}', '-isystem', 'my $lib#', '{{source}}', '-o', '{{binary}}']");
        sandbox.write("dojang.toml", format!("[languages.c]\nbuild = {build}"));
        let opening =
            "#define TEXT(x) #x\n#include TEXT(k.inc)\n#if 0\n#include \"unread.h\"\n#endif";
        sandbox.write("a.c", format!("{opening}\n{PRINT_K}"));
        sandbox.write("my $lib#/k.inc", "#define K 1").write("unread.h", "");
        sandbox.judge_file("a.c").is("AC");

        sandbox.write("unread.h", "changed").judge_file("a.c").is("AC");
        assert_eq!(builds(&sandbox), 1, "{compiler}");
        sandbox.edit_unseen("my $lib#/k.inc", "1", "2");
        sandbox.judge_file("a.c").is("WA");
        sandbox.edit_unseen("my $lib#/k.inc", "2", "1");
        sandbox.judge_file("a.c").is("AC");
        assert_eq!(builds(&sandbox), 2, "{compiler}");
    }
}

#[test]
fn a_header_that_is_forced_in_is_tracked() {
    if !has("gcc") {
        return;
    }
    let sandbox = sandbox();
    sandbox.write("dojang.toml", "[languages.c]\nflags = ['-Ilib', '-include', 'a.h']");
    sandbox.write("a.c", PRINT_K).write("a.h", "# include <k.h>");
    sandbox.write("lib/k.h", "#define K 1").judge_file("a.c").is("AC");
    sandbox.write("lib/k.h", "#define K 2").judge_file("a.c").is("WA");
}

#[test]
fn a_new_header_that_shadows_the_one_that_was_read_is_tracked() {
    if !has("gcc") {
        return;
    }
    let sandbox = sandbox();
    sandbox.write("dojang.toml", "[languages.c]\nflags = ['-Ifirst', '-Isecond']");
    sandbox.write("a.c", format!("#include \"ds/k.h\"\n{PRINT_K}"));
    sandbox.write("second/ds/k.h", "#define K 1").judge_file("a.c").is("AC");
    sandbox.write("first/ds/k.h", "#define K 2").judge_file("a.c").is("WA");
    sandbox.write("ds/k.h", "#define K 1").judge_file("a.c").is("AC");
    sandbox.write("first/stdio.h", "#error mine").judge_file("a.c").is("CE");
}

#[test]
fn a_header_that_is_only_tested_for_is_tracked() {
    if !has("gcc") {
        return;
    }
    let sandbox = sandbox();
    let opening = "#if __has_include(\"local/on\")\n#define K 2\n#else\n#define K 1\n#endif";
    sandbox.write("a.c", format!("{opening}\n{PRINT_K}")).judge_file("a.c").is("AC");
    sandbox.write("local/on", "").judge_file("a.c").is("WA");
    sandbox.remove("local/on");
    sandbox.judge_file("a.c").is("AC");
}

#[test]
fn the_variables_that_find_headers_are_tracked() {
    if !has("gcc") {
        return;
    }
    let sandbox = sandbox();
    sandbox.write("a.c", format!("#include <k.h>\n{PRINT_K}"));
    sandbox.write("one/k.h", "#define K 1").write("two/k.h", "#define K 2");
    for variable in ["CPATH", "C_INCLUDE_PATH"] {
        judge_with_variables(&sandbox, "a.c", &[(variable, "one")]).is("AC");
        judge_with_variables(&sandbox, "a.c", &[(variable, "two")]).is("WA");
    }
    sandbox.judge_file("a.c").is("CE");
}

#[test]
fn the_headers_of_every_source_are_tracked() {
    if !has("gcc") {
        return;
    }
    let sandbox = sandbox();
    sandbox
        .write("dojang.toml", "[languages.c]\nflags = ['b.c', '-DA=\"a.inc\"', '-DB=\"b.inc\"']");
    sandbox.write("a.c", format!("#include A\nextern int b;\n#define K a * b\n{PRINT_K}"));
    sandbox.write("b.c", "#include B").write("a.inc", "int a = 1;").write("b.inc", "int b = 1;");
    sandbox.judge_file("a.c").is("AC");
    sandbox.write("a.inc", "int a = -1;").judge_file("a.c").is("WA");
    sandbox.write("b.inc", "int b = -1;").judge_file("a.c").is("AC");
    sandbox.judge_file("a.c").is("AC");
    assert_eq!(builds(&sandbox), 3);
}

#[test]
fn what_rustc_read_is_tracked() {
    let sandbox = sandbox();
    let sum = "outer::inner::K + include!(concat!(\"my \", \"k\")) + env!(\"ZERO\").len() + 0";
    sandbox.write("a.rs", format!("mod outer;\nfn main() {{ println!(\"{{}}\", {sum}); }}"));
    sandbox.write("outer.rs", "pub mod inner;").write("outer/inner.rs", "pub const K: usize = 1;");
    sandbox.write("my k", "0");
    let judge = || judge_with_variables(&sandbox, "a.rs", &[("ZERO", "")]);
    judge().is("AC");
    for (file, old, new) in
        [("outer/inner.rs", "1", "2"), ("my k", "0", "1"), ("a.rs", "+ 0", "+ 1")]
    {
        sandbox.edit_unseen(file, old, new);
        judge().is("WA");
        sandbox.edit_unseen(file, new, old);
        judge().is("AC");
    }
    assert_eq!(builds(&sandbox), 4);

    judge_with_variables(&sandbox, "a.rs", &[("ZERO", "x")]).is("WA");
    sandbox.write("outer/mod.rs", "");
    judge().is("CE").says("E0761");
}

#[cfg(unix)]
#[test]
fn a_wrapper_that_gives_no_report_still_works_and_its_headers_are_tracked() {
    if !has("gcc") {
        return;
    }
    let ignores_options = "gcc \"$1\" -o \"$2\"";
    let refuses_options = "case \"$*\" in *-MD*) echo usage; exit 2;; esac; gcc \"$1\" -o \"$2\"";
    for script in [ignores_options, refuses_options] {
        let sandbox = sandbox();
        sandbox.write_script("build.sh", script);
        sandbox
            .write("dojang.toml", "[languages.c]\nbuild = ['./build.sh', '{source}', '{binary}']");
        sandbox.write("a.c", format!("#include \"k.h\"\n{PRINT_K}"));
        sandbox.write("k.h", "#define K 1").judge_file("a.c").is("AC");
        sandbox.judge_file("a.c").is("AC");
        assert_eq!(builds(&sandbox), 1);
        sandbox.write("k.h", "#define K 2").judge_file("a.c").is("WA");
        sandbox.write("k.h", "#error").judge_file("a.c").is("CE");
    }
}

#[cfg(unix)]
#[test]
fn a_header_that_is_saved_during_the_build_is_built_again() {
    if !has("gcc") {
        return;
    }
    let sandbox = sandbox();
    sandbox.write_script("build.sh", "gcc \"$@\" && echo '#define K 2' > k.h");
    sandbox.write(
        "dojang.toml",
        "[languages.c]\nbuild = ['./build.sh', '{source}', '-o', '{binary}']",
    );
    sandbox.write("a.c", format!("#include \"k.h\"\n{PRINT_K}")).write("k.h", "#define K 1");
    sandbox.judge_file("a.c").is("AC");
    sandbox.judge_file("a.c").is("WA");
}

#[cfg(unix)]
#[test]
fn a_compiler_that_is_upgraded_behind_a_wrapper_is_tracked() {
    if !has("gcc") {
        return;
    }
    let sandbox = sandbox();
    sandbox.write_script("build.sh", "exec ../tools/gcc-current \"$@\"");
    sandbox.write_script("../tools/gcc-1", "exec gcc -DK=1 \"$@\"");
    sandbox.write_script("../tools/gcc-2", "exec gcc -DK=2 \"$@\"");
    sandbox.write(
        "dojang.toml",
        "[languages.c]\nbuild = ['./build.sh', '{source}', '-o', '{binary}']",
    );
    sandbox.write("a.c", PRINT_K);
    let link = sandbox.path("../tools/gcc-current");
    for (version, verdict) in [("gcc-1", "AC"), ("gcc-2", "WA")] {
        let _ = fs::remove_file(&link);
        std::os::unix::fs::symlink(version, &link).unwrap();
        sandbox.judge_file("a.c").is(verdict);
    }
}

#[cfg(unix)]
#[test]
fn a_toolchain_that_is_updated_behind_rustup_is_tracked() {
    let sandbox = sandbox();
    let toolchain = "../rustup/toolchains/stable/bin/rustc";
    sandbox.write_script("../proxy/rustc", &format!("exec {toolchain} \"$@\""));
    let commands = "build = ['../proxy/rustc', '{source}', '{binary}']\nrun = ['cat', '{binary}']";
    sandbox.write("dojang.toml", format!("[languages.rs]\n{commands}")).write("a.rs", "");
    let home = sandbox.path("../rustup");
    for (output, verdict) in [("1", "AC"), ("22", "WA")] {
        sandbox.write_script(toolchain, &format!("echo {output} > \"$2\""));
        judge_with_variables(&sandbox, "a.rs", &[("RUSTUP_HOME", home.to_str().unwrap())])
            .is(verdict);
    }
}

#[test]
fn a_header_that_only_a_macro_names_is_watched_even_while_it_is_missing_or_broken() {
    if !has("gcc") {
        return;
    }
    let sandbox = sandbox();
    sandbox.write("a.c", format!("#define TEXT(x) #x\n#include TEXT(k.inc)\n{PRINT_K}"));
    let command = sandbox.command("test --data cases --solution a.c --watch", &[]);
    let judge = Background::start(&sandbox, command);
    judge.wait_for("\nCE ", 1);
    sandbox.save_later("k.inc", "#define K 1\nbroken here");
    judge.wait_for("broken here", 1);
    sandbox.save_later("k.inc", "#define K 1");
    judge.wait_for("\nAC ", 1);
    sandbox.save_later("k.inc", "#define K 2");
    judge.wait_for("\nWA ", 1);
}

#[test]
fn a_package_of_the_users_go_module_is_tracked() {
    if !has("go") {
        return;
    }
    let sandbox = sandbox();
    sandbox.write("go.mod", "module example.com/contest\n");
    sandbox.write("lib/k.go", "package lib\nimport \"example.com/contest/lib/one\"\nvar K = one.K");
    sandbox.write("lib/one/k.go", "package one\nconst K = 1");
    let imports = "import (\n\"fmt\"\n. \"example.com/contest/lib\"\n)";
    sandbox.write("src/a.go", format!("package main\n{imports}\nfunc main() {{ fmt.Print(K) }}"));
    sandbox.judge_file("src/a.go").is("AC");
    sandbox.edit_unseen("lib/one/k.go", "1", "2");
    sandbox.judge_file("src/a.go").is("WA");
}
