//! The cases that lie beside a source file, where another tool has put them.

mod cargo_compete;
mod cph;

use std::path::{Path, PathBuf};

use super::{bare, Outline};
use crate::engine::problem::{Case, CaseInput};
use crate::support::disk::files;
use crate::support::error::Result;

/// Cases that name the file win over those that only share its folder.
pub fn add(source: &Path, extensions: &[&str], outline: &mut Outline) -> Result<()> {
    let (folder, stem, before) =
        (source.with_file_name(""), files::stem(source), outline.cases.len());
    let paths = files::list(&folder)?;
    cph::add(source, outline)?;
    cargo_compete::add(source, outline)?;
    // competitest.nvim, and CP Editor.
    outline.cases.extend(numbered(
        &paths,
        [&format!("{stem}_input"), ".txt"],
        [&format!("{stem}_output"), ".txt"],
    ));
    for extension in [".ans", ".out"] {
        let found =
            numbered(&paths, [&format!("{stem}_"), ".in"], [&format!("{stem}_"), extension]);
        if found.iter().any(|case| case.answer.is_some()) || extension == ".out" {
            outline.cases.extend(found);
            break;
        }
    }
    if outline.cases.len() == before {
        // cf-tool, online-judge-tools, and plain files.
        outline.cases.extend(numbered(&paths, ["in", ".txt"], ["ans", ".txt"]));
        outline
            .cases
            .extend(bare::among(&files::list(&folder.join("test")).unwrap_or_default(), "test/")?);
        let others = paths.iter().filter(|it| extensions.contains(&&*files::extension(it)));
        let others: Vec<String> = others.map(|it| files::stem(it).to_lowercase()).collect();
        outline.cases.extend(bare::among(&paths, "")?.into_iter().filter(|case| {
            let owner = owner_of(&case.name.to_lowercase(), &others);
            owner.map_or(true, |owner| owner == stem.to_lowercase())
        }));
    }
    outline.cases[before..].iter_mut().for_each(|case| case.is_sample = true);
    Ok(())
}

/// The solution that a name such as `b_1`, `b2` or `sum.large` belongs to.
fn owner_of(case: &str, stems: &[String]) -> Option<String> {
    let begins_with = |stem: &&String| {
        case.strip_prefix(*stem).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
    };
    let lettered = case.split_once('_').map(|(start, _)| start).filter(|it| {
        it.starts_with(char::is_alphabetic) && it.trim_end_matches(char::is_numeric).len() == 1
    });
    stems
        .iter()
        .filter(begins_with)
        .max_by_key(|stem| stem.len())
        .cloned()
        .or(lettered.map(String::from))
}

/// The pairs of files that have a number between a start and an end.
fn numbered(paths: &[PathBuf], [start, end]: [&str; 2], answer: [&str; 2]) -> Vec<Case> {
    let case = |path: &PathBuf| {
        let name = files::name(path).to_lowercase();
        let number = name.strip_prefix(&start.to_lowercase())?.strip_suffix(end)?;
        number.parse::<u32>().ok()?;
        let answer = files::named(paths, &answer.join(number)).cloned();
        Some(Case::new(files::stem(path), CaseInput::File(path.clone()), answer))
    };
    paths.iter().filter_map(case).collect()
}

/// A case whose texts stand inside another file.
fn inline(name: String, input: &str, answer: Option<&str>) -> Result<Case> {
    let keep = |text: &str| crate::support::disk::cache::keep_text(text.as_bytes());
    Ok(Case::new(name, CaseInput::File(keep(input)?), answer.map(keep).transpose()?))
}
