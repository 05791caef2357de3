//! Gives each input its answer.

use std::collections::HashMap;
use std::path::PathBuf;

use crate::engine::problem::{Case, CaseInput};
use crate::support::disk::text;
use crate::support::error::{fault, shown, Result};

/// What a file is. An input and its answer have the same key.
pub enum Role {
    Input {
        key: String,
        name: String,
        is_sample: bool,
    },
    Answer(String),
    /// It counts only if the input has no other.
    SpareAnswer(String),
}

pub struct Found {
    pub cases: Vec<Case>,
    pub lone_answers: Vec<PathBuf>,
}

impl Role {
    pub fn of(is_input: bool, key: String, name: String) -> Role {
        if is_input {
            Role::Input { key, name, is_sample: false }
        } else {
            Role::Answer(key)
        }
    }
}

/// An answer goes to the input with its key, or else to the only one in another letter case.
pub fn pair<'a>(files: impl Iterator<Item = (Role, &'a PathBuf)>) -> Result<Found> {
    let mut by_folded_key: HashMap<String, Vec<(String, Case)>> = HashMap::new();
    let mut answers = Vec::new();
    for (role, path) in files {
        match role {
            Role::Answer(key) => answers.push((false, path, key)),
            Role::SpareAnswer(key) => answers.push((true, path, key)),
            Role::Input { key, name, is_sample } => {
                let alike = by_folded_key.entry(key.to_lowercase()).or_default();
                let twin = alike.iter().find(|(other, _)| *other == key);
                if let Some(twin) = twin.and_then(|(_, case)| case.input_file()) {
                    let [a, b] = [twin, path].map(shown);
                    return Err(fault!("{a} and {b} are the same case; rename one"));
                }
                alike.push((
                    key,
                    Case { is_sample, ..Case::new(name, CaseInput::File(path.clone()), None) },
                ));
            }
        }
    }
    answers.sort_by_key(|(is_spare, ..)| *is_spare);
    let mut lone_answers = Vec::new();
    for (is_spare, path, key) in answers {
        let alike = by_folded_key.entry(key.to_lowercase()).or_default();
        let only_one = alike.len() == 1;
        match alike
            .iter_mut()
            .find(|(other, _)| only_one || *other == key)
            .map(|it| &mut it.1.answer)
        {
            Some(answer @ None) => *answer = Some(path.clone()),
            _ if is_spare => {}
            Some(Some(other)) if !text::are_same(other, path)? => {
                let [a, b] = [other.as_path(), path].map(shown);
                return Err(fault!("{a} and {b} are different answers to one case; remove one"));
            }
            Some(Some(_)) => {}
            None => lone_answers.push(path.clone()),
        }
    }
    lone_answers.sort();
    let cases = by_folded_key.into_values().flatten().map(|(_, case)| case).collect();
    Ok(Found { cases, lone_answers })
}
