//! Makes workspaces and problems. Nothing here replaces what a user has written.

use std::fs;
use std::path::{Path, PathBuf};

use super::template::{self, Role};
use super::Workspace;
use crate::support::disk::files;
use crate::support::disk::write::{self, Draft};
use crate::support::error::{fault, shown, FileContext, Result};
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

/// What a command found already there, and what it made.
#[derive(Debug, Default)]
pub struct Changes {
    pub created: Vec<PathBuf>,
    pub kept: Vec<PathBuf>,
}

impl Changes {
    pub fn create(&mut self, path: PathBuf, text: &str) -> Result<()> {
        if write::create(&path, text)? { &mut self.created } else { &mut self.kept }.push(path);
        Ok(())
    }
}

pub fn init(root: &Path, changes: &mut Changes) -> Result<()> {
    let workspace = Workspace { root: root.to_path_buf() };
    if !root.join("Cargo.toml").exists() {
        changes.create(root.join("src").join("lib.rs"), LIBRARY)?;
    }
    changes.create(root.join("Cargo.toml"), MANIFEST)?;
    changes.create(root.join(".gitignore"), "/target\n")?;
    for folder in [workspace.solutions_folder(), root.join("testdata")] {
        if files::list(&folder)?.is_empty() {
            // Git keeps no empty folder, and a clone without `testdata/` is no workspace.
            write::create(&folder.join(".gitkeep"), "")?;
        }
    }
    Ok(())
}

pub fn add_solution(
    workspace: &Workspace,
    name: &str,
    extension: &str,
    changes: &mut Changes,
) -> Result<()> {
    changes.create(
        workspace.solutions_folder().join(format!("{name}.{extension}")),
        &template::filled(workspace, Role::Solution, extension, name)?,
    )
}

/// One that the problem has, in any of these languages, is kept.
pub fn add_helper(
    workspace: &Workspace,
    name: &str,
    role: Role,
    extension: &str,
    extensions: &[&str],
    changes: &mut Changes,
) -> Result<()> {
    let (folder, file) = (workspace.problem_folder(name), format!("{}.{extension}", role.stem()));
    if let Some(other) = files::sources_named(&files::list(&folder)?, role.stem(), extensions).pop()
    {
        changes.kept.push(other);
        return Ok(());
    }
    changes.create(folder.join(&file), &template::filled(workspace, role, extension, name)?)?;
    match role == Role::Reference
        && crate::engine::package::settings_in(&folder)?.reference.is_none()
    {
        true => set_keys(&folder, &[("reference", toml::quote(&file))]),
        false => Ok(()),
    }
}

/// Settings that are there stay, unless they are still the blank ones of `new`.
pub fn add_problem(
    workspace: &Workspace,
    name: &str,
    settings: &str,
    changes: &mut Changes,
) -> Result<()> {
    let folder = workspace.problem_folder(name);
    fs::create_dir_all(&folder).writing(&folder)?;
    let path = folder.join("problem.toml");
    if fs::read(&path).is_ok_and(|text| is_blank_settings(&text, name)) {
        return Draft::of(&path, settings.as_bytes())?.replace(&path);
    }
    changes.create(path, settings)
}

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

/// Version 1 wrote the last line without its comment sign.
fn is_blank_settings(text: &[u8], name: &str) -> bool {
    let blank = blank_settings(name);
    text == blank.as_bytes() || text == blank.replace("# compare", "compare").as_bytes()
}

/// Makes `folder` a problem that lives in a package. Its other settings stay.
pub fn point_at_package(folder: &Path, package: &Path) -> Result<()> {
    fs::create_dir_all(folder).writing(folder)?;
    let [folder, package] = [folder, package].map(|path| path.canonicalize().reading(path));
    let (folder, package) = (folder?, package?);
    let way = files::relative(&package, &folder);
    let way = if way.is_relative() { files::with_slashes(&way) } else { way.display().to_string() };
    set_keys(&folder, &[("package", toml::quote(&way))])
}

/// Sets plain keys of a folder's `problem.toml` to values in TOML, and keeps all else that it has.
pub fn set_keys(folder: &Path, keys: &[(&str, String)]) -> Result<()> {
    let paths = files::list(folder)?;
    let path = files::named(&paths, "problem.toml").cloned().unwrap_or(folder.join("problem.toml"));
    let old = if path.exists() { fs::read_to_string(&path).reading(&path)? } else { String::new() };
    let new = keys.iter().try_fold(old, |text, (key, value)| toml::with_key(&text, key, value));
    let new = new.map_err(|it| fault!("{}:{}: {}", shown(&path), it.line, it.message))?;
    Draft::of(&path, new.as_bytes())?.replace(&path.canonicalize().unwrap_or(path.clone()))
}
