//! Chooses and checks the names of new problems.
//!
//! A problem's name is also a folder's name and a Cargo binary's name. So it must suit Cargo and
//! every file system, and must differ from the names in use.

use std::collections::HashSet;

use super::Workspace;
use crate::support::disk::files::{self, is_plain_file_name};
use crate::support::error::{fault, Result};

/// The greatest length of a name, in characters.
const LONGEST_NAME: usize = 48;
/// How many characters are left free for an ending such as `_12`.
const ROOM_FOR_NUMBER: usize = 4;
/// A binary with one of these names breaks the whole manifest, or the judge's own build.
const RESERVED_BY_CARGO: [&str; 5] = ["build", "deps", "examples", "incremental", "dojang"];

/// Turns any text into a valid name: `a b` becomes `a_b`. A valid name is returned as it is.
pub fn tidy(text: &str) -> String {
    let is_allowed =
        |character: char| character.is_alphanumeric() || character == '-' || character == '_';
    let words: Vec<&str> =
        text.split(|character| !is_allowed(character)).filter(|word| !word.is_empty()).collect();
    let joined = words.join("_");
    let name: String = joined.trim_start_matches(['-', '_']).chars().take(LONGEST_NAME).collect();
    let is_reserved = RESERVED_BY_CARGO.contains(&name.to_lowercase().as_str());
    if name.is_empty() {
        "problem".to_string()
    } else if is_reserved || !is_plain_file_name(&name) {
        format!("{name}_problem")
    } else {
        name
    }
}

/// The names that the workspace's problems and solutions have.
pub struct TakenNames {
    normalised_names: HashSet<String>,
}

impl TakenNames {
    pub fn of(workspace: &Workspace) -> Result<TakenNames> {
        let mut normalised_names = HashSet::new();
        for folder in files::list(&workspace.problems_folder())? {
            normalised_names.insert(normalised(&files::name(&folder)));
        }
        for solution in files::list(&workspace.solutions_folder())? {
            normalised_names.insert(normalised(&files::stem(&solution)));
        }
        Ok(TakenNames { normalised_names })
    }

    pub fn has(&self, name: &str) -> bool {
        self.normalised_names.contains(&normalised(name))
    }

    /// Takes `name`, or else the first of `name_2`, `name_3`, … that is free.
    pub fn claim(&mut self, name: &str) -> String {
        let shortened: String = name.chars().take(LONGEST_NAME - ROOM_FOR_NUMBER).collect();
        let mut candidate = name.to_string();
        let mut number = 1;
        while self.has(&candidate) {
            number += 1;
            candidate = format!("{shortened}_{number}");
        }
        self.normalised_names.insert(normalised(&candidate));
        candidate
    }
}

/// The form in which names are compared. Cargo treats `a-b` and `a_b` as the same crate, and many
/// file systems treat `A` and `a` as the same file.
fn normalised(name: &str) -> String {
    name.to_lowercase().replace('-', "_")
}

/// Refuses a name that a new problem cannot have, and offers one that would work.
pub fn check_new(workspace: &Workspace, name: &str) -> Result<()> {
    let free = TakenNames::of(workspace)?.claim(&tidy(name));
    if free == name {
        return Ok(());
    }
    let mut next_step = format!("try \"{free}\"");
    if workspace.problem_names()?.iter().any(|problem| problem == name) {
        next_step += ", or give it a solution in another language with `new --existing`";
    }
    let complaint = if tidy(name) == name {
        "is already taken"
    } else {
        "would not work for Cargo or on every system"
    };
    Err(fault!(Usage, "\"{name}\" {complaint}").next_step(next_step))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_gives_a_name_that_stays_as_it_is() {
        for (text, name) in [
            ("boj1000", "boj1000"),
            ("a b", "a_b"),
            ("../out", "out"),
            ("-x.y", "x_y"),
            ("deps", "deps_problem"),
            ("CON", "CON_problem"),
            ("별 찍기", "별_찍기"),
            ("?!", "problem"),
        ] {
            assert_eq!(tidy(text), name);
            assert_eq!(tidy(name), name);
        }
    }
}
