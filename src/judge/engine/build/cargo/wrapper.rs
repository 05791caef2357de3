//! The wrapper: an empty package in the cache, which has the dependencies that the solution has.
//!
//! Cargo is not run on the user's own manifest, for three reasons:
//!
//! - It would create or rewrite the user's `Cargo.lock`.
//! - It would need every dependency of every member of the workspace, also those that only tests
//!   and build scripts use.
//! - `cargo build --package dep` would give `dep` other features than the solution's build does.
//!
//! The wrapper's dependencies and features are those that `cargo metadata` reported, and Cargo
//! works out what follows from them. The user's library is one more dependency, so no other
//! solution in `src/bin` is ever built. The user's `[profile]` is left out, since the judge that
//! gets the bundle does not have it either.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::json::text_field;
use super::manifest_text::ManifestText;
use super::package::{CargoPackage, Dependency, DependencyKind};
use crate::engine::build::eviction;
use crate::support::disk::cache::{self, Digest};
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::formats::json::Json;
use crate::support::formats::toml::quote;

const WRAPPERS_FOLDER: &str = "crates";
/// Each wrapper holds a `target` folder, so older ones are removed.
const WRAPPERS_KEPT: usize = 20;
/// Holds the digest of every crate's sources, as they were when Cargo last built anything. Its date
/// is that of the build.
pub const LAST_BUILD_FILE: &str = "last-build.json";

/// What a solution needs from its package besides the library and the plain dependencies.
#[derive(Clone, Copy, Hash)]
pub struct Extras {
    pub dev_dependencies: bool,
    pub build_script: bool,
}

pub struct Wrapper {
    pub folder: PathBuf,
    /// What its `Cargo.toml` holds.
    pub manifest_text: String,
    pub user_lock_file: PathBuf,
}

impl Extras {
    /// The dependencies of the package that the solution can use.
    pub fn dependencies_of(self, package: &CargoPackage) -> Vec<&Dependency> {
        let is_available = |dependency: &&Dependency| match dependency.kind {
            DependencyKind::Normal => true,
            DependencyKind::Development => self.dev_dependencies,
            DependencyKind::Build => false,
        };
        package.dependencies.iter().filter(is_available).collect()
    }
}

impl Wrapper {
    /// Nothing is written yet.
    pub fn of(package: &CargoPackage, extras: Extras) -> Result<Wrapper> {
        let name = Digest::of(&package.manifest).and(extras).to_hex();
        Ok(Wrapper {
            folder: cache::folder(WRAPPERS_FOLDER)?.join(name),
            manifest_text: manifest_text(package, extras),
            user_lock_file: package.root_manifest.with_file_name("Cargo.lock"),
        })
    }

    pub fn manifest(&self) -> PathBuf {
        self.folder.join("Cargo.toml")
    }

    pub fn target_folder(&self) -> PathBuf {
        self.folder.join("target")
    }

    /// Holds what Cargo answered when it last resolved this wrapper.
    pub fn graph_file(&self) -> PathBuf {
        self.folder.join("graph.json")
    }

    pub fn write(&self) -> Result<()> {
        // The stored graph must never be used with another manifest than its own.
        let _ = fs::remove_file(self.graph_file());
        cache::write(&self.manifest(), self.manifest_text.as_bytes())?;
        cache::write(&self.folder.join("lib.rs"), b"")?;
        if let Ok(lock) = fs::read(&self.user_lock_file) {
            cache::write(&self.folder.join("Cargo.lock"), &lock)?;
        }
        eviction::remove_least_used(&cache::folder(WRAPPERS_FOLDER)?, WRAPPERS_KEPT, last_use);
        Ok(())
    }
}

fn last_use(wrapper_folder: &Path) -> Option<SystemTime> {
    files::modified(&wrapper_folder.join(LAST_BUILD_FILE)).max(files::modified(wrapper_folder))
}

fn manifest_text(package: &CargoPackage, extras: Extras) -> String {
    let root = ManifestText::read(&package.root_manifest);
    // These come first, since a line such as `patch.crates-io.rand = …` must precede every table.
    let mut text = root.patch_and_replace_tables();
    text += "[package]\nname = 'dojang-wrapper'\nversion = '0.0.0'\n";
    // Unless a workspace names its resolver, the edition of its root package chooses one.
    if let Some(edition) = &package.root_edition {
        text += &format!("edition = {}\n", quote(edition));
    }
    if let Some(resolver) = root.first_value_of("resolver") {
        text += &format!("resolver = {}\n", quote(&resolver));
    }
    text += "[lib]\npath = 'lib.rs'\n[workspace]\n[profile.dev]\nopt-level = 2\n";

    let dependencies = extras.dependencies_of(package);
    text += &features_table(package, &dependencies);

    let mut tables = BTreeMap::new();
    for dependency in &dependencies {
        tables.entry(table_name(dependency)).or_insert_with(|| table_body(dependency));
    }
    // A package may be named after a crate that it depends on. The name then means that crate.
    let is_name_free = !dependencies.iter().any(|dependency| dependency.key == package.name);
    if is_name_free && (package.library().is_some() || extras.build_script) {
        tables.insert(format!("dependencies.{}", quote(&package.name)), own_package_body(package));
    }
    for (name, body) in tables {
        text += &format!("[{name}]\n{body}");
    }
    text
}

/// The keys with which the wrapper depends on the user's package itself.
fn own_package_body(package: &CargoPackage) -> String {
    let mut body = format!("path = {}\n", quote(&package.folder().to_string_lossy()));
    // A solution is built without the feature `local`, but `default` in the user's manifest turns that
    // on. So `default` is switched off, and its other features are named one by one.
    if package.omits_local_feature {
        let mut features = package.default_features();
        features.retain(|name| name != "default");
        let quoted: Vec<String> = features.iter().map(|name| quote(name)).collect();
        body += &format!("default-features = false\nfeatures = [{}]\n", quoted.join(", "));
    }
    body
}

/// The package's features, without the entries about a dependency that the wrapper does not have.
fn features_table(package: &CargoPackage, dependencies: &[&Dependency]) -> String {
    let mut text = "[features]\n".to_string();
    for feature in &package.features {
        let mut entries = Vec::new();
        for entry in &feature.enables {
            let is_kept = match dependency_named_in(entry) {
                Some(key) => dependencies.iter().any(|dependency| dependency.key == key),
                None => true,
            };
            if is_kept {
                entries.push(quote(entry));
            }
        }
        text += &format!("{} = [{}]\n", quote(&feature.name), entries.join(", "));
    }
    text
}

/// `dep:rand`, `rand/std` and `rand?/std` all name `rand`.
fn dependency_named_in(feature_entry: &str) -> Option<&str> {
    match feature_entry.split_once('/') {
        Some((key, _)) => Some(key.trim_end_matches('?')),
        None => feature_entry.strip_prefix("dep:"),
    }
}

/// The name of the table that declares a dependency in the wrapper.
///
/// A dev-dependency becomes a normal dependency. A package may list one crate as both, and the two
/// tables need different names. So a dev-dependency goes under an equivalent platform: `cfg(unix)`
/// becomes `cfg(all(unix))`, and no platform becomes `cfg(all())`, which always holds.
fn table_name(dependency: &Dependency) -> String {
    let key = quote(&dependency.key);
    let is_development = dependency.kind == DependencyKind::Development;
    let platform = match dependency.declaration.get("target").text() {
        None if is_development => "cfg(all())".to_string(),
        None => return format!("dependencies.{key}"),
        Some(platform) => match platform.strip_prefix("cfg") {
            Some(condition) if is_development => format!("cfg(all{condition})"),
            _ => platform.to_string(),
        },
    };
    format!("target.{}.dependencies.{key}", quote(&platform))
}

/// The keys that declare a dependency. Some values are printed as JSON, since a string, a boolean
/// and a list of strings look the same in TOML.
fn table_body(dependency: &Dependency) -> String {
    let declaration = &dependency.declaration;
    let mut body = origin_keys(declaration);
    if *declaration.get("rename") != Json::Null {
        body += &format!("package = {}\n", declaration.get("name"));
    }
    body += &format!("features = {}\n", declaration.get("features"));
    body += &format!("default-features = {}\n", declaration.get("uses_default_features"));
    body += &format!("optional = {}\n", declaration.get("optional"));
    body
}

/// The keys that say where a dependency comes from: a folder, a git repository or a registry.
fn origin_keys(declaration: &Json) -> String {
    if let Some(path) = declaration.get("path").text() {
        return format!("path = {}\n", quote(path));
    }
    if let Some(url) = text_field(declaration, "source").strip_prefix("git+") {
        return git_keys(url);
    }
    let mut keys = format!("version = {}\n", declaration.get("req"));
    if let Some(index) = declaration.get("registry").text() {
        keys += &format!("registry-index = {}\n", quote(index));
    }
    keys
}

/// Cargo reports a branch, a tag or a revision as a query: `https://host/repository?tag=v1`.
fn git_keys(url: &str) -> String {
    let Some((repository, query)) = url.split_once('?') else {
        return format!("git = {}\n", quote(url));
    };
    let (key, value) = query.split_once('=').unwrap_or_default();
    // The query is a part of an address, so a slash in a branch's name may be percent-encoded.
    format!("git = {}\n{key} = {}\n", quote(repository), quote(&value.replace("%2F", "/")))
}
