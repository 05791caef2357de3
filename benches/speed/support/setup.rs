//! Makes the folders, the cases and the programs that the benchmarks run.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A body for [`build_c`] that prints twice the number in its input.
pub const DOUBLER: &str = r#"long n; scanf("%ld", &n); printf("%ld\n", 2 * n);"#;

const C_HEADERS: &str = "\
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
";

/// A scratch folder of that name. Whatever an earlier run left in it is removed.
pub fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Writes a file, makes its folder if need be, and returns its path.
pub fn write(path: PathBuf, contents: impl AsRef<[u8]>) -> PathBuf {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, contents).unwrap();
    path
}

/// Writes `count` cases for [`DOUBLER`] into `cases/`. The input of each case is its number.
pub fn write_tiny_cases(folder: &Path, count: usize) {
    for number in 0..count {
        write(folder.join(format!("cases/{number}.in")), format!("{number}\n"));
        write(folder.join(format!("cases/{number}.out")), format!("{}\n", 2 * number));
    }
}

/// Builds a C program whose `main` has this body, and returns the path of the binary.
pub fn build_c(folder: &Path, name: &str, body: &str) -> PathBuf {
    let code = format!("{C_HEADERS}int main(int argc, char **argv) {{ {body} }}");
    let source = write(folder.join(format!("{name}.c")), code);
    let binary = folder.join(name);
    succeed(Command::new("gcc").args(["-O2", "-w", "-o"]).arg(&binary).arg(source));
    binary
}

/// A command that runs the judge in `folder` and discards its report. `line` is split at spaces.
pub fn dojang(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dojang"));
    command.current_dir(folder).env("DOJANG_CACHE", folder.join("cache"));
    command.args(line.split(' ')).stdout(Stdio::null());
    command
}

/// Runs a command, and panics unless it succeeds.
pub fn succeed(command: &mut Command) {
    let status = command.status().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(status.success(), "{command:?}: {status}");
}

/// Like [`succeed`], with a file on stdin. The output is discarded.
pub fn succeed_on(command: &mut Command, input: &Path) {
    succeed(command.stdin(File::open(input).unwrap()).stdout(Stdio::null()));
}

/// The path that a program prints.
pub fn printed_path(program: &str, arguments: &[&str]) -> PathBuf {
    let output = Command::new(program).args(arguments).output().unwrap();
    PathBuf::from(String::from_utf8(output.stdout).unwrap().trim())
}

/// `python3` may be a slow script that starts the interpreter, which would flatter the judge.
pub fn real_python() -> PathBuf {
    printed_path("python3", &["-c", "import sys; print(sys.executable)"])
}
