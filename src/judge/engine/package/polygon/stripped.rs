//! A Polygon package as some contests publish it: `tests/` and a few programs, with no XML.
//!
//! Nothing says how it is run, so its own solution must pass before any other is judged.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::engine::package::bounds::{incomplete, Bounds};
use crate::engine::package::Outline;
use crate::engine::problem::{
    Case, CaseInput, Comparison, Mode, Reference, Source, Submission, Validator,
};
use crate::engine::verdict::Verdict;
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::limits::Size;

/// `paths` are the files of one folder.
pub fn is_among(paths: &[PathBuf]) -> bool {
    let is_program = |path: &&PathBuf| {
        path.extension().is_some() && ["mcs", "val", "chk", "check"].contains(&&*files::stem(path))
    };
    let has_tests = |path: &PathBuf| {
        ["1", "01", "001"].iter().any(|first| path.with_file_name("tests").join(first).is_file())
    };
    paths.iter().find(is_program).is_some_and(has_tests)
}

pub fn load(folder: &Path, extensions: &[&str]) -> Result<Outline> {
    let (bounds, mut outline) = (Bounds::of(folder)?, Outline::new(folder));
    let paths = [files::list(folder)?, files::list(&folder.join("files"))?].concat();
    let program = |stems: &[&str]| {
        let known = stems.iter().find_map(|it| files::sources_named(&paths, it, extensions).pop());
        // One in an unknown language gets an error when it is built, and is not passed over.
        let any = paths.iter().find(|it| it.is_file() && stems.contains(&&*files::stem(it)));
        let search = vec![folder.join("files"), folder.join("..")];
        Some(Source { search, ..Source::file(known.as_ref().or(any)?) })
    };
    outline.checker = program(&["chk", "check", "checker"]);
    outline.interactor = program(&["interactor"]);
    let validator = program(&["val", "validator"]);
    outline.validators.extend(validator.map(|source| Validator { source, accepts_with: &[0] }));
    if let Some(source) = program(&["mcs"]) {
        let label = source.place.clone();
        outline.submissions.push(Submission::new(
            label,
            source.clone(),
            "main",
            &[Verdict::Accepted],
            &[],
        ));
        outline.references.push(Reference { source, is_declared: true, may_be_solution: true });
    }

    let mut lacking = Vec::new();
    for path in files::list(&folder.join("tests"))? {
        let (stem, extension) = (files::stem(&path), files::extension(&path));
        let (name, input) = (format!("tests/{stem}"), bounds.file(path.with_extension(""))?);
        let answer = bounds.file(path.with_extension("a"))?;
        match (&*extension, input) {
            _ if stem.parse::<u32>().is_err() => {}
            ("", Some(input)) if answer.is_some() || !outline.references.is_empty() => {
                outline.cases.push(Case::new(name, CaseInput::File(input), answer))
            }
            ("", _) | ("a", None) => lacking.push(name),
            _ => {}
        }
    }
    outline.about.missing_cases = incomplete(&lacking);
    outline.policy.has_inferred_rules = true;
    outline.limits.memory = Size::from_mib(1024);
    outline.limits.helper_time = Duration::from_secs(30);
    outline.comparison = Comparison::by(Mode::Tokens);
    Ok(outline)
}
