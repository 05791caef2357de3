//! Finds the user's modules that a solution imports, directly or through other modules.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::sys_path::{self, SearchPath};
use crate::engine::build::python::{imports, imports_by_computed_name, Located};
use crate::engine::build::Language;
use crate::engine::bundle::{read, BundleFailure, BundleRequest, BundleResult};
use crate::support::disk::files;
use crate::support::error::shown;

pub struct PythonModule {
    /// This is `None` for a package that is only a folder, with no `__init__.py`.
    pub path: Option<PathBuf>,
    pub text: String,
    pub is_package: bool,
}

#[derive(Default)]
pub struct ImportedModules {
    /// The modules to bundle, by their dotted names.
    pub modules: BTreeMap<String, PythonModule>,
    /// The folders that hold this machine's copies of modules which the judge has.
    pub provided_roots: Vec<PathBuf>,
}

struct Collector<'a> {
    request: &'a BundleRequest<'a>,
    search_path: SearchPath,
    /// Every name that has been imported so far.
    seen: HashSet<String>,
    /// The names that are yet to be looked up.
    pending: Vec<String>,
    /// The names that are in none of the user's folders. Most are in the standard library.
    not_found: Vec<String>,
    /// A file that imports a module whose name is only known while it runs.
    file_with_computed_import: Option<PathBuf>,
    changes_working_folder: bool,
    imported: ImportedModules,
}

/// Finds and reads all the modules to bundle. `solution` is the text of the solution's own file.
pub fn collect(
    request: &BundleRequest,
    language: &Language,
    solution: &str,
) -> BundleResult<ImportedModules> {
    let mut collector = Collector {
        request,
        search_path: SearchPath::new(request, language),
        seen: HashSet::new(),
        pending: Vec::new(),
        not_found: Vec::new(),
        file_with_computed_import: None,
        changes_working_folder: false,
        imported: ImportedModules::default(),
    };
    let no_package = "";
    collector.scan(&request.source.main, solution, no_package)?;
    while let Some(name) = collector.pending.pop() {
        match collector.search_path.locate(&name) {
            Some(located) => collector.add(name, located)?,
            None => collector.not_found.push(name),
        }
    }
    collector.check_no_import_is_computed()?;
    collector.check_nothing_is_missed()?;
    remove_empty_packages(&mut collector.imported.modules);
    Ok(collector.imported)
}

impl Collector<'_> {
    /// Queues what a file imports. `package` is the package that the file is in.
    fn scan(&mut self, path: &Path, text: &str, package: &str) -> BundleResult<()> {
        if let Some(file) = sys_path::file_loaded_by_path(text) {
            return Err(BundleFailure::Refused(format!(
                "{} loads {file} by its path, which cannot be bundled; \
                 name its folder under [library] paths, and import it",
                shown(path)
            )));
        }
        if imports_by_computed_name(text) {
            self.file_with_computed_import = Some(path.to_path_buf());
        }
        self.changes_working_folder |= sys_path::changes_working_folder(text);

        let lines = sys_path::lines_using_sys_path(text);
        if !lines.is_empty() {
            self.search_path.follow_changes(self.request, path, &lines)?;
            // A name that was not found before may be in one of the new folders.
            self.pending.append(&mut self.not_found);
        }
        for name in imports(text, package) {
            if self.seen.insert(name.clone()) {
                self.pending.push(name);
            }
        }
        Ok(())
    }

    fn add(&mut self, name: String, located: Located) -> BundleResult<()> {
        let Located { root, path, is_package } = located;
        if self.request.is_provided(&name) {
            if !self.imported.provided_roots.contains(&root) {
                self.imported.provided_roots.push(root);
            }
            return Ok(());
        }
        if !path.is_file() {
            let folder = PythonModule { path: None, text: String::new(), is_package };
            self.imported.modules.insert(name, folder);
            return Ok(());
        }
        if files::extension(&path) != "py" {
            return Err(BundleFailure::Refused(format!(
                "it imports {name}, and {} is a C extension, which cannot be bundled; \
                 if the judge has it, list it under `provides` in dojang.toml",
                shown(&path)
            )));
        }

        let text = read(&path)?;
        let package = if is_package { &name } else { parent_of(&name).unwrap_or_default() };
        self.scan(&path, &text, package)?;
        self.imported.modules.insert(name, PythonModule { path: Some(path), text, is_package });
        Ok(())
    }

    /// A module with a computed name stays out of the bundle. Judging the bundle normally shows that,
    /// but not if the code adds the module's folder to `sys.path`, since the folder is still here.
    fn check_no_import_is_computed(&self) -> BundleResult<()> {
        let Some(file) = &self.file_with_computed_import else { return Ok(()) };
        let Some(change) = &self.search_path.first_change else { return Ok(()) };
        Err(BundleFailure::Refused(format!(
            "{} imports a module by a name that it computes, and line {} of {} changes sys.path, \
             so that module cannot be bundled; write its name in an import statement",
            shown(file),
            change.line,
            shown(&change.file)
        )))
    }

    /// Refuses the bundle if a change to `sys.path` could not be followed, and an imported module
    /// is neither bundled nor on the judge. Such a solution would pass here and fail on the judge.
    fn check_nothing_is_missed(&self) -> BundleResult<()> {
        let unfollowed = if self.changes_working_folder {
            &self.search_path.first_change
        } else {
            &self.search_path.unknown_change
        };
        let Some(change) = unfollowed else { return Ok(()) };
        for name in &self.not_found {
            // In `from a import b`, the name `a.b` need not be a module.
            let is_top_level = parent_of(name).is_none();
            let is_on_judge = self.search_path.is_installed(name) || self.request.is_provided(name);
            if is_top_level && !is_on_judge {
                return Err(BundleFailure::Refused(format!(
                    "it imports {name}, and the folder that line {} of {} adds to sys.path cannot \
                     be bundled; name the folder of {name} under [library] paths",
                    change.line,
                    shown(&change.file)
                )));
            }
        }
        Ok(())
    }
}

/// The package that a module is in: `a.b` for `a.b.c`.
fn parent_of(name: &str) -> Option<&str> {
    name.rsplit_once('.').map(|(parent, _)| parent)
}

/// Removes each package that has no `__init__.py` and from which no file is imported. Such a
/// folder only shares its name with an installed module, and the solution needs nothing of it.
fn remove_empty_packages(modules: &mut BTreeMap<String, PythonModule>) {
    let mut needed = HashSet::new();
    for (name, module) in modules.iter() {
        if module.path.is_none() {
            continue;
        }
        let mut module_or_parent = Some(name.as_str());
        while let Some(name) = module_or_parent {
            needed.insert(name.to_string());
            module_or_parent = parent_of(name);
        }
    }
    modules.retain(|name, _| needed.contains(name));
}
