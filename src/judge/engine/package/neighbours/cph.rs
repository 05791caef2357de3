//! The VS Code extension cph keeps a problem in `.cph/.NAME_HASH.prob`.

use std::path::{Path, PathBuf};

use crate::engine::package::{Outline, Settings};
use crate::support::disk::{files, text};
use crate::support::error::{fault, shown, Result};
use crate::support::formats::json::Json;
use crate::support::formats::toml::Value;
use crate::support::limits::Size;

pub fn add(source: &Path, outline: &mut Outline) -> Result<()> {
    // The hash is that of the path which the file had then, so only the name can be trusted.
    let is_for_source = |path: &PathBuf| {
        let rest =
            files::stem(path).strip_prefix(&format!(".{}_", files::name(source))).map(String::from);
        files::extension(path) == "prob"
            && rest.is_some_and(|hash| hash.chars().all(char::is_alphanumeric))
    };
    let paths = files::list(&source.with_file_name(".cph"))?;
    let Some(path) = paths.into_iter().filter(is_for_source).max_by_key(|it| files::modified(it))
    else {
        return Ok(());
    };
    let mistake = |what: String| fault!("{}: {what}", shown(&path));
    let problem = Json::parse(&text::read_small(&path, Size::from_mib(64))?).map_err(mistake)?;
    if problem.get("customCheckerPath").text().is_some_and(|it| !it.is_empty())
        && outline.checker.is_none()
    {
        return Err(mistake("cph's own checkers are not supported; save the cases in a folder, and give --data and --checker".into()));
    }
    for (number, test) in (1..).zip(problem.get("tests").items()) {
        let input =
            test.get("input").text().ok_or_else(|| mistake("a test has no input".into()))?;
        let answer = test.get("output").text().filter(|text| !text.trim().is_empty());
        outline.cases.push(super::inline(format!("cph_{number}"), input, answer)?);
    }
    let mut settings = Settings {
        url: problem.get("url").text().filter(|it| it.contains("://")).map(String::from),
        ..Settings::default()
    };
    settings.interactive = Some(*problem.get("interactive") == Json::Flag(true));
    let limit = |field, unit| Value::Number(problem.get(field).number().unwrap_or(0.0) / unit);
    // cph ignores the spaces at both ends of a line. A limit that makes no sense is left out.
    for (key, value) in [
        ("time_limit", limit("timeLimit", 1e3)),
        ("memory_limit", limit("memoryLimit", 1.0)),
        ("default_compare", Value::Text("tokens".into())),
    ] {
        let _ = settings.set(key, &value);
    }
    outline.apply(&settings);
    Ok(())
}
