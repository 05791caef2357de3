//! The VS Code extension cph keeps a problem in `.cph/.NAME_HASH.prob`, which is JSON.

use std::path::{Path, PathBuf};

use crate::engine::package::settings::Compare;
use crate::engine::package::{Outline, Settings};
use crate::engine::problem::Mode;
use crate::support::disk::files;
use crate::support::error::{fault, Result};
use crate::support::formats::json::Json;
use crate::support::formats::toml::Value;
use crate::support::limits::Size;

const LARGEST_FILE: Size = Size::from_mib(64);

pub fn folder(source: &Path) -> PathBuf {
    source.with_file_name(".cph")
}

pub fn add(source: &Path, outline: &mut Outline) -> Result<()> {
    let Some(path) = &newest_problem_file(source)? else { return Ok(()) };
    let problem = super::read_json(path, LARGEST_FILE)?;

    let checker = problem.get("customCheckerPath").text().unwrap_or_default();
    if !checker.is_empty() && outline.flow.checker.is_none() {
        return Err(fault!(Unsupported, "cph's own checkers are not supported")
            .in_file(path)
            .next_step("save the cases in a folder, and give --data and --checker"));
    }
    for (index, test) in problem.get("tests").items().iter().enumerate() {
        let Some(input) = test.get("input").text() else {
            return Err(fault!(Invalid, "a test has no input").in_file(path));
        };
        // cph stores an empty text for a case that has no answer.
        let answer = test.get("output").text().filter(|answer| !answer.trim().is_empty());
        outline.cases.push(super::case_from_texts(format!("cph_{}", index + 1), input, answer)?);
    }
    outline.apply(&settings_of(&problem));
    Ok(())
}

/// The hash in a file's name is that of the path which the source had when cph saved the problem.
/// The source may have moved since, so any hash is accepted, and the newest file is taken.
fn newest_problem_file(source: &Path) -> Result<Option<PathBuf>> {
    let prefix = format!(".{}_", files::name(source));
    let mut candidates = Vec::new();
    for path in files::list(&folder(source))? {
        let stem = files::stem(&path);
        let Some(hash) = stem.strip_prefix(&prefix) else { continue };
        if files::extension(&path) == "prob" && hash.chars().all(char::is_alphanumeric) {
            candidates.push(path);
        }
    }
    Ok(candidates.into_iter().max_by_key(|path| files::modified(path)))
}

fn settings_of(problem: &Json) -> Settings {
    let mut settings = Settings {
        // A problem that was made by hand has the source's path here.
        url: problem.get("url").text().filter(|url| url.contains("://")).map(String::from),
        interactive: Some(*problem.get("interactive") == Json::Flag(true)),
        time_limit: super::time_limit_in(problem.get("timeLimit")),
        // cph ignores the spaces at both ends of a line.
        default_compare: Some(Compare::Text(Mode::Tokens)),
        ..Settings::default()
    };
    // A limit that is out of range is ignored, so the default applies.
    if let Some(mib) = problem.get("memoryLimit").number() {
        let _ = settings.set("memory_limit", &Value::Number(mib));
    }
    settings
}
