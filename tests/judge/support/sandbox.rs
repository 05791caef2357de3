//! A scratch folder to run the judge in.

use std::env::consts::EXE_SUFFIX;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::{Duration, SystemTime};
use std::{env, fs};

use super::programs::{built_actor, rust, DOUBLER};
use super::{eventually, Said};

/// This limit only ends a run that hangs.
const LONGEST_RUN: Duration = Duration::from_secs(300);

/// A folder that is removed when the test ends. It lies outside the repository, because inside the
/// repository the judge would find the real workspace.
///
/// The judge runs in `work/`, and every name that a method takes is relative to that folder. So a
/// test finds the judge's cache at `../cache`, and its temporary files at `../temporary`.
pub struct Sandbox {
    /// The folder that holds `work/`, `cache/` and `temporary/`.
    base: PathBuf,
    /// The folder of hard links to the built actor. They must be on the actor's own file system.
    actors: PathBuf,
}

impl Sandbox {
    pub fn new() -> Sandbox {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let name = format!("judge-test-{}-{}", process::id(), MADE.fetch_add(1, SeqCst));
        let sandbox = Sandbox {
            base: env::temp_dir().join(&name),
            actors: with_drive(env!("CARGO_TARGET_TMPDIR")).join(name),
        };
        for folder in [sandbox.path(""), sandbox.temporary(), sandbox.actors.clone()] {
            fs::create_dir_all(folder).unwrap();
        }
        sandbox
    }

    /// A workspace as `init` makes it, which borrows the track's problems.
    pub fn with_workspace() -> Sandbox {
        let sandbox = Sandbox::new();
        sandbox.dojang("init").exits(0);
        sandbox
    }

    /// A folder that holds one case, `cases/1`.
    pub fn with_case(input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) -> Sandbox {
        let sandbox = Sandbox::new();
        sandbox.write("cases/1.in", input).write("cases/1.out", answer);
        sandbox
    }

    /// A workspace whose problem `twice` has one case and a right solution.
    pub fn with_problem() -> Sandbox {
        let sandbox = Sandbox::new();
        sandbox
            .write("testdata/twice/sample_1.in", "21\n")
            .write("testdata/twice/sample_1.out", "42\n");
        sandbox.write("src/bin/twice.rs", rust(DOUBLER));
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.base.join("work").join(name)
    }

    /// Where the judge keeps its temporary files.
    pub fn temporary(&self) -> PathBuf {
        self.base.join("temporary")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Sandbox {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// Writes an executable shell script.
    #[cfg(unix)]
    pub fn write_script(&self, name: &str, body: &str) {
        use std::os::unix::fs::PermissionsExt;
        self.write(name, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// Writes a file that is dated later than every file before it. File dates are coarse, so this
    /// first waits until the file system's clock has moved on.
    pub fn save_later(&self, name: &str, contents: impl AsRef<[u8]>) -> &Sandbox {
        let date_now = || {
            let clock = self.base.join("clock");
            fs::write(&clock, "tick").unwrap();
            clock.metadata().unwrap().modified().unwrap()
        };
        let earlier = date_now();
        assert!(eventually(|| date_now() > earlier), "the clock that dates files stands still");
        self.write(name, contents)
    }

    /// Replaces a text in a file, and puts the file's date back.
    pub fn edit_unseen(&self, name: &str, old: &str, new: &str) {
        let date = self.date(name);
        self.write(name, self.read(name).replace(old, new)).set_date(name, date);
    }

    pub fn date(&self, name: &str) -> SystemTime {
        self.path(name).metadata().unwrap().modified().unwrap()
    }

    pub fn set_date(&self, name: &str, date: SystemTime) {
        let file = fs::File::options().write(true).open(self.path(name)).unwrap();
        file.set_modified(date).unwrap();
    }

    #[track_caller]
    pub fn remove(&self, file: &str) {
        fs::remove_file(self.path(file)).unwrap();
    }

    /// Writes a case: the input to `stem.in`, and the answer to `stem.extension`.
    pub fn case(&self, stem: &str, extension: &str, input: i64, answer: impl Display) -> &Sandbox {
        self.write(&format!("{stem}.in"), format!("{input}\n"));
        self.write(&format!("{stem}.{extension}"), format!("{answer}\n"))
    }

    /// Copies all that a folder holds into the folder `name`.
    pub fn copy_from(&self, folder: &Path, name: &str) -> &Sandbox {
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            let copy = Path::new(name).join(entry.file_name());
            if entry.path().is_dir() {
                self.copy_from(&entry.path(), copy.to_str().unwrap());
            } else {
                self.write(copy.to_str().unwrap(), fs::read(entry.path()).unwrap());
            }
        }
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The sorted names in a folder. A folder that is not there has none.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let Ok(entries) = fs::read_dir(self.path(folder)) else { return Vec::new() };
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The path of a program that takes these steps, which are separated by `; `. See `actor.rs`.
    pub fn actor(&self, role: &str, steps: &str) -> String {
        let program = self.actors.join(format!("{role}{EXE_SUFFIX}"));
        if !program.exists() {
            fs::hard_link(built_actor(), &program).unwrap();
        }
        fs::write(program.with_extension("script"), steps.replace("; ", "\n")).unwrap();
        program.into_os_string().into_string().unwrap()
    }

    /// The judge, with its arguments: `line` is split at spaces, and each of `more` is taken whole.
    pub fn command(&self, line: &str, more: &[&str]) -> Command {
        let mut command = Command::new(with_drive(env!("CARGO_BIN_EXE_dojang")));
        command.current_dir(self.path("")).args(line.split_whitespace()).args(more);
        command
            .env_remove("RUST_BACKTRACE")
            .env("DOJANG_CACHE", self.base.join("cache"))
            .env("XDG_STATE_HOME", self.base.join("state"))
            .env("TMPDIR", self.temporary())
            .env("TMP", self.temporary());
        command
    }

    /// Runs `dojang` to its end, with the arguments in `line` and an empty stdin.
    pub fn dojang(&self, line: &str) -> Said {
        self.dojang_with(line, &[])
    }

    /// Like [`Sandbox::dojang`], with more arguments. Each of those may hold spaces.
    pub fn dojang_with(&self, line: &str, more: &[&str]) -> Said {
        self.finish(self.command(line, more), "")
    }

    /// Like [`Sandbox::dojang`]. The solution is an actor with these steps.
    pub fn dojang_on_actor(&self, line: &str, steps: &str) -> Said {
        self.finish(self.with_actor(line, steps), "")
    }

    /// Runs `dojang test` on the cases in `cases/`, with this source file as the solution.
    pub fn judge_file(&self, source: &str) -> Said {
        self.dojang_with("test --data cases --solution", &[source])
    }

    /// Runs `dojang test` on the cases in `cases/`. The solution is an actor with these steps.
    pub fn judge(&self, steps: &str, options: &[&str]) -> Said {
        self.finish(self.judge_command(steps, options), "")
    }

    /// The command that [`Sandbox::judge`] runs.
    pub fn judge_command(&self, steps: &str, options: &[&str]) -> Command {
        let mut command = self.with_actor("test --data cases", steps);
        command.args(options);
        command
    }

    /// The judge with the arguments in `line`, on a solution that takes these steps.
    pub fn with_actor(&self, line: &str, steps: &str) -> Command {
        let quoted_actor = format!("\"{}\"", self.actor("solution", steps));
        self.command(line, &["--command", &quoted_actor])
    }

    /// Runs the judge to its end. Every run must exit with 0, 1 or 2, and leave no temporary file.
    pub fn finish(&self, command: Command, stdin: &str) -> Said {
        let run = assert_cmd::Command::from_std(command)
            .write_stdin(stdin)
            .timeout(LONGEST_RUN)
            .output()
            .unwrap();
        let stdout = String::from_utf8(run.stdout).unwrap();
        let stderr = String::from_utf8(run.stderr).unwrap();
        assert!(matches!(run.status.code(), Some(0..=2)), "{}\n{stdout}{stderr}", run.status);
        self.assert_no_temporary_files();
        Said { status: run.status.code().unwrap(), stdout, stderr }
    }

    pub fn assert_no_temporary_files(&self) {
        let left: Vec<_> = fs::read_dir(self.temporary()).unwrap().collect();
        assert!(left.is_empty(), "{left:?}");
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.base);
        let _ = fs::remove_dir_all(&self.actors);
    }
}

/// Makes a path absolute. Cargo's paths have no drive when the tests are built on Linux for Wine.
fn with_drive(path: &str) -> PathBuf {
    env::current_dir().unwrap().join(path)
}
