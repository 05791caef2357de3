//! Finds the cases that other tools keep beside a source file, so that `dojang test a.cpp` works
//! with no setup. The tools include cph, cargo-compete, atcoder-tools, CompetiTest and cf-tool.

mod atcoder_tools;
mod cargo_compete;
mod cph;
mod owners;
mod system_tests;

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{bare, settings, Outline};
use crate::engine::problem::{Case, CaseInput};
use crate::support::disk::{cache, files, text};
use crate::support::error::{fault, shown, Result};
use crate::support::formats::json::Json;
use crate::support::formats::toml::Value;
use crate::support::limits::Size;
use owners::Owners;

/// The folders of online-judge-tools and atcoder-cli.
const TEST_FOLDERS: [&str; 2] = ["test", "tests"];

/// Adds the cases of a source file. Cases that are named after the file are preferred. The other
/// cases in its folder are used only if there are none of those.
pub fn add(source: &Path, extensions: &[&str], outline: &mut Outline) -> Result<()> {
    let paths = files::list(&source.with_file_name(""))?;
    let first_new = outline.cases.len();

    cph::add(source, outline)?;
    cargo_compete::add(source, outline)?;
    outline.cases.extend(cases_named_after(source, &paths));
    if outline.cases.len() == first_new {
        add_cases_of_the_folder(source, &paths, extensions, outline)?;
    }
    for case in &mut outline.cases[first_new..] {
        case.is_sample = !case.name.starts_with(system_tests::NAME_PREFIX);
    }
    warn_of_unread_files(source, &paths, outline);
    Ok(())
}

/// The folders in which the cases of a lone source file may lie. They need not exist.
pub fn folders_beside(source: &Path) -> Vec<PathBuf> {
    let mut folders = vec![source.with_file_name(""), cph::folder(source)];
    folders.extend(TEST_FOLDERS.iter().map(|name| source.with_file_name(name)));
    folders.extend(cargo_compete::folders(source));
    folders
}

/// For `a.cpp`: CompetiTest's `a_input0.txt`, and CP Editor's `a_1.in`.
fn cases_named_after(source: &Path, paths: &[PathBuf]) -> Vec<Case> {
    let stem = files::stem(source);
    let pattern = |rest: &str| format!("{stem}_{rest}");
    let mut cases = numbered_cases(paths, &pattern("input#.txt"), &pattern("output#.txt"));

    // Where there are `.ans` files, an `.out` file is what some solution printed.
    let with_ans = numbered_cases(paths, &pattern("#.in"), &pattern("#.ans"));
    if with_ans.iter().any(|case| case.answer.is_some()) {
        cases.extend(with_ans);
    } else {
        cases.extend(numbered_cases(paths, &pattern("#.in"), &pattern("#.out")));
    }
    cases
}

/// The cases of tools that give each problem a folder, and plain `.in` files.
fn add_cases_of_the_folder(
    source: &Path,
    paths: &[PathBuf],
    extensions: &[&str],
    outline: &mut Outline,
) -> Result<()> {
    // cf-tool's cases.
    outline.cases.extend(numbered_cases(paths, "in#.txt", "ans#.txt"));
    atcoder_tools::add(paths, outline)?;

    let owners = Owners::among(paths, source, extensions);
    for name in TEST_FOLDERS {
        let Some(folder) = files::named(paths, name) else { continue };
        let inside = files::list(folder).unwrap_or_default();
        let mut cases = bare::cases_among(&inside, &format!("{name}/"))?;
        // Such a folder usually serves one problem, and its `random-1.in` is not a case of the
        // generator `random.py`. It is taken to be shared only if it names this solution too.
        if cases.iter().any(|case| owners.is_for_this_solution(case)) {
            cases.retain(|case| !owners.is_for_another_solution(case));
        }
        outline.cases.extend(cases);
    }
    let no_prefix = "";
    let mut cases = bare::cases_among(paths, no_prefix)?;
    cases.retain(|case| !owners.is_for_another_solution(case));
    outline.cases.extend(cases);
    Ok(())
}

/// Some editors keep all of a file's cases in one file, in a format of their own.
fn warn_of_unread_files(source: &Path, paths: &[PathBuf], outline: &mut Outline) {
    let stem = files::stem(source);
    let name = files::name(source);
    for (file_name, tool) in [
        (format!("{stem}.testcases"), "CompetiTest"),
        (format!("{name}:tests"), "FastOlympicCoding"),
        (format!("{name}__tests"), "FastOlympicCoding"),
    ] {
        if let Some(path) = files::named(paths, &file_name) {
            outline.warnings.push(format!(
                "{} holds cases of {tool}, which are not read; save each as {stem}_1.in and \
                 {stem}_1.out, and so on",
                shown(path)
            ));
        }
    }
}

/// The cases whose files fit two patterns, in any letter case. The last `#` in a pattern stands for
/// the case's number: `in#.txt` and `ans#.txt` pair `in3.txt` with `ans3.txt`.
fn numbered_cases(paths: &[PathBuf], input_pattern: &str, answer_pattern: &str) -> Vec<Case> {
    let input_pattern = input_pattern.to_lowercase();
    let (answer_start, answer_end) = answer_pattern.rsplit_once('#').unwrap_or_default();
    let mut cases = Vec::new();
    for path in paths {
        let name = files::name(path).to_lowercase();
        let Some(number) = number_in(&name, &input_pattern) else { continue };
        let answer = files::named(paths, &format!("{answer_start}{number}{answer_end}"));
        cases.push(Case::new(files::stem(path), CaseInput::File(path.clone()), answer.cloned()));
    }
    cases
}

/// The digits of a file's name that stand where the pattern has its `#`.
fn number_in<'a>(name: &'a str, pattern: &str) -> Option<&'a str> {
    let (start, end) = pattern.rsplit_once('#')?;
    let digits = name.strip_prefix(start)?.strip_suffix(end)?;
    digits.parse::<u32>().ok()?;
    Some(digits)
}

/// A case whose texts stand inside another file. They are written to the cache, as files.
fn case_from_texts(name: String, input: &str, answer: Option<&str>) -> Result<Case> {
    let mut case = Case::new(name, CaseInput::File(cache::keep_text(input.as_bytes())?), None);
    if let Some(answer) = answer {
        case.answer = Some(cache::keep_text(answer.as_bytes())?);
    }
    Ok(case)
}

fn read_json(path: &Path, largest: Size) -> Result<Json> {
    let text = text::read_small(path, largest)?;
    Json::parse(&text).map_err(|cause| fault!(Invalid, "{cause}").in_file(path))
}

/// `None` unless the value is a number of milliseconds within range. The default then applies.
fn time_limit_in(milliseconds: &Json) -> Option<Duration> {
    settings::time_limit(&Value::Number(milliseconds.number()? / 1000.0)).ok()
}
