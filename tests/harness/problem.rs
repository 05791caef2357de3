//! One folder of `testdata/`: finding its cases and running them.

use std::cell::OnceCell;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;
use predicates::prelude::*;

use crate::diff::{first_difference, read_case_file};

pub struct Problem {
    pub name: String,
    root: PathBuf,
    folder: PathBuf,
    reference: OnceCell<Result<PathBuf, String>>,
}

impl Problem {
    pub fn all(root: &Path) -> Vec<Problem> {
        let folders = children(&root.join("testdata")).into_iter().filter(|path| path.is_dir());
        folders
            .map(|folder| Problem {
                name: folder.file_name().unwrap().to_string_lossy().into_owned(),
                root: root.to_path_buf(),
                folder,
                reference: OnceCell::new(),
            })
            .collect()
    }

    pub fn reason_to_skip(&self) -> Option<&'static str> {
        if !self.root.join(format!("src/bin/{}.rs", self.name)).is_file() {
            Some("it has no Rust binary")
        } else if self.setting("interactive").as_deref() == Some("true") && !self.has("interactor")
        {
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
        for answer in
            answers.iter().filter(|answer| !inputs.iter().any(|input| same_case(input, answer)))
        {
            results.push(Err(format!("{} has no .in file", answer.display())));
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

    fn needs_the_judge(&self) -> bool {
        let set = |key| self.setting(key).is_some_and(|value| value != "false");
        self.has("checker")
            || self.has("interactor")
            || ["tolerance", "ignore_case", "input_file", "output_file"].into_iter().any(set)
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
        first_difference(&answer, &run(binary, &input, timeout)?).map_or(Ok(()), Err)
    }

    fn build_reference(&self) -> Result<PathBuf, String> {
        let accepted = files_with_extension(&self.folder.join("submissions/accepted"), &["rs"]);
        let named = self.setting("reference").map(|path| self.folder.join(path));
        let source = named
            .filter(|path| has_extension(path, &["rs"]))
            .or(accepted.into_iter().next())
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

    fn has(&self, program: &str) -> bool {
        let is_source = |path: &Path| !has_extension(path, &["in", "out", "ans"]);
        children(&self.folder)
            .iter()
            .any(|path| is_source(path) && path.file_stem().unwrap() == program)
    }

    /// A value from `problem.toml`. Splitting lines is enough for the few keys that matter here.
    fn setting(&self, key: &str) -> Option<String> {
        let text = read_case_file(&self.folder.join("problem.toml")).ok()?;
        let mut pairs = text.lines().filter_map(|line| line.split('#').next()?.split_once('='));
        let (_, value) = pairs.find(|(name, _)| name.trim().eq_ignore_ascii_case(key))?;
        Some(value.trim().trim_matches(['"', '\'']).to_string())
    }
}

fn run(binary: &Path, input: &str, timeout: Duration) -> Result<String, String> {
    let run = Command::new(binary).write_stdin(input).timeout(timeout).output();
    let run = run.map_err(|error| format!("cannot run {}: {error}", binary.display()))?;
    if !predicate::eq(Some(0)).eval(&run.status.code()) {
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
    path.extension().is_some_and(|found| extensions.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}
