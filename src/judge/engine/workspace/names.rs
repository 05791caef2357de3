//! Names that Cargo and every file system accept.

use std::collections::HashSet;

use super::Workspace;
use crate::support::disk::files::{self, is_plain_file_name};
use crate::support::error::{fault, Result};

const LONGEST: usize = 48;
/// A binary with one of these names breaks the whole manifest, or the judge's own build.
const RESERVED_BY_CARGO: [&str; 5] = ["build", "deps", "examples", "incremental", "dojang"];

/// The nearest thing to `text` that can name a problem. A name that can is returned as it is.
pub fn tidy(text: &str) -> String {
    let is_kept = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    let words: Vec<&str> = text.split(|c| !is_kept(c)).filter(|word| !word.is_empty()).collect();
    let name: String =
        words.join("_").trim_start_matches(['-', '_']).chars().take(LONGEST).collect();
    if name.is_empty() {
        "problem".to_string()
    } else if !is_plain_file_name(&name) || RESERVED_BY_CARGO.contains(&&*name.to_lowercase()) {
        format!("{name}_problem")
    } else {
        name
    }
}

/// The names that the workspace's problems and solutions have.
pub struct Taken(HashSet<String>);

impl Taken {
    pub fn of(workspace: &Workspace) -> Result<Taken> {
        let folders =
            files::list(&workspace.root.join("testdata"))?.into_iter().map(|it| files::name(&it));
        let solutions =
            files::list(&workspace.solutions_folder())?.into_iter().map(|it| files::stem(&it));
        Ok(Taken(folders.chain(solutions).map(|name| folded(&name)).collect()))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains(&folded(name))
    }

    /// Takes `name`, or else the first of `name_2`, `name_3`, … that is free.
    pub fn claim(&mut self, name: &str) -> String {
        let short: String = name.chars().take(LONGEST - 4).collect();
        let mut candidates =
            [name.to_string()].into_iter().chain((2..).map(|number| format!("{short}_{number}")));
        candidates.find(|candidate| self.0.insert(folded(candidate))).unwrap_or_default()
    }
}

/// Cargo takes `a-b` and `a_b` for one crate, and most file systems `A` and `a` for one file.
fn folded(name: &str) -> String {
    name.to_lowercase().replace('-', "_")
}

/// Refuses a name for a new problem, and then offers one that would work.
pub fn check_new(workspace: &Workspace, name: &str) -> Result<()> {
    let free = Taken::of(workspace)?.claim(&tidy(name));
    if tidy(name) != name {
        Err(fault!("\"{name}\" would not work for Cargo or on every system; try \"{free}\""))
    } else if free != name {
        Err(fault!("\"{name}\" is already taken; try \"{free}\""))
    } else {
        Ok(())
    }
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
            assert_eq!((tidy(text), tidy(name)), (name.into(), name.into()));
        }
    }
}
