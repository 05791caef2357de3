//! Remembers which interpreter a pyenv shim picked, since to ask takes over 100 ms.
//!
//! This does not work out the version. It only lists what pyenv reads to pick one, so that the shim
//! is asked again when any of that changes. Other version managers read too many files to list, and
//! are asked every time.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::support::disk::cache::{self, Digest};
use crate::support::disk::files;

/// The folders in which pyenv looks for hooks, other than those under its root.
const SYSTEM_HOOK_FOLDERS: [&str; 4] =
    ["/etc/pyenv.d", "/usr/etc/pyenv.d", "/usr/local/etc/pyenv.d", "/usr/lib/pyenv/hooks"];

pub struct RememberedChoice<'a> {
    shim: &'a Path,
    users_folder: &'a Path,
    /// `PYENV_ROOT`, which is `~/.pyenv` by default.
    root: PathBuf,
    /// A digest of what pyenv reads, as it was before the shim was asked.
    key: String,
}

impl<'a> RememberedChoice<'a> {
    /// It is `None` unless the shim is pyenv's, and no plugin has a say in the version.
    pub fn of(shim: &'a Path, users_folder: &'a Path) -> Option<RememberedChoice<'a>> {
        let root = root_named_in(shim)?;
        if has_version_hook(&root) {
            return None;
        }
        let key = digest_of_settings(shim, users_folder, &root);
        Some(RememberedChoice { shim, users_folder, root, key })
    }

    pub fn read(&self) -> Option<PathBuf> {
        let interpreter = PathBuf::from(fs::read_to_string(self.path()?).ok()?);
        if !interpreter.is_file() {
            return None;
        }
        Some(interpreter)
    }

    /// A failure here only means that the shim is asked again.
    pub fn write(&self, interpreter: &Path) {
        // For the version `system`, pyenv may have handed over to another version manager.
        let is_pyenvs_own_choice = interpreter.starts_with(self.root.join("versions"))
            || same_name_on_path(self.shim).iter().any(|path| path == interpreter);
        let is_unchanged = digest_of_settings(self.shim, self.users_folder, &self.root) == self.key;
        if !is_pyenvs_own_choice || !is_unchanged {
            return;
        }
        if let Some(path) = self.path() {
            let _ = cache::write(&path, interpreter.to_string_lossy().as_bytes());
        }
    }

    fn path(&self) -> Option<PathBuf> {
        Some(cache::folder("interpreters").ok()?.join(&self.key))
    }
}

/// The shim's command in the newest installed version that has it, whether that is selected or not.
pub fn newest_behind(shim: &Path) -> Option<PathBuf> {
    let versions = files::list(&root_named_in(shim)?.join("versions")).ok()?;
    let mut commands = versions.iter().map(|version| version.join("bin").join(files::name(shim)));
    commands.rfind(|command| command.is_file())
}

/// Each of pyenv's shims has a line such as `export PYENV_ROOT="/home/kim/.pyenv"`.
fn root_named_in(shim: &Path) -> Option<PathBuf> {
    let script = fs::read_to_string(shim).ok()?;
    let quoted = script.lines().find_map(|line| line.strip_prefix("export PYENV_ROOT="))?;
    let root = PathBuf::from(quoted.trim_matches('"'));
    if !root.is_absolute() {
        return None;
    }
    Some(root)
}

/// A `version-name` hook may pick the version by any file that it likes.
fn has_version_hook(root: &Path) -> bool {
    let mut hook_folders = vec![root.join("pyenv.d")];
    hook_folders.extend(SYSTEM_HOOK_FOLDERS.map(PathBuf::from));
    hook_folders.extend(folders_in_variable("PYENV_HOOK_PATH"));
    for plugin in files::list(&root.join("plugins")).unwrap_or_default() {
        hook_folders.push(plugin.join("etc/pyenv.d"));
    }
    hook_folders.iter().any(|folder| folder.join("version-name").exists())
}

fn digest_of_settings(shim: &Path, users_folder: &Path, root: &Path) -> String {
    let mut digest = Digest::of(shim).and(fs::read(shim).ok()).and(pyenv_variables());
    for file in version_files(users_folder, root) {
        if let Ok(contents) = fs::read(&file) {
            digest = digest.and(file).and(contents);
        }
    }
    // `3.12` means the latest 3.12 that is installed, and pyenv skips a version that lacks the
    // command.
    for version in files::list(&root.join("versions")).unwrap_or_default() {
        let command = version.join("bin").join(files::name(shim));
        digest = digest.and(files::modified(&command)).and(command);
    }
    for command in same_name_on_path(shim) {
        digest = digest.and(files::modified(&command)).and(command);
    }
    digest.to_hex()
}

fn pyenv_variables() -> Vec<(OsString, OsString)> {
    let mut variables: Vec<_> = env::vars_os().collect();
    variables.retain(|(name, _)| name.to_string_lossy().contains("PYENV"));
    variables.sort();
    variables
}

/// Each place where a `.python-version` would count, nearest first, and then the global file.
fn version_files(users_folder: &Path, root: &Path) -> Vec<PathBuf> {
    // `PWD` is another path to the user's folder if the user went there through a link.
    let mut starts = folders_in_variable("PYENV_DIR");
    starts.extend(folders_in_variable("PWD"));
    starts.push(users_folder.to_path_buf());
    let mut paths = Vec::new();
    for start in starts {
        paths.extend(start.ancestors().map(|folder| folder.join(".python-version")));
    }
    paths.push(root.join("version"));
    paths
}

/// The programs on the `PATH` that have the shim's name. The version `system` is one of them.
fn same_name_on_path(shim: &Path) -> Vec<PathBuf> {
    let name = files::name(shim);
    let folders = folders_in_variable("PATH");
    folders.iter().map(|folder| folder.join(&name)).filter(|path| path.is_file()).collect()
}

fn folders_in_variable(name: &str) -> Vec<PathBuf> {
    match env::var_os(name) {
        Some(value) => env::split_paths(&value).collect(),
        None => Vec::new(),
    }
}
