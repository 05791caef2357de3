//! What a compiler, and the program that it builds, may read when they are confined.
//!
//! That is the program's own files, its toolchain, the user's libraries, and what `dojang.toml`
//! grants. A source cannot widen it: a file that the source only names is not granted.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};

use super::languages::jvm;
use super::recipe::Recipe;
use super::{local_files, Builder};
use crate::support::disk::files;
use crate::support::process::{find_executable, Access, Program, SYSTEM_PATHS};

impl Recipe<'_> {
    /// It is empty unless the session is confined.
    pub fn compiler_access(&self, compiler: &Path, built: &Path) -> Access {
        if !self.builder.session.is_confined() {
            return Access::default();
        }
        let rules = self.language.rules;
        let mut access = self.access_of(compiler, &self.language.build);
        access.writes.push(built.to_path_buf());
        access.reads.extend(local_files::named_in_the_command(
            self.language,
            self.source,
            self.folder,
        ));
        access.reads.extend(rules.files_for_compiler(self.folder));
        for name in rules.programs_for_compiler() {
            let Some(found) = find_executable(name.as_ref(), self.folder) else { continue };
            if let Ok(executable) = rules.real_executable(found, self.builder) {
                access.reads.extend(installation(&executable));
            }
        }
        let variables = [rules.toolchain_variables(), &rules.all_search_variables()].concat();
        access.variables.extend(variables.into_iter().map(String::from));
        access
    }

    /// It is empty unless the session is confined.
    pub fn program_access(&self, executable: &Path, built: &Path) -> Access {
        if !self.builder.session.is_confined() {
            return Access::default();
        }
        let mut access = self.access_of(executable, &self.language.run);
        if self.needs_building() {
            // Each path costs time in every run.
            access.reads.retain(|path| !path.starts_with(built));
            access.reads.push(built.to_path_buf());
        }
        access
    }

    fn access_of(&self, executable: &Path, command: &[String]) -> Access {
        let mut access = self.builder.languages.granted.clone();
        access.add(&self.source.access);
        access.reads.extend(installation(executable));
        access.reads.extend(self.language.rules.runtime_settings());
        access.reads.extend(self.configured_folders().all().cloned());
        if !self.is_copied && command.iter().any(|word| word.contains("{source}")) {
            access.reads.push(self.source.main.clone());
        }
        access.reads.extend(self.files_named_in(command));
        access
    }
}

impl Builder<'_> {
    /// For a program that came ready to run. Its arguments are the user's, so the files that they
    /// name are granted.
    pub(super) fn access_of_ready(&self, program: &Program) -> Access {
        let mut access = self.languages.granted.clone();
        access.reads.extend(installation(&program.executable));
        access.reads.extend(jvm::settings_folders());
        let named = program.arguments.iter().map(PathBuf::from);
        access.reads.extend(named.filter(|path| path.is_absolute() && path.is_file()));
        access
    }
}

/// An executable with the folders that it was installed into, such as `~/.pyenv/versions/3.12.1`. A
/// virtual environment has two: its own, and that of the interpreter that it links to. What the
/// system has installed needs no grant.
fn installation(executable: &Path) -> Vec<PathBuf> {
    let target = executable.canonicalize().unwrap_or_else(|_| executable.to_path_buf());
    let mut paths = Vec::new();
    for path in BTreeSet::from([executable, &target]) {
        if !SYSTEM_PATHS.iter().any(|system| path.starts_with(system)) {
            paths.push(path.to_path_buf());
            paths.extend(folders_installed_with(path));
        }
    }
    paths
}

/// A toolchain has `bin/` and `lib/` side by side. So may a folder that holds much else.
fn folders_installed_with(executable: &Path) -> Vec<PathBuf> {
    let Some(bin) = executable.parent().filter(|folder| folder.ends_with("bin")) else {
        return Vec::new();
    };
    let prefix = bin.with_file_name("");
    let lib = prefix.join("lib");
    let is_go = prefix.join("pkg/tool").is_dir();
    if holds_home(&prefix) || !(lib.is_dir() || is_go) {
        return Vec::new();
    }
    let holds_workspace = env::current_dir().is_ok_and(|here| files::holds(&prefix, &here));
    if prefix.ends_with(".local") || holds_workspace {
        return vec![bin.to_path_buf(), lib];
    }
    vec![bin.to_path_buf(), prefix]
}

/// Whether a folder is the user's home folder, or lies above it.
pub fn holds_home(folder: &Path) -> bool {
    env::var_os("HOME").is_some_and(|home| files::holds(folder, Path::new(&home)))
}
