//! GCC and clang report the headers that they read as a rule for `make`.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use super::EXTENSIONS;
use crate::engine::build::languages::text::{angled, quoted};
use crate::engine::build::languages::{HeaderLookup, Report, ReportRequest, Reporting};
use crate::support::disk::files;

/// Where a library is installed for all users. Compilers search these without being told.
const INSTALLED_HEADERS: [&str; 2] = ["/usr/local/include", "/usr/include"];

pub struct MakeRules;

impl Reporting for MakeRules {
    fn request(&self, arguments: &[OsString], file: &Path) -> Option<ReportRequest> {
        let sources = arguments.iter().filter(|word| is_source(word)).count();
        // The user's command has an `-M…` option of its own, so we add none. Its report is used only
        // if it comes from `-MD -MF FILE` and there is one source: `-MMD` leaves out the system's
        // headers, and the report on a second source would overwrite the first.
        if arguments.iter().any(|word| word.to_string_lossy().starts_with("-M")) {
            if sources > 1 || !arguments.iter().any(|word| word == "-MD") {
                return None;
            }
            let file_option = arguments.iter().position(|word| word == "-MF")?;
            let file = arguments.get(file_option + 1)?;
            return Some(ReportRequest::WhileCompiling { options: Vec::new(), file: file.into() });
        }

        // With `-MD`, the report on each source would overwrite the previous report. So the
        // compiler is run a second time with `-M`, and without `-o`, which prints all of them.
        if sources > 1 {
            let output = arguments.iter().position(|word| word == "-o")?;
            let mut listing = [&arguments[..output], arguments.get(output + 2..)?].concat();
            listing.extend(["-M".into(), "-w".into()]);
            return Some(ReportRequest::Afterwards { arguments: listing });
        }
        let options = vec!["-MD".into(), "-MF".into(), file.into()];
        Some(ReportRequest::WhileCompiling { options, file: file.to_path_buf() })
    }

    /// A rule is `target: first.h second.h`. A backslash joins two lines, and protects a space.
    fn parse(&self, text: &str) -> Report {
        const PROTECTED_SPACE: &str = "\0";
        let text = text.replace("\r\n", "\n").replace("\\\n", " ").replace("\\ ", PROTECTED_SPACE);
        let mut report = Report::default();
        for rule in text.lines() {
            let Some((_target, prerequisites)) = rule.split_once(": ") else { continue };
            for word in prerequisites.split_ascii_whitespace() {
                let path = word.replace(PROTECTED_SPACE, " ");
                let path = path.replace("\\#", "#").replace("\\:", ":").replace("$$", "$");
                report.files.push(path.into());
            }
        }
        report
    }

    /// Neither compiler reports a header that `__has_include` looked for in vain.
    fn tested_names(&self, contents: &[u8]) -> Vec<String> {
        let text = String::from_utf8_lossy(contents);
        let mut names = Vec::new();
        let mut tests_a_macro = false;
        for after in text.split("__has_include").skip(1) {
            let after = after.trim_start_matches("_next").trim_start();
            let Some(argument) = after.strip_prefix('(') else { continue };
            let argument = argument.lines().next().unwrap_or_default().trim_start();
            match argument.chars().next() {
                Some('<') => names.extend(angled(argument)),
                Some('"') => names.extend(quoted(argument).next()),
                _ => tests_a_macro = true,
            }
        }
        // In `__has_include(NAME)` the macro is not expanded here, so any name in a directive counts.
        if tests_a_macro {
            for line in text.lines().filter(|line| line.trim_start().starts_with('#')) {
                names.extend(quoted(line).chain(angled(line)));
            }
        }
        names.into_iter().map(String::from).collect()
    }

    /// The existing headers that were not read, but that an `#include` or a `__has_include` might
    /// find.
    ///
    /// The report does not say by which name a header was included, so every ending of its path
    /// counts. If `lib/ds/tree.h` was read, then `tree.h` and `ds/tree.h` are looked for in each
    /// searched folder.
    fn shadowing_files(
        &self,
        read: &[PathBuf],
        tested_names: &BTreeSet<String>,
        lookup: &HeaderLookup,
    ) -> BTreeSet<PathBuf> {
        // Listing each folder once is much cheaper than trying each name in each folder.
        let folders = searched_folders(read, lookup);
        let mut folders_by_component: HashMap<OsString, Vec<&Path>> = HashMap::new();
        for folder in &folders {
            for component in first_components(folder) {
                folders_by_component.entry(component).or_default().push(folder);
            }
        }

        let mut names: Vec<&Path> = tested_names.iter().map(Path::new).collect();
        for path in read {
            names.extend(possible_names(path, lookup));
        }
        let read: HashSet<&OsStr> = read.iter().map(|path| path.as_os_str()).collect();
        let mut shadowing = BTreeSet::new();
        for name in names {
            let Some(first_component) = name.iter().next() else { continue };
            let Some(folders) = folders_by_component.get(&first_component.to_ascii_lowercase())
            else {
                continue;
            };
            for folder in folders {
                let candidate = folder.join(name);
                if !read.contains(candidate.as_os_str()) && candidate.is_file() {
                    shadowing.insert(candidate);
                }
            }
        }
        shadowing
    }

    /// GCC says `fatal error: k.h: No such file`, and clang `fatal error: 'k.h' file not found`.
    fn missing_names(&self, messages: &str) -> Vec<String> {
        let mut names = Vec::new();
        for line in messages.lines() {
            let Some((_, error)) = line.split_once("fatal error: ") else { continue };
            let found = error.split_once(": No such file").or(error.split_once(" file not found"));
            if let Some((name, _)) = found {
                names.push(name.trim_matches('\'').to_string());
            }
        }
        names
    }
}

fn is_source(word: &OsStr) -> bool {
    let is_option = word.to_string_lossy().starts_with('-');
    !is_option && EXTENSIONS.contains(&files::extension(word.as_ref()).as_str())
}

/// The folders in which a shadowing header could appear. They include the folder of each of the
/// user's headers, since a header in quotes is first looked for beside the file that includes it.
fn searched_folders(read: &[PathBuf], lookup: &HeaderLookup) -> BTreeSet<PathBuf> {
    let mut folders: BTreeSet<PathBuf> = lookup.search.all().cloned().collect();
    folders.extend(INSTALLED_HEADERS.map(PathBuf::from));
    for path in read {
        // A header in a folder that is named with `-isystem` also counts as the user's.
        let is_in_isystem = lookup.search.system.iter().any(|folder| path.starts_with(folder));
        if lookup.is_users(path) && !is_in_isystem {
            folders.insert(path.with_file_name(""));
        }
    }
    folders
}

/// What an included name can start with, if it is to be found in this folder: `ds` for `ds/tree.h`.
///
/// That is an entry of the folder, or `.`, `..` or `/`. The entries are in lower case, since some
/// file systems ignore case.
fn first_components(folder: &Path) -> Vec<OsString> {
    let mut components = vec![".".into(), "..".into(), std::path::MAIN_SEPARATOR_STR.into()];
    let Ok(listing) = fs::read_dir(folder) else { return components };
    for entry in listing.flatten() {
        components.push(entry.file_name().to_ascii_lowercase());
    }
    components
}

/// The endings of a path, the shortest first. The name of one of the compiler's own headers never
/// reaches above a folder such as `include` or `c++/12`.
fn possible_names<'a>(path: &'a Path, lookup: &HeaderLookup) -> Vec<&'a Path> {
    let is_users = lookup.is_users(path);
    let mut names = Vec::new();
    for folder in path.ancestors().skip(1) {
        names.extend(path.strip_prefix(folder));
        let is_root = folder.ends_with("include")
            || folder.parent().is_some_and(|above| above.ends_with("c++"));
        if is_root && !is_users {
            break;
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_is_read_as_gcc_escapes_it() {
        let rule = "C:\\b/main: a.cpp \\\r\n my\\ lib/k\\#$$.h C:\\sys\\v.h\r\nb.o: b.cpp\n";
        let files = ["a.cpp", "my lib/k#$.h", "C:\\sys\\v.h", "b.cpp"].map(PathBuf::from);
        assert_eq!(MakeRules.parse(rule).files, files);
    }

    #[test]
    fn the_names_that_has_include_tests_are_found() {
        for (text, names) in [
            ("#if __has_include(<a/b>) && __has_include (\"c.h\")", &["a/b", "c.h"][..]),
            ("#define K \"k.h\"\n#if __has_include(K)", &["k.h"]),
            ("#ifdef __has_include\n#include <vector>", &[]),
        ] {
            assert_eq!(MakeRules.tested_names(text.as_bytes()), names, "{text}");
        }
    }
}
