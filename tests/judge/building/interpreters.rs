//! Which Python or JDK a command really starts, when a version manager or a wrapper is on the
//! `PATH`. The shims and wrappers here are shell scripts.
#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::support::*;

/// Prints the name of the virtual environment that runs it.
const PRINT_VERSION: &str = "import os, sys\nprint(os.path.basename(sys.prefix))\n";

/// A command that finds programs in the sandbox's folder `first_on_path` before any others.
fn command_with_path(sandbox: &Sandbox, line: &str, first_on_path: &str) -> Command {
    let mut folders = vec![sandbox.path(first_on_path)];
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap()));
    let mut command = sandbox.command(line, &[]);
    command.env("PATH", env::join_paths(folders).unwrap()).env_remove("PYENV_VERSION");
    command
}

fn make_virtual_environment(folder: &Path) {
    succeed(Command::new(PYTHON).args(["-m", "venv", "--without-pip"]).arg(folder));
}

/// The problem `p`, whose cases expect `old`, and a version manager in `manager/` with the versions
/// `old` and `new`. Its shim picks one as pyenv does, and adds a letter to `shim_runs`.
fn sandbox_with_shim(first_line: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("src/bin/p.py", PRINT_VERSION).write("manager/version", "old");
    for name in ["1", "2", "3"] {
        sandbox.case(&format!("testdata/p/{name}"), "out", 0, "old");
    }
    for version in ["old", "new"] {
        make_virtual_environment(&sandbox.path("manager/versions").join(version));
    }
    let shim = r#"
        printf x >> "ROOT/../shim_runs"
        folder=$(pwd)
        while [ -n "$folder" ] && [ ! -f "$folder/.python-version" ]; do folder=${folder%/*}; done
        version=${PYENV_VERSION:-$(cat "$folder/.python-version" 2>/dev/null || cat "ROOT/version")}
        [ -d "ROOT/versions/$version" ] || { echo "$version is not installed" >&2; exit 1; }
        exec "ROOT/versions/$version/bin/python3" "$@""#;
    let root = sandbox.path("manager");
    let script = format!("{first_line}{shim}").replace("\"ROOT", &format!("\"{}", root.display()));
    sandbox.write_script("manager/shims/python3", &script);
    sandbox
}

const PYENV_LINE: &str = "export PYENV_ROOT=\"ROOT\"";

fn shim_command(sandbox: &Sandbox) -> Command {
    command_with_path(sandbox, "test p", "manager/shims")
}

#[test]
fn the_version_that_a_shim_picks_in_the_users_folder_is_run() {
    if !has(PYTHON) {
        return;
    }
    for first_line in [PYENV_LINE, "# The shim of another version manager."] {
        let sandbox = sandbox_with_shim(first_line);
        let judge = || sandbox.finish(shim_command(&sandbox), "");
        judge().is("AC");
        sandbox.write("manager/version", "new");
        judge().is("WA");
        sandbox.write("../.python-version", "old");
        judge().is("AC");

        let mut with_variable = shim_command(&sandbox);
        with_variable.env("PYENV_VERSION", "new");
        sandbox.finish(with_variable, "").is("WA");

        sandbox.write("src/.python-version", "new");
        let mut from_below = shim_command(&sandbox);
        from_below.current_dir(sandbox.path("src/bin"));
        sandbox.finish(from_below, "").is("WA");

        sandbox.write(".python-version", "absent");
        judge().exits(2).says("absent is not installed");
    }
}

#[test]
fn pyenv_is_asked_once_while_nothing_changes() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = sandbox_with_shim(PYENV_LINE);
    sandbox.finish(shim_command(&sandbox), "").is("AC");
    sandbox.finish(shim_command(&sandbox), "").is("AC");
    assert_eq!(sandbox.read("shim_runs"), "x");
}

#[test]
fn a_reference_answers_again_under_another_version() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = sandbox_with_shim(PYENV_LINE);
    sandbox.write("testdata/q/1.in", "").write("testdata/q/brute.py", PRINT_VERSION);
    sandbox.write("src/bin/q.py", "pass");
    sandbox.write("testdata/q/problem.toml", "reference = 'brute.py'");
    // The syntax is checked by a program that does not change with the version.
    sandbox.write("dojang.toml", "[languages.py]\nbuild = ['true', '{source}']");
    for version in ["old", "new"] {
        sandbox.write(".python-version", version);
        let command = command_with_path(&sandbox, "test q", "manager/shims");
        sandbox.finish(command, "").says(&format!("expected \"{version}\""));
    }
}

#[test]
fn a_virtual_environment_stays_itself() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::with_case("", "mine");
    make_virtual_environment(&sandbox.write("a.py", PRINT_VERSION).path("mine"));
    sandbox.finish(command_with_path(&sandbox, "test a.py --data cases", "mine/bin"), "").is("AC");
}

#[test]
fn a_wrapper_that_sets_an_option_or_a_variable_is_not_left_out() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::with_case("", "set");
    make_virtual_environment(&sandbox.path("real"));
    let code = "import os\nprint(os.environ.get('MODE', 'unset' if __debug__ else 'set'))";
    sandbox.write("a.py", code);
    let python = sandbox.path("real/bin/python3");
    for start in [format!("exec {python:?} -O"), format!("MODE=set exec {python:?}")] {
        sandbox.write_script("bin/python3", &format!("{start} \"$@\""));
        sandbox.finish(command_with_path(&sandbox, "test a.py --data cases", "bin"), "").is("AC");
    }
}

/// Saves a right solution that no earlier call has saved, and judges it.
fn judge_new_java(sandbox: &Sandbox, edit: &str) {
    let main = "public static void main(String[] words) { System.out.println(42); }";
    sandbox.write("a.java", format!("public class Main {{ {main} }} // {edit}"));
    let said = sandbox.finish(command_with_path(sandbox, "test a.java --data cases", "bin"), "");
    assert_eq!(said.is("AC").stderr, "");
}

fn class_archives(sandbox: &Sandbox) -> Vec<PathBuf> {
    let folder = sandbox.path("../cache/jvm");
    sandbox.names("../cache/jvm").iter().map(|name| folder.join(name)).collect()
}

#[test]
fn a_damaged_class_archive_does_no_harm() {
    if !has("javac") {
        return;
    }
    let sandbox = Sandbox::with_case("", "42");
    judge_new_java(&sandbox, "the archive is made");
    let archives = class_archives(&sandbox);
    judge_new_java(&sandbox, "the archive is used");
    assert_eq!(class_archives(&sandbox), archives);

    // A JDK before 13 makes none.
    let Some(archive) = archives.first() else { return };
    let mut bytes = fs::read(archive).unwrap();
    let middle = bytes.len() / 2;
    let date = archive.metadata().unwrap().modified().unwrap();
    bytes[middle..].fill(0xff);
    fs::write(archive, &bytes).unwrap();
    fs::File::open(archive).unwrap().set_modified(date).unwrap();
    judge_new_java(&sandbox, "the archive is damaged, and has its old size and date");

    fs::write(archive, &bytes[..middle]).unwrap();
    judge_new_java(&sandbox, "the archive is cut short");
    assert_eq!(sandbox.names(""), ["a.java", "cases"]);
}

#[test]
fn a_javac_that_refuses_the_quick_options_is_run_without_them() {
    if !has("javac") {
        return;
    }
    let sandbox = Sandbox::with_case("", "42");
    let script = r#"
        case "$*" in *TieredStopAtLevel*) echo "Unrecognized VM option" >&2; exit 1;; esac
        PATH=${PATH#*:} exec javac "$@""#;
    sandbox.write_script("bin/javac", script);
    judge_new_java(&sandbox, "");
    assert_eq!(class_archives(&sandbox), Vec::<PathBuf>::new());
}

#[test]
fn the_users_own_options_for_the_compilers_jvm_are_left_alone() {
    if !has("javac") {
        return;
    }
    let sandbox = Sandbox::with_case("", "42");
    sandbox.write("dojang.toml", "[languages.java]\nflags = ['-J-XX:+UseParallelGC']");
    judge_new_java(&sandbox, "");
    assert_eq!(class_archives(&sandbox), Vec::<PathBuf>::new());
}
