//! What cannot be bundled, and a bundler that is interrupted.

use super::with_files;
use crate::support::*;

#[test]
fn a_java_package_is_named() {
    let sandbox = with_files(&[("util/Io.java", ""), ("a.java", "import util.Io; class Main {}")]);
    sandbox.dojang("bundle a.java").exits(1).says("imports the package util");
}

#[test]
fn a_package_of_the_users_go_module_is_named() {
    let sandbox = with_files(&[("go.mod", "module contest\n"), ("lib/dsu.go", "package lib")]);
    for import in [
        "import (\n\"fmt\"\n. \"contest/lib\"\n)",
        "import `contest/lib`",
        "// A comment may end in \\\nimport \"contest/lib\"",
    ] {
        sandbox.write("src/a.go", format!("package main\n{import}\nfunc main() {{}}"));
        sandbox.dojang("bundle src/a.go").exits(1).says("imports the package contest/lib");
    }
}

#[test]
fn a_comment_or_a_string_that_names_a_go_package_is_no_import() {
    let text = "package main\n// import \"contest/lib\"\nfunc main() { print(\"contest/lib\") }\n";
    let sandbox = with_files(&[
        ("go.mod", "module contest\n"),
        ("lib/dsu.go", "package lib"),
        ("a.go", text),
    ]);
    assert_eq!(sandbox.dojang("bundle a.go").exits(0).stdout, text);
}

#[test]
fn a_huge_source_is_refused_unread() {
    let sandbox = Sandbox::with_problem();
    std::fs::File::create(sandbox.path("src/bin/twice.rs")).unwrap().set_len(500 << 20).unwrap();
    sandbox.dojang("submit twice").exits(1).says("at most 512 KiB");
}

/// The solution is a named pipe that nobody writes to, so the bundler blocks without any child
/// process.
#[cfg(unix)]
#[test]
fn ctrl_c_stops_a_bundler_that_runs_no_program() {
    use std::os::unix::process::ExitStatusExt;
    const SIGINT: i32 = 2;

    let sandbox = with_files(&[]);
    let pipe = sandbox.path("a.java");
    succeed(std::process::Command::new("mkfifo").arg(&pipe));
    let mut judge =
        Background::start(&sandbox, sandbox.command("bundle twice --solution a.java", &[]));
    // Opening the pipe returns only once the bundler has opened it too.
    let opening = std::thread::spawn(|| std::fs::File::options().write(true).open(pipe));
    assert!(eventually(|| opening.is_finished()), "{}", judge.said());

    judge.signal("INT");
    assert_eq!(judge.end().signal(), Some(SIGINT));
    assert!(eventually(|| sandbox.names("../temporary").is_empty()));
}
