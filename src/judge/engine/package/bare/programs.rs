//! Recognises a file as a checker or an interactor by its name, so that the user can be warned when
//! it is not used. A right solution may get WA if the problem's checker is left out.

use std::path::{Path, PathBuf};

use crate::engine::package::outline::FlowOutline;
use crate::support::disk::files;
use crate::support::error::shown;

/// The extensions of cases, documents, headers, and what compilers and editors leave behind.
#[rustfmt::skip]
const NON_PROGRAM_EXTENSIONS: [&str; 28] = [
    "in", "out", "ans", "sol", "a", "gz", "zip", "interaction", "md", "txt", "log", "tex", "pdf",
    "html", "png", "json", "toml", "xml", "yaml", "yml", "h", "hpp", "o", "class", "pyc", "bak",
    "orig", "swp",
];

/// The folders in which package formats keep such a program.
const PROGRAM_FOLDERS: [&str; 7] = [
    "check",
    "checker",
    "checkers",
    "interactor",
    "output_checker",
    "output_validator",
    "output_validators",
];

/// A file whose name suggests that it is a checker or an interactor.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct JudgingProgram {
    pub path: PathBuf,
    pub role: JudgingRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum JudgingRole {
    Checker,
    /// A checker with the Kattis protocol.
    OutputValidator,
    Interactor,
}

/// The judging programs among files and folders. A folder such as `output_validators/` is
/// represented by the first program in it.
pub fn judging_programs(paths: &[PathBuf]) -> Vec<JudgingProgram> {
    let mut found = Vec::new();
    for path in paths {
        if !has_program_extension(path) {
            continue;
        }
        let Some(role) = role_by_name(&files::stem(path)) else { continue };
        if !path.is_dir() {
            found.push(JudgingProgram { path: path.clone(), role });
        } else if PROGRAM_FOLDERS.contains(&files::name(path).to_lowercase().as_str()) {
            if let Some(path) = first_program_under(path) {
                found.push(JudgingProgram { path, role });
            }
        }
    }
    found
}

/// Whether a file may be a program, in a known language or not.
pub fn may_be_program(path: &Path) -> bool {
    has_program_extension(path) && path.is_file()
}

fn has_program_extension(path: &Path) -> bool {
    let extension = files::extension(path);
    // COCI's cases end in their number: `x.in.1a`.
    let is_numbered = extension.starts_with(|first: char| first.is_ascii_digit());
    !is_numbered && !NON_PROGRAM_EXTENSIONS.contains(&extension.as_str())
}

/// Files with no extension do not count, since Polygon names its inputs so.
fn first_program_under(folder: &Path) -> Option<PathBuf> {
    let is_program = |path: &PathBuf| path.extension().is_some() && has_program_extension(path);
    files::all_under(folder).into_iter().filter(is_program).min()
}

fn role_by_name(stem: &str) -> Option<JudgingRole> {
    if stem.starts_with('.') {
        return None;
    }
    let stem = stem.to_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| stem.contains(word));
    // These are everyday words, so they count only as the whole name: not in `check_primes`.
    let is_one_of = |names: &[&str]| names.contains(&stem.trim_end_matches(char::is_numeric));

    if mentions(&["interactor"]) || is_one_of(&["interact", "manager", "communicator"]) {
        Some(JudgingRole::Interactor)
    } else if mentions(&["output"]) && mentions(&["validat"]) {
        Some(JudgingRole::OutputValidator)
    } else if mentions(&["checker"]) || is_one_of(&["check", "chk", "spj", "judge", "scorer"]) {
        Some(JudgingRole::Checker)
    } else {
        None
    }
}

impl JudgingRole {
    /// Whether the problem already has a program in this role.
    pub fn is_filled_in(self, flow: &FlowOutline) -> bool {
        match self {
            JudgingRole::Checker | JudgingRole::OutputValidator => flow.checker.is_some(),
            JudgingRole::Interactor => flow.interactor.is_some(),
        }
    }
}

impl JudgingProgram {
    pub fn unused_warning(&self) -> String {
        let path = shown(&self.path);
        let (role, options) = match self.role {
            JudgingRole::Checker => ("a checker", "--checker"),
            JudgingRole::OutputValidator => ("an output validator", "--protocol kattis --checker"),
            JudgingRole::Interactor => ("an interactor", "--interactor"),
        };
        format!("{path} looks like {role}, but it is not used; to use it, add {options} {path}")
    }
}

#[cfg(test)]
mod tests {
    use super::JudgingRole::*;
    use super::*;

    #[test]
    fn a_name_tells_a_program_that_judges_from_one_that_does_not() {
        for (stem, role) in [
            ("Checker", Some(Checker)),
            ("a_checker", Some(Checker)),
            ("chk2", Some(Checker)),
            ("output_validators", Some(OutputValidator)),
            ("interact", Some(Interactor)),
            ("check_primes", None),
            ("validator", None),
            ("interactive_search", None),
        ] {
            assert_eq!(role_by_name(stem), role, "{stem}");
        }
    }
}
