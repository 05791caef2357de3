//! Replaces the samples that an earlier import wrote, and leaves the user's own cases alone.
//!
//! The file `.samples` has a line for each sample, with its name and its checksum as it was
//! imported. A case that is not listed there, or no longer matches its line, is the user's,
//! whatever its name.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use crate::engine::package::{sample_list_line, stored_cases, SAMPLE_LIST_FILE};
use crate::engine::workspace::new_case::taken_names;
use crate::support::disk::{batch, files};
use crate::support::error::{FileContext, Result};

#[derive(Debug)]
pub struct SampleText {
    pub input: String,
    pub answer: String,
}

/// The cases named `sample…` that a problem has before an import.
#[derive(Default)]
struct OldSamples {
    /// The names, in lower case, of those that an earlier import wrote and the user has not edited.
    imported_names: HashSet<String>,
    /// The names of their files.
    imported_files: HashSet<String>,
    /// The inputs of the others, which are the user's.
    users_inputs: HashSet<Vec<u8>>,
}

/// Writes the samples as `sample_1`, `sample_2` and so on, skipping the names of the user's cases.
/// Samples of an earlier import that are left over are removed.
pub fn renew(folder: &Path, samples: &[SampleText]) -> Result<()> {
    let old = OldSamples::read(folder, samples)?;
    let mut taken = taken_names(folder)?;
    taken.retain(|name| !old.imported_names.contains(name));

    // If the user has corrected a sample's answer, the site's version must not be added again.
    let wanted =
        samples.iter().filter(|sample| !old.users_inputs.contains(sample.input.as_bytes()));
    let names = (1..).map(|number| format!("sample_{number}"));
    let free_names = names.filter(|name| !taken.contains(name));

    let mut writes = Vec::new();
    let mut list = String::new();
    for (sample, name) in wanted.zip(free_names) {
        let input = sample.input.as_bytes();
        let answer = sample.answer.as_bytes();
        writes.push((format!("{name}.in"), input));
        writes.push((format!("{name}.out"), answer));
        list += &sample_list_line(&name, input, answer);
        list.push('\n');
    }
    writes.push((SAMPLE_LIST_FILE.to_string(), list.as_bytes()));

    let mut removals = old.imported_files;
    for (name, _) in &writes {
        removals.remove(name);
    }
    let removals: Vec<String> = removals.into_iter().collect();
    batch::change(folder, &writes, &removals)
}

impl OldSamples {
    fn read(folder: &Path, new_samples: &[SampleText]) -> Result<OldSamples> {
        let cases = stored_cases(folder)?;
        let list = fs::read_to_string(folder.join(SAMPLE_LIST_FILE)).unwrap_or_default();
        let lines: HashSet<&str> = list.lines().collect();
        let listed_names: HashSet<&str> =
            lines.iter().filter_map(|line| line.split(' ').next()).collect();
        let new_inputs: HashSet<&[u8]> =
            new_samples.iter().map(|sample| sample.input.as_bytes()).collect();

        let mut old = OldSamples::default();
        for case in cases.iter().filter(|case| case.name.starts_with("sample")) {
            let Some(input_file) = case.input_file() else { continue };
            let input = fs::read(input_file).reading(input_file)?;
            let is_imported = match &case.answer {
                Some(answer_file) => {
                    let answer = fs::read(answer_file).reading(answer_file)?;
                    lines.contains(sample_list_line(&case.name, &input, &answer).as_str())
                }
                // Its answer was deleted, so the checksum cannot tell. The import restores it.
                None => {
                    listed_names.contains(case.name.as_str()) && new_inputs.contains(&input[..])
                }
            };
            if is_imported {
                old.imported_names.insert(case.name.to_lowercase());
                old.imported_files.insert(files::name(input_file));
                if let Some(answer) = &case.answer {
                    old.imported_files.insert(files::name(answer));
                }
            } else {
                old.users_inputs.insert(input);
            }
        }
        Ok(old)
    }
}
