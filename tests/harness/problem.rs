//! One folder of `testdata/`: finding its cases and running them.

use std::cell::OnceCell;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;

use crate::diff::{first_difference, read_case_file};

pub struct Problem {
    pub name: String,
    root: PathBuf,
    folder: PathBuf,
    /// The binary that gives the answer for a case with no `.out` file. It is built on first use.
    reference: OnceCell<Result<PathBuf, String>>,
}

impl Problem {
    pub fn all(root: &Path) -> Vec<Problem> {
        let mut problems = Vec::new();
        for folder in children(&root.join("testdata")) {
            if folder.is_dir() {
                let name = folder.file_name().unwrap().to_string_lossy().into_owned();
                let root = root.to_path_buf();
                problems.push(Problem { name, root, folder, reference: OnceCell::new() });
            }
        }
        problems
    }

    pub fn reason_to_skip(&self) -> Option<&'static str> {
        let source = self.root.join(format!("src/bin/{}.rs", self.name));
        let is_interactive = self.setting("interactive").as_deref() == Some("true");
        if !source.is_file() {
            Some("it has no Rust binary")
        } else if is_interactive && !self.has("interactor") {
            Some("it is interactive and has no interactor")
        } else {
            None
        }
    }

    /// One result for each case, and one for each fault in the folder.
    pub fn check(&self, binaries: &Path, timeout: Duration) -> Vec<Result<(), String>> {
        let binary = binaries.join(format!("{}{EXE_SUFFIX}", self.name));
        let inputs = files_with_extension(&self.folder, &["in"]);
        let answers = files_with_extension(&self.folder, &["out", "ans"]);
        let same_case = |a: &Path, b: &Path| self.case_name(a) == self.case_name(b);

        let mut results = Vec::new();
        if inputs.is_empty() {
            results.push(Err(format!(
                "it has no cases yet; add one with `cargo judge add {}`",
                self.name
            )));
        }
        for answer in &answers {
            let has_input = inputs.iter().any(|input| same_case(input, answer));
            if !has_input {
                results.push(Err(format!("{} has no .in file", answer.display())));
            }
        }
        for input in &inputs {
            let result = if self.needs_the_judge() {
                self.ask_the_judge(&binary, input, timeout)
            } else {
                let answer = answers.iter().find(|answer| same_case(input, answer));
                self.diff(&binary, input, answer, timeout)
            };
            results.push(result.map_err(|why| format!("case {}: {why}", self.case_name(input))));
        }
        results
    }

    /// Whether a plain diff cannot decide this problem's cases.
    fn needs_the_judge(&self) -> bool {
        let is_set = |key| self.setting(key).is_some_and(|value| value != "false");
        self.has("checker")
            || self.has("interactor")
            || ["tolerance", "ignore_case", "input_file", "output_file"].into_iter().any(is_set)
            || self.setting("compare").is_some_and(|mode| mode != "lines")
    }

    fn ask_the_judge(&self, binary: &Path, input: &Path, timeout: Duration) -> Result<(), String> {
        let mut judge = Command::new(env!("CARGO_BIN_EXE_dojang"));
        judge.current_dir(&self.root).env("DOJANG_CACHE", scratch().join("cache"));
        judge.args(["test", &self.name, "--case", &self.case_name(input)]);
        judge.args(["--time-limit", &timeout.as_secs_f64().to_string()]);
        let run = judge.args(["--command", &format!("\"{}\"", binary.display())]).output().unwrap();
        let report = String::from_utf8_lossy(&run.stdout) + String::from_utf8_lossy(&run.stderr);
        if run.status.success() {
            Ok(())
        } else {
            Err(format!("the judge says:\n{report}"))
        }
    }

    fn diff(
        &self,
        binary: &Path,
        input: &Path,
        answer: Option<&PathBuf>,
        timeout: Duration,
    ) -> Result<(), String> {
        let input = read_case_file(input)?;
        let answer = match answer {
            Some(path) => read_case_file(path)?,
            None => {
                let reference = self.reference.get_or_init(|| self.build_reference()).clone()?;
                run(&reference, &input, timeout).map_err(|why| format!("the reference {why}"))?
            }
        };
        let output = run(binary, &input, timeout)?;
        match first_difference(&answer, &output) {
            Some(difference) => Err(difference),
            None => Ok(()),
        }
    }

    /// The reference in `problem.toml` if it is in Rust, or else the first accepted Rust
    /// submission.
    fn reference_source(&self) -> Option<PathBuf> {
        if let Some(name) = self.setting("reference") {
            let path = self.folder.join(name);
            if has_extension(&path, &["rs"]) {
                return Some(path);
            }
        }
        let accepted = files_with_extension(&self.folder.join("submissions/accepted"), &["rs"]);
        accepted.into_iter().next()
    }

    fn build_reference(&self) -> Result<PathBuf, String> {
        let source = self
            .reference_source()
            .ok_or("it has no .out file, and there is no Rust reference to compare with")?;
        let binary = scratch().join(format!("{}_reference{EXE_SUFFIX}", self.name));
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", "2021", "-O", "--crate-name", "reference", "-o"]);
        rustc.arg(&binary).arg(source).ok().map_err(|error| format!("the reference: {error}"))?;
        Ok(binary)
    }

    fn case_name(&self, file: &Path) -> String {
        let name = file.strip_prefix(&self.folder).unwrap().with_extension("");
        name.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
    }

    /// Whether the folder has a program of this name, such as `checker`, in any language.
    fn has(&self, program: &str) -> bool {
        let is_source = |path: &Path| !has_extension(path, &["in", "out", "ans"]);
        children(&self.folder)
            .iter()
            .any(|path| is_source(path) && path.file_stem().unwrap() == program)
    }

    /// A value from `problem.toml`. Splitting lines is enough for the few keys that matter here.
    fn setting(&self, key: &str) -> Option<String> {
        let text = read_case_file(&self.folder.join("problem.toml")).ok()?;
        for line in text.lines() {
            let without_comment = line.split('#').next()?;
            let Some((name, value)) = without_comment.split_once('=') else { continue };
            if name.trim().eq_ignore_ascii_case(key) {
                return Some(value.trim().trim_matches(['"', '\'']).to_string());
            }
        }
        None
    }
}

fn run(binary: &Path, input: &str, timeout: Duration) -> Result<String, String> {
    let run = Command::new(binary).write_stdin(input).timeout(timeout).output();
    let run = run.map_err(|error| format!("cannot run {}: {error}", binary.display()))?;
    if !run.status.success() {
        let stderr = String::from_utf8_lossy(&run.stderr);
        return Err(format!("failed, or ran past {timeout:?} ({}): {}", run.status, stderr.trim()));
    }
    Ok(String::from_utf8_lossy(&run.stdout).into_owned())
}

pub fn scratch() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
}

fn files_with_extension(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in children(folder) {
        if path.is_dir() && !path.ends_with("submissions") {
            files.extend(files_with_extension(&path, extensions));
        } else if has_extension(&path, extensions) {
            files.push(path);
        }
    }
    files
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let Some(found) = path.extension() else { return false };
    extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted))
}

/// The sorted paths in a folder. A folder that does not exist has none.
fn children(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}
