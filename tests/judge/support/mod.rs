//! A scratch folder to run the judge in, and ways to read what it said.

mod background;
mod json;

use std::env::consts::EXE_SUFFIX;
use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::OnceLock;
use std::time::{Duration, SystemTime};
use std::{env, fs, io};

pub use background::{eventually, Background};
pub use json::{Json, JsonValue};

pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// Reads a number, and prints twice that.
pub const DOUBLER: &str = "println!(\"{}\", 2 * n)";

/// Outside the repository, where the judge would find the real workspace.
pub struct Sandbox {
    base: PathBuf,
    /// Beside the built actor, since a hard link cannot cross file systems.
    actors: PathBuf,
}

pub struct Said {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Sandbox {
        static MADE: AtomicUsize = AtomicUsize::new(0);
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

    /// With the one case `cases/1`.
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

    /// Writes a file, and dates it after all that came before, however coarse the clock.
    pub fn save_later(&self, name: &str, contents: impl AsRef<[u8]>) -> &Sandbox {
        static SAVES: AtomicUsize = AtomicUsize::new(1);
        let time = SystemTime::now() + Duration::from_secs(2 * SAVES.fetch_add(1, SeqCst) as u64);
        let file = fs::File::options().write(true).open(self.write(name, contents).path(name));
        file.unwrap().set_modified(time).unwrap();
        self
    }

    /// Writes `stem.in`, and its answer with that extension.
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

    /// The sorted names in a folder.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The path of a program that takes these steps, which are set apart by `; `. See `actor.rs`.
    pub fn actor(&self, role: &str, steps: &str) -> String {
        let program = self.actors.join(format!("{role}{EXE_SUFFIX}"));
        if !program.exists() {
            fs::hard_link(built_actor(), &program).unwrap();
        }
        fs::write(program.with_extension("script"), steps.replace("; ", "\n")).unwrap();
        program.into_os_string().into_string().unwrap()
    }

    /// `line` is split at spaces, and the words of `more` are taken whole.
    pub fn command(&self, line: &str, more: &[&str]) -> Command {
        let mut command = Command::new(with_drive(env!("CARGO_BIN_EXE_dojang")));
        command.current_dir(self.path("")).args(line.split_whitespace()).args(more);
        command
            .env_remove("RUST_BACKTRACE")
            .env("DOJANG_CACHE", self.base.join("cache"))
            .envs(["TMPDIR", "TMP"].map(|name| (name, self.temporary())));
        command
    }

    pub fn dojang(&self, line: &str) -> Said {
        self.finish(self.command(line, &[]), "")
    }

    /// Judges an actor on `cases/`.
    pub fn judge(&self, steps: &str, options: &[&str]) -> Said {
        self.finish(self.judge_command(steps, options), "")
    }

    pub fn judge_command(&self, steps: &str, options: &[&str]) -> Command {
        let mut command = self.command(
            "test --data cases --command",
            &[&format!("\"{}\"", self.actor("solution", steps))],
        );
        command.args(options);
        command
    }

    /// Runs to the end, and checks what must hold of every run.
    pub fn finish(&self, command: Command, stdin: &str) -> Said {
        let run = assert_cmd::Command::from_std(command)
            .write_stdin(stdin)
            .timeout(Duration::from_secs(300))
            .output()
            .unwrap();
        let [stdout, stderr] =
            [run.stdout, run.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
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
        let _ = [&self.base, &self.actors].map(fs::remove_dir_all);
    }
}

impl Said {
    /// Each line that starts with a verdict and a case's name, as `WA name`.
    pub fn cases(&self) -> Vec<String> {
        let rows = self.stdout.lines().filter(|line| {
            line.starts_with("  ") && line.contains(" ms ") && line.contains(" MiB")
        });
        rows.map(|line| line.split_whitespace().take(2).collect::<Vec<_>>().join(" ")).collect()
    }

    /// Checks the verdict on the last line, and the exit status that goes with it.
    #[track_caller]
    pub fn is(&self, verdict: &str) -> &Said {
        let found = self
            .stdout
            .lines()
            .rev()
            .find(|line| line.starts_with(|c: char| c.is_ascii_uppercase()));
        assert_eq!(
            found.and_then(|line| line.split(' ').next()),
            Some(verdict),
            "\n{}{}",
            self.stdout,
            self.stderr
        );
        self.exits(match verdict {
            "AC" => 0,
            "JE" | "RAN" => 2,
            _ => 1,
        })
    }

    #[track_caller]
    pub fn exits(&self, status: i32) -> &Said {
        assert_eq!(self.status, status, "\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Said {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no {text:?} in\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn never_says(&self, text: &str) -> &Said {
        assert!(
            !self.stdout.contains(text) && !self.stderr.contains(text),
            "{text:?} in\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    /// Every value of a field in the JSON on stdout, as it is written but without quotes.
    pub fn fields(&self, name: &str) -> Vec<&str> {
        Json::parse(&self.stdout).find_all(name).into_iter().map(Json::unquoted).collect()
    }
}

/// A Rust program that reads the number `n`, and then does this.
pub fn rust(body: &str) -> String {
    format!("fn main() {{ let n: i64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap(); let _ = n; {body} }}\n")
}

/// Whether a program is installed. If not, the test says that it is skipped, which CI forbids.
pub fn has(program: &str) -> bool {
    let is_there = Command::new(program)
        .arg("--version")
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .map(|mut child| {
            let _ = (child.kill(), child.wait());
        });
    if is_there.is_err() {
        assert!(env::var_os("DOJANG_SKIP_NOTHING").is_none(), "{program} is not installed");
        let test = std::thread::current().name().unwrap_or("").to_string();
        // Straight to stderr, since a passing test's `eprintln!` is hidden.
        let _ = writeln!(io::stderr(), "skipped {test}: {program} is not installed");
    }
    is_there.is_ok()
}

/// Cargo's paths have none when the tests are built on Linux for Wine.
fn with_drive(path: &str) -> PathBuf {
    env::current_dir().unwrap().join(path)
}

/// `DOJANG_ACTOR` names one that is already built, for a system without `rustc`, such as Wine.
fn built_actor() -> &'static Path {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    BUILT.get_or_init(|| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
        if let Some(name) = env::var_os("DOJANG_ACTOR") {
            return folder.join(name);
        }
        let source = Path::new(REPOSITORY).join("tests/judge/support/actor.rs");
        let version = source
            .metadata()
            .unwrap()
            .modified()
            .unwrap()
            .duration_since(std::time::UNIX_EPOCH)
            .unwrap();
        let [program, draft] = [version.as_micros(), process::id().into()]
            .map(|id| folder.join(format!("actor_{id}{EXE_SUFFIX}")));
        if !program.exists() {
            assert!(Command::new("rustc")
                .args(["--edition", "2021", "-O", "-o"])
                .arg(&draft)
                .arg(source)
                .status()
                .unwrap()
                .success());
            fs::rename(draft, &program).unwrap();
        }
        program
    })
}
