//! The cases that a cargo-compete suite calls `SystemTestCases`: a contest's full data.
//!
//! cargo-compete downloads them into its cache, under the problem's address. For
//! `https://atcoder.jp/contests/abc1/tasks/abc1_a`, the inputs are in
//! `~/.cache/cargo-compete/system-test-cases/atcoder.jp/contests/abc1/tasks/abc1_a/in/`.

use std::env;
use std::path::{Path, PathBuf};

use crate::engine::problem::{Case, CaseInput};
use crate::support::disk::{files, text};
use crate::support::error::{shown, Result};
use crate::support::formats::url;

/// How the name of each such case begins.
pub const NAME_PREFIX: &str = "system/";

/// The downloaded cases of the suite at `suite`. `address` is the problem's URL, if the suite gives
/// it. If no case is found, a warning is added.
pub fn find(suite: &Path, address: Option<&str>, warnings: &mut Vec<String>) -> Result<Vec<Case>> {
    let address = address.map(String::from).or_else(|| address_in_manifest(suite));
    let cases = match address.as_deref().and_then(download_folder) {
        Some(folder) => cases_in(&folder)?,
        None => Vec::new(),
    };
    if cases.is_empty() {
        warnings.push(format!(
            "the SystemTestCases of {} were not found, so they are not judged; \
             `cargo compete test` downloads them",
            shown(suite)
        ));
    }
    Ok(cases)
}

fn cases_in(folder: &Path) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for input in files::list(&folder.join("in"))? {
        if files::extension(&input) != "txt" {
            continue;
        }
        let name = format!("{NAME_PREFIX}{}", files::stem(&input));
        let answer = folder.join("out").join(files::name(&input));
        let answer = if answer.is_file() { Some(answer) } else { None };
        cases.push(Case::new(name, CaseInput::File(input), answer));
    }
    Ok(cases)
}

/// Finds the line that cargo-compete wrote for the suite `a.yml` in `Cargo.toml`:
///
/// ```toml
/// abc1-a = { alias = "a", problem = "https://atcoder.jp/contests/abc1/tasks/abc1_a" }
/// ```
///
/// If the line has no alias, its key must be the suite's name.
fn address_in_manifest(suite: &Path) -> Option<String> {
    let manifest = text::read_verbatim(&suite.parent()?.with_file_name("Cargo.toml")).ok()?;
    let name = files::stem(suite);
    for line in manifest.lines() {
        let line = line.replace([' ', '\t'], "").replace('\'', "\"");
        let Some((key, table)) = line.split_once("={") else { continue };
        let alias = quoted_after(table, "alias=").unwrap_or(key.trim_matches('"'));
        if alias == name && !key.starts_with('#') {
            if let Some(address) = quoted_after(table, "problem=") {
                return Some(address.to_string());
            }
        }
    }
    None
}

fn quoted_after<'a>(text: &'a str, lead: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(lead)?;
    let (quoted, _) = rest.strip_prefix('"')?.split_once('"')?;
    Some(quoted)
}

fn download_folder(address: &str) -> Option<PathBuf> {
    let host = url::host(address)?;
    let (_, rest) = url::split(address)?;
    let path = rest.split(['?', '#']).next()?;

    let mut folder = user_cache_folder()?.join("cargo-compete").join("system-test-cases");
    for part in format!("{host}/{path}").split('/').filter(|part| !part.is_empty()) {
        if !files::is_plain_file_name(part) {
            return None;
        }
        folder.push(part);
    }
    Some(folder)
}

/// Where each system has programs keep their caches.
fn user_cache_folder() -> Option<PathBuf> {
    let folder_in = |variable| env::var_os(variable).map(PathBuf::from);
    if cfg!(windows) {
        return folder_in("LOCALAPPDATA");
    }
    if cfg!(target_os = "macos") {
        return Some(folder_in("HOME")?.join("Library/Caches"));
    }
    match folder_in("XDG_CACHE_HOME") {
        Some(folder) if folder.is_absolute() => Some(folder),
        _ => Some(folder_in("HOME")?.join(".cache")),
    }
}
