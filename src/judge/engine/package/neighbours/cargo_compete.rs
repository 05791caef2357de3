//! cargo-compete keeps a problem's test suite in `testcases/NAME.yml`, at the top of the solution's
//! Cargo package. The suite holds cases itself, and names more under `extend`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::system_tests;
use crate::engine::package::lookup::place_in;
use crate::engine::package::yaml_file::{Field, Yaml};
use crate::engine::package::Outline;
use crate::engine::problem::{Case, CaseInput, Comparison, Mode, TimeLimit, Tolerance};
use crate::support::disk::files;
use crate::support::error::{shown, Result};
use crate::support::formats::glob;

/// How many folders above the source are searched. The third one above `src/bin/a.rs` is the top of
/// its Cargo package.
const FOLDERS_ABOVE: usize = 3;

/// The folders that may hold a source file's test suite, and those that usually hold its extra
/// cases.
pub fn folders(source: &Path) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for suite in possible_suites(source) {
        // The suite `testcases/a.yml` has its extra cases in `testcases/a/in` and `testcases/a/out`.
        let suite_folder = suite.with_file_name("");
        let cases_folder = suite_folder.join(files::stem(&suite));
        folders.extend([suite_folder, cases_folder.join("in"), cases_folder.join("out")]);
    }
    folders
}

fn possible_suites(source: &Path) -> Vec<PathBuf> {
    let name = format!("{}.yml", files::stem(source));
    let above = source.ancestors().skip(1).take(FOLDERS_ABOVE);
    above.map(|folder| folder.join("testcases").join(&name)).collect()
}

pub fn add(source: &Path, outline: &mut Outline) -> Result<()> {
    let suites = possible_suites(source);
    let Some(path) = suites.iter().find(|path| path.is_file()) else { return Ok(()) };
    let yaml = Yaml::read(path)?;
    let suite = yaml.top();

    outline.flow.is_interactive = suite.text_at("type")? == Some("Interactive");
    if let Some(limit) = suite.get("timelimit") {
        outline.limits.time = TimeLimit::Stated(duration(limit)?);
    }
    if let Some(rule) = suite.get("match") {
        outline.flow.comparison = comparison(rule)?;
    }

    for (index, entry) in items_at(suite, "cases")?.into_iter().enumerate() {
        let name = match entry.text_at("name")? {
            Some(name) => name.to_string(),
            None => format!("case{}", index + 1),
        };
        let input = entry.text_at("in")?.unwrap_or_default();
        let case = super::case_from_texts(name, input, entry.text_at("out")?)?;
        add_cases(vec![case], entry, path, outline)?;
    }
    for entry in items_at(suite, "extend")? {
        let cases = match entry.text_at("type")? {
            Some("Text") => text_files(entry, path)?,
            Some("SystemTestCases") => {
                system_tests::find(path, entry.text_at("problem")?, &mut outline.warnings)?
            }
            _ => return Err(entry.invalid("must have the type Text or SystemTestCases")),
        };
        add_cases(cases, entry, path, outline)?;
    }
    Ok(())
}

/// Adds the cases of one entry of `cases` or `extend`, which may have its own `match` and
/// `timelimit`.
fn add_cases(cases: Vec<Case>, entry: Field, suite: &Path, outline: &mut Outline) -> Result<()> {
    if let (Some(limit), Some(first)) = (entry.get("timelimit"), cases.first()) {
        if Some(duration(limit)?) != outline.limits.time.known() {
            outline.warnings.push(format!(
                "{} gives {} its own timelimit, which is not applied; all cases have the suite's",
                shown(suite),
                first.name
            ));
        }
    }
    for mut case in cases {
        if let Some(rule) = entry.get("match") {
            case.comparison = Some(comparison(rule)?);
        }
        outline.cases.push(case);
    }
    Ok(())
}

/// The cases of an entry such as `{ path: ./a, in: /in/*.txt, out: /out/*.txt }`. An input and its
/// answer have the same stem.
fn text_files(entry: Field, suite: &Path) -> Result<Vec<Case>> {
    let required = |key| match entry.text_at(key)? {
        Some(text) => Ok(text),
        None => Err(entry.invalid(&format!("has a Text with no {key}"))),
    };
    let top = files::without_dots(&suite.with_file_name("").join(required("path")?));
    let answers = files_matching(&top, required("out")?);

    let mut cases = Vec::new();
    for input in files_matching(&top, required("in")?) {
        let stem = files::stem(&input);
        let answer = answers.iter().find(|answer| answer.file_stem() == input.file_stem()).cloned();
        cases.push(Case::new(format!("in/{stem}"), CaseInput::File(input), answer));
    }
    Ok(cases)
}

/// The files under `top` that match a pattern, in natural order. As in a `.gitignore`, a pattern
/// with no slash matches at any depth, and so does one that begins with `**/`.
fn files_matching(top: &Path, pattern: &str) -> Vec<PathBuf> {
    let from_top = pattern.trim_start_matches('/');
    let is_at_any_depth = !pattern.contains('/') || from_top.starts_with("**/");
    let pattern = from_top.trim_start_matches("**/");
    let depth = pattern.split('/').count();

    let mut found = Vec::new();
    for path in files::all_under(top) {
        let place = place_in(top, &path);
        let parts: Vec<&str> = place.split('/').collect();
        let Some(extra_depth) = parts.len().checked_sub(depth) else { continue };
        let has_right_depth = is_at_any_depth || extra_depth == 0;
        if has_right_depth && glob::covers(pattern, &parts[extra_depth..].join("/")) {
            found.push(path);
        }
    }
    found
        .sort_by(|a, b| files::natural_order(files::stem(a).as_bytes(), files::stem(b).as_bytes()));
    found
}

/// An absent list is empty.
fn items_at<'a>(parent: Field<'a>, key: &str) -> Result<Vec<Field<'a>>> {
    match parent.get(key) {
        Some(list) => list.items(),
        None => Ok(Vec::new()),
    }
}

/// Reads `2s`, or `2s 500ms`.
fn duration(field: Field) -> Result<Duration> {
    let total: Option<Duration> = field.words()?.iter().map(|word| duration_of(word)).sum();
    match total {
        Some(total) if !total.is_zero() => Ok(total),
        _ => Err(field.invalid("must be like 2s or 2s 500ms")),
    }
}

fn duration_of(word: &str) -> Option<Duration> {
    let (digits, unit) = word.split_at(word.find(char::is_alphabetic)?);
    let number = u64::from(digits.parse::<u16>().ok()?);
    match unit {
        "ms" => Some(Duration::from_millis(number)),
        "s" => Some(Duration::from_secs(number)),
        "m" => Some(Duration::from_secs(60 * number)),
        _ => None,
    }
}

/// Reads the value of `match`.
fn comparison(field: Field) -> Result<Comparison> {
    if let Some(float) = field.get("Float") {
        let error_at = |key| match float.get(key) {
            Some(error) => error.non_negative_number(),
            None => Ok(0.0),
        };
        let absolute = error_at("absolute_error")?;
        let relative = error_at("relative_error")?;
        let tolerance = Some(Tolerance { absolute, relative });
        return Ok(Comparison { tolerance, ..Comparison::by(Mode::Tokens) });
    }
    match field.text().unwrap_or_default() {
        "Exact" => Ok(Comparison::by(Mode::Exact)),
        "Lines" => Ok(Comparison::by(Mode::Lines)),
        "SplitWhitespace" => Ok(Comparison::by(Mode::Tokens)),
        _ => Err(field.invalid(
            "must be Exact, Lines, SplitWhitespace or Float; a shell's checker is not supported",
        )),
    }
}
