//! Names that Cargo and every file system accept.

use super::Workspace;
use crate::disk::files::{self, is_plain_file_name};
use crate::error::{fault, Result};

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

/// `name`, or else the first of `name_2`, `name_3`, … that no problem or solution has.
pub fn first_free(workspace: &Workspace, name: &str) -> Result<String> {
    // Cargo takes `a-b` and `a_b` for one crate, and most file systems `A` and `a` for one file.
    let fold = |name: &str| name.to_lowercase().replace('-', "_");
    let folders =
        files::list(&workspace.root.join("testdata"))?.into_iter().map(|path| files::name(&path));
    let solutions =
        files::list(&workspace.solutions_folder())?.into_iter().map(|path| files::stem(&path));
    let taken: Vec<String> = folders.chain(solutions).map(|name| fold(&name)).collect();
    let short: String = name.chars().take(LONGEST - 4).collect();
    let mut candidates =
        [name.to_string()].into_iter().chain((2..).map(|number| format!("{short}_{number}")));
    Ok(candidates.find(|candidate| !taken.contains(&fold(candidate))).unwrap_or_default())
}

/// Refuses a name for a new problem, and then offers one that would work.
pub fn check_new(workspace: &Workspace, name: &str) -> Result<()> {
    let free = first_free(workspace, &tidy(name))?;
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
