//! Gives each input its answer. A layout has already given each file a role and a key, and an input
//! and an answer with the same key make one case.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::engine::problem::{Case, CaseInput};
use crate::support::disk::text;
use crate::support::error::{fault, shown, Result};

/// The role of a file in a case. For example, `big/1.in` and `big/1.out` both have the key `big/1`.
pub enum FileRole {
    Input {
        key: String,
        name: String,
        is_sample: bool,
    },
    Answer {
        key: String,
    },
    /// An answer that counts only if the input has no other.
    FallbackAnswer {
        key: String,
    },
}

impl FileRole {
    /// An input that its layout does not mark as a sample.
    pub fn input(key: String, name: String) -> FileRole {
        FileRole::Input { key, name, is_sample: false }
    }
}

pub struct Pairing {
    /// In no order.
    pub cases: Vec<Case>,
    /// The answers that have no input.
    pub lone_answers: Vec<PathBuf>,
}

pub fn pair(files: Vec<(&Path, FileRole)>) -> Result<Pairing> {
    let mut inputs = CasesByKey::default();
    for (path, role) in &files {
        if let FileRole::Input { key, name, is_sample } = role {
            let case = Case::new(name.clone(), CaseInput::File(path.to_path_buf()), None);
            inputs.add(key, path, Case { is_sample: *is_sample, ..case })?;
        }
    }

    let mut lone_answers = Vec::new();
    for (path, role) in &files {
        let FileRole::Answer { key } = role else { continue };
        match inputs.case_for(key) {
            Some(case) => set_answer(case, path)?,
            None => lone_answers.push(path.to_path_buf()),
        }
    }
    lone_answers.sort();

    for (path, role) in &files {
        let FileRole::FallbackAnswer { key } = role else { continue };
        if let Some(case) = inputs.case_for(key) {
            if case.answer.is_none() {
                case.answer = Some(path.to_path_buf());
            }
        }
    }
    Ok(Pairing { cases: inputs.into_cases(), lone_answers })
}

/// A case may have two answers, such as `a.out` and `a.ans`, if their texts are the same.
fn set_answer(case: &mut Case, path: &Path) -> Result<()> {
    let Some(other) = &case.answer else {
        case.answer = Some(path.to_path_buf());
        return Ok(());
    };
    if text::are_same(other, path)? {
        return Ok(());
    }
    Err(fault!(Invalid, "and {} are different answers to one case", shown(path))
        .about(other)
        .next_step("remove one"))
}

/// The cases found so far. Those whose keys differ only in letter case are kept together, so that
/// `A.OUT` can be the answer to `a.in`.
#[derive(Default)]
struct CasesByKey {
    by_lower_case_key: HashMap<String, Vec<KeyedCase>>,
}

struct KeyedCase {
    key: String,
    case: Case,
}

impl CasesByKey {
    fn add(&mut self, key: &str, path: &Path, case: Case) -> Result<()> {
        let similar = self.by_lower_case_key.entry(key.to_lowercase()).or_default();
        let duplicate = similar.iter().find(|other| other.key == key);
        if let Some(other) = duplicate.and_then(|other| other.case.input_file()) {
            let error = fault!(Invalid, "and {} are the same case", shown(path)).about(other);
            return Err(error.next_step("rename one"));
        }
        similar.push(KeyedCase { key: key.to_string(), case });
        Ok(())
    }

    /// The case with this key, or else the only one that has it in another letter case.
    fn case_for(&mut self, key: &str) -> Option<&mut Case> {
        let found = match self.by_lower_case_key.get_mut(&key.to_lowercase())?.as_mut_slice() {
            [only] => only,
            several => several.iter_mut().find(|other| other.key == key)?,
        };
        Some(&mut found.case)
    }

    fn into_cases(self) -> Vec<Case> {
        self.by_lower_case_key.into_values().flatten().map(|keyed| keyed.case).collect()
    }
}
