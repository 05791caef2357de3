//! The programs that tests give to the judge, and the tools that build and run them.

use std::env::consts::EXE_SUFFIX;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::sync::OnceLock;
use std::time::UNIX_EPOCH;
use std::{env, fs, io, thread};

use super::{succeed, REPOSITORY};

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// A body for [`rust`] that prints twice the number.
pub const DOUBLER: &str = "println!(\"{}\", 2 * n)";

/// A checker with testlib's protocol, which accepts an output that equals the answer.
pub const EXACT_CHECKER: &str = "
fn main() {
    let read = |n| std::fs::read_to_string(std::env::args().nth(n).unwrap()).unwrap();
    std::process::exit((read(2).trim() != read(3).trim()).into())
}";

/// A Rust program on one line, which reads the number `n` and then runs `body`.
pub fn rust(body: &str) -> String {
    let read_n = "std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap()";
    format!("fn main() {{ let n: i64 = {read_n}; let _ = n; {body} }}\n")
}

/// Whether a program is installed. If it is not, this prints that the test is skipped. CI sets
/// `DOJANG_SKIP_NOTHING`, which makes a missing program a failure.
pub fn has(program: &str) -> bool {
    runs_if(can_start(program), &format!("{program} is not installed"))
}

/// Like [`has`], for any other condition. `reason` says what is missing.
pub fn runs_if(condition: bool, reason: &str) -> bool {
    if condition {
        return true;
    }
    assert!(!skips_nothing(), "{reason}");
    let test = thread::current().name().unwrap_or("").to_string();
    // This goes straight to stderr, since a passing test's `eprintln!` is hidden.
    let _ = writeln!(io::stderr(), "skipped {test}: {reason}");
    false
}

/// The extension of each built-in language whose compiler is installed. Kotlin counts only in CI,
/// since each of its programs takes many seconds to build.
pub fn installed_languages() -> Vec<&'static str> {
    let mut languages = vec![
        ("rustc", "rs"),
        ("gcc", "c"),
        ("g++", "cpp"),
        (PYTHON, "py"),
        ("javac", "java"),
        ("go", "go"),
    ];
    if skips_nothing() {
        languages.push(("kotlinc", "kt"));
    }
    languages.retain(|(compiler, _)| has(compiler));
    languages.into_iter().map(|(_, extension)| extension).collect()
}

fn skips_nothing() -> bool {
    env::var_os("DOJANG_SKIP_NOTHING").is_some()
}

fn can_start(program: &str) -> bool {
    let mut command = Command::new(program);
    command.arg("--version").stdout(Stdio::null()).stderr(Stdio::null());
    let Ok(mut child) = command.spawn() else { return false };
    let _ = child.kill();
    let _ = child.wait();
    true
}

/// The program that `actor.rs` is built into. On a system without `rustc`, such as Wine,
/// `DOJANG_ACTOR` names one that is already built.
pub fn built_actor() -> &'static Path {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    BUILT.get_or_init(|| match env::var_os("DOJANG_ACTOR") {
        Some(name) => folder.join(name),
        None => build_actor(folder),
    })
}

/// The program is named for the date of its source, so it is built once after each edit.
fn build_actor(folder: &Path) -> PathBuf {
    let source = Path::new(REPOSITORY).join("tests/judge/support/actor.rs");
    let modified = source.metadata().unwrap().modified().unwrap();
    let version = modified.duration_since(UNIX_EPOCH).unwrap().as_micros();
    let program = folder.join(format!("actor_{version}{EXE_SUFFIX}"));
    if program.exists() {
        return program;
    }

    // Another run of the tests may be building it too, and must never see half a program.
    let draft = folder.join(format!("actor_{}{EXE_SUFFIX}", process::id()));
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2021", "-O", "-o"]).arg(&draft).arg(source);
    succeed(&mut rustc);
    fs::rename(draft, &program).unwrap();
    program
}
