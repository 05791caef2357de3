//! Finds a problem's cases, and adds to them.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::disk::write::{self, Draft};
use crate::disk::{files, text};
use crate::error::{fault, shown, FileContext, Result};
use crate::words::suggest;

#[derive(Clone, Debug)]
pub struct Case {
    /// The input's path inside the cases' folder, with `/` and without the extension.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

impl Case {
    pub fn is_sample(&self) -> bool {
        self.name.to_lowercase().contains("sample")
    }
}

#[derive(Default)]
pub struct Cases {
    /// In natural order.
    pub all: Vec<Case>,
    pub answers_without_input: Vec<PathBuf>,
}

pub fn find(folder: &Path) -> Result<Cases> {
    let mut cases = Cases::default();
    collect(folder, "", &mut Vec::new(), &mut cases)?;
    Ok(cases)
}

/// `above` holds the real paths of the folders that we are in, so that a link to one ends there.
fn collect(folder: &Path, prefix: &str, above: &mut Vec<PathBuf>, cases: &mut Cases) -> Result<()> {
    let real = folder.canonicalize().reading(folder)?;
    if above.contains(&real) {
        return Ok(());
    }
    above.push(real);
    let (mut inputs, mut answers, mut folders) = (Vec::new(), Vec::new(), Vec::new());
    for entry in fs::read_dir(folder).reading(folder)? {
        let entry = entry.reading(folder)?;
        let (path, kind) = (entry.path(), entry.file_type().reading(folder)?);
        let name = files::name(&path);
        // macOS leaves a `._` file beside each real one on foreign disks and in archives.
        if name.starts_with("._") || name == ".git" || (prefix.is_empty() && name == "submissions")
        {
            continue;
        }
        match files::extension(&path).as_str() {
            _ if kind.is_dir() || (kind.is_symlink() && path.is_dir()) => {
                folders.push((name, path))
            }
            "in" | "out" | "ans" if !kind.is_file() && !path.is_file() => {
                return Err(fault!("{} is not a plain file; mend or remove it", shown(&path)));
            }
            "in" => inputs.push(path),
            "out" | "ans" => answers.push(path),
            _ => {}
        }
    }
    pair(prefix, inputs, answers, cases)?;
    for (name, path) in folders {
        collect(&path, &format!("{prefix}{name}/"), above, cases)?;
    }
    above.pop();
    if above.is_empty() {
        cases.all.sort_by(|a, b| files::natural_order(a.name.as_bytes(), b.name.as_bytes()));
    }
    Ok(())
}

/// Gives each answer to the input with its stem, or else to the only one in another letter case.
fn pair(
    prefix: &str,
    inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
    cases: &mut Cases,
) -> Result<()> {
    let mut by_folded_stem: HashMap<String, Vec<Case>> = HashMap::new();
    for input in inputs {
        let stem = files::stem(&input);
        let alike = by_folded_stem.entry(stem.to_lowercase()).or_default();
        if let Some(twin) = alike.iter().find(|case| case.input.file_stem() == input.file_stem()) {
            return Err(fault!(
                "{} and {} are the same case; rename one",
                shown(&twin.input),
                shown(&input)
            ));
        }
        alike.push(Case { name: format!("{prefix}{stem}"), input, answer: None });
    }
    for answer in answers {
        let alike = by_folded_stem.entry(files::stem(&answer).to_lowercase()).or_default();
        let only_one = alike.len() == 1;
        match alike.iter_mut().find(|case| only_one || case.input.file_stem() == answer.file_stem())
        {
            None => cases.answers_without_input.push(answer),
            Some(Case { answer: Some(other), .. }) if !text::are_same(other, &answer)? => {
                return Err(fault!(
                    "{} and {} are different answers to one case; remove one",
                    shown(other),
                    shown(&answer)
                ));
            }
            Some(case) => case.answer = Some(answer),
        }
    }
    cases.all.extend(by_folded_stem.into_values().flatten());
    Ok(())
}

impl Cases {
    /// The named cases, or all if none is named. A name may also be that of the input file.
    pub fn select(self, names: &[String]) -> Result<Vec<Case>> {
        let mut chosen = HashSet::new();
        for name in names {
            let exact = self.all.iter().find(|case| case.name == *name);
            let by_file = || self.all.iter().find(|case| case.input.ends_with(name));
            let Some(case) = exact.or_else(by_file) else {
                let known: Vec<&String> = self.all.iter().map(|case| &case.name).collect();
                return Err(fault!("there is no case \"{name}\"; {}", suggest(name, &known)));
            };
            chosen.insert(case.input.clone());
        }
        Ok(self
            .all
            .into_iter()
            .filter(|case| names.is_empty() || chosen.contains(&case.input))
            .collect())
    }
}

/// A case that is written but has no name yet.
pub struct NewCase {
    pub input: Draft,
    pub answer: Option<Draft>,
}

impl NewCase {
    /// Saves it, unless any file of a case with that name is already there.
    pub fn save_as(&self, folder: &Path, name: &str) -> Result<Option<Case>> {
        if is_taken(folder, name)? {
            return Ok(None);
        }
        let (input, answer_path) =
            (folder.join(format!("{name}.in")), folder.join(format!("{name}.out")));
        if !self.input.publish(&input)? {
            return Ok(None);
        }
        let answer = match &self.answer {
            Some(draft) if draft.publish(&answer_path)? => Some(answer_path),
            _ => None,
        };
        Ok(Some(Case { name: name.to_string(), input, answer }))
    }

    /// Saves it as `PREFIX_1`, or under the next number that is free.
    pub fn save_numbered(&self, folder: &Path, prefix: &str) -> Result<Case> {
        let mut number = 1;
        loop {
            if let Some(case) = self.save_as(folder, &format!("{prefix}_{number}"))? {
                return Ok(case);
            }
            number += 1;
        }
    }
}

pub fn is_taken(folder: &Path, name: &str) -> Result<bool> {
    let is_case_file =
        |path: &PathBuf| matches!(files::extension(path).as_str(), "in" | "out" | "ans");
    Ok(files::list(folder)?
        .iter()
        .any(|path| is_case_file(path) && files::stem(path).to_lowercase() == name.to_lowercase()))
}

/// A clean copy of a text file, drafted in `folder`.
pub fn draft_copy(source: &Path, folder: &Path) -> Result<Draft> {
    let beside = folder.join(files::name(source));
    Draft::write(&beside, |file| {
        write::copy(&mut text::open(source)?, source, file, &beside).map(drop)
    })
}
