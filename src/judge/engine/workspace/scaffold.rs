//! Creates workspaces, problems and their first files.
//!
//! A file that the user has written is never replaced by a template.

use std::fs;
use std::path::{Path, PathBuf};

use super::keys::set_keys;
use super::template::{self, Template};
use super::Workspace;
use crate::engine::package::{settings_in, PROBLEM_FILE};
use crate::support::disk::files;
use crate::support::disk::write::{self, Draft};
use crate::support::error::{FileContext, Result};
use crate::support::formats::toml;

const MANIFEST: &str = "\
[package]
name = \"solutions\"
version = \"0.1.0\"
edition = \"2021\"
publish = false

# Keeps a Cargo workspace in a folder above from claiming this one.
[workspace]
";

const LIBRARY: &str = "\
//! Your own library. A solution in `src/bin` can `use solutions::…`, and `dojang submit` then
//! bundles what it uses.
";

/// It follows the title. The samples are left out, since `show` takes them from the cases.
const BLANK_STATEMENT: &str = "
Say here what is to be found.

## Input

Describe each line, and give the bounds of every number.

## Output

Describe what to print.

## Editorial

Explain the solution. This part is shown only on request, and never during a contest.
";

/// The files that a command made, and those that were already there.
#[derive(Debug, Default)]
pub struct Changes {
    pub created: Vec<PathBuf>,
    pub kept: Vec<PathBuf>,
}

impl Changes {
    /// Writes a file unless it already exists, and records which of the two happened.
    pub fn create(&mut self, path: PathBuf, text: &str) -> Result<()> {
        if write::create(&path, text)? {
            self.created.push(path);
        } else {
            self.kept.push(path);
        }
        Ok(())
    }
}

/// Makes `root` a workspace. A Cargo package that is already there gets no library.
pub fn init(root: &Path, changes: &mut Changes) -> Result<()> {
    let workspace = Workspace { root: root.to_path_buf() };
    if !root.join("Cargo.toml").exists() {
        changes.create(root.join("src").join("lib.rs"), LIBRARY)?;
    }
    changes.create(root.join("Cargo.toml"), MANIFEST)?;
    changes.create(root.join(".gitignore"), "/target\n")?;
    for folder in [workspace.solutions_folder(), workspace.problems_folder()] {
        if files::list(&folder)?.is_empty() {
            // Git keeps no empty folder, and a clone without `testdata/` is no workspace.
            write::create(&folder.join(".gitkeep"), "")?;
        }
    }
    Ok(())
}

/// Writes a problem's solution in `src/bin` from the template.
pub fn add_solution(
    workspace: &Workspace,
    name: &str,
    extension: &str,
    changes: &mut Changes,
) -> Result<()> {
    let path = workspace.solutions_folder().join(format!("{name}.{extension}"));
    let text = template::filled(workspace, Template::Solution, extension, name)?;
    changes.create(path, &text)
}

/// Writes a problem's checker, generator or other program into `folder`, from the template. If that
/// has the program with any of the `extensions`, that file is kept and used.
pub fn add_helper(
    workspace: &Workspace,
    name: &str,
    folder: &Path,
    helper: Template,
    extension: &str,
    extensions: &[&str],
    changes: &mut Changes,
) -> Result<()> {
    let path = match existing_helper(folder, helper, extensions)? {
        Some(path) => {
            changes.kept.push(path.clone());
            path
        }
        None => {
            let path = folder.join(format!("{}.{extension}", helper.stem()));
            changes.create(path.clone(), &template::filled(workspace, helper, extension, name)?)?;
            path
        }
    };
    // The other programs are found by their names, but the reference only by this key.
    if helper == Template::Reference && settings_in(folder)?.reference.is_none() {
        set_keys(folder, &[("reference", toml::quote(&files::name(&path)))])?;
    }
    Ok(())
}

/// The newest file in a problem's folder that has the helper's name.
fn existing_helper(
    folder: &Path,
    helper: Template,
    extensions: &[&str],
) -> Result<Option<PathBuf>> {
    let paths = files::list(folder)?;
    let mut found = files::sources_named(&paths, helper.stem(), extensions);
    // The loader takes this name too, and a new `gen.*` would hide the file from it.
    if helper == Template::Generator {
        found.extend(files::sources_named(&paths, "generator", extensions));
    }
    Ok(found.into_iter().next())
}

/// Makes a problem's folder, and writes `settings` as its `problem.toml`. An existing
/// `problem.toml` is kept, unless it still has the text of [`blank_settings`].
pub fn add_problem(
    workspace: &Workspace,
    name: &str,
    settings: &str,
    changes: &mut Changes,
) -> Result<()> {
    let folder = workspace.problem_folder(name);
    fs::create_dir_all(&folder).writing(&folder)?;
    let path = folder.join(PROBLEM_FILE);
    if fs::read(&path).is_ok_and(|text| is_blank_settings(&text, name)) {
        return Draft::of(&path, settings.as_bytes())?.replace(&path);
    }
    changes.create(path, settings)
}

/// Writes a statement to fill in, unless the problem's folder has one.
pub fn add_statement(workspace: &Workspace, name: &str, changes: &mut Changes) -> Result<()> {
    let folder = workspace.problem_folder(name);
    if files::named(&files::list(&folder)?, "README.md").is_some() {
        return Ok(());
    }
    changes.create(folder.join("README.md"), &format!("# {name}\n{BLANK_STATEMENT}"))
}

/// The `problem.toml` of a problem that the user makes by hand.
pub fn blank_settings(name: &str) -> String {
    format!(
        "title = {}\n\
         # url = \"https://...\"\n\
         time_limit = 2      # CPU seconds\n\
         memory_limit = 256  # MiB\n\
         # compare = \"lines\"   # lines | exact | tokens | float\n",
        toml::quote(name)
    )
}

/// Whether a `problem.toml` is just as [`blank_settings`] gives it. The `compare` line may lack its
/// comment sign, since released versions of Dojang write it so.
fn is_blank_settings(text: &[u8], name: &str) -> bool {
    let blank = blank_settings(name);
    text == blank.as_bytes() || text == blank.replace("# compare", "compare").as_bytes()
}
