//! What a Rust solution gets from its Cargo package: an edition, features and crates.
//!
//! Cargo never compiles the solution, which need not even be one of the package's targets. Cargo
//! says what the manifest means and builds the crates, and `rustc` is then pointed at them.
//!
//! | step | module | Cargo's command |
//! |---|---|---|
//! | Find the words in the solution that may be crates. | `mentions`, `scopes` | |
//! | Learn the package's edition, features and dependencies. | `package` | `metadata --no-deps` |
//! | If the solution may use a crate, resolve the dependencies. | `wrapper`, `graph` | `metadata`, `tree` |
//! | Build the crates that it uses, and note the files that were read. | `libraries`, `sources` | `build` |
//!
//! `answers` keeps what Cargo said, and `revision` tells when a crate's sources have changed. So a
//! run in which nothing has changed does not start Cargo.

mod answers;
mod discover;
mod graph;
mod invoke;
mod json;
mod libraries;
mod manifest_text;
mod mentions;
mod messages;
mod package;
mod revision;
mod scopes;
mod sources;
mod wrapper;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

pub use graph::Graph;

use super::{Builder, Compiled, Language};
use crate::engine::problem::Source;
use crate::support::disk::cache::Digest;
use crate::support::disk::files;
use crate::support::error::Result;
use graph::Link;
use invoke::Cargo;
use libraries::{LibraryBuilder, BUILD_SCRIPT};
use package::CargoPackage;
use revision::Revision;
use wrapper::Wrapper;

/// All that a solution gets from its package, and what is needed to build the crates among that.
#[derive(Default)]
pub struct Linkage {
    pub graph: Graph,
    /// The crates that the solution names.
    pub used: Vec<Link>,
    /// The used crates whose names may mean a module instead. If they do not build, they are left
    /// out.
    doubtful: Vec<Link>,
    /// The user's `Cargo.toml`.
    manifest: PathBuf,
    /// This is `None` if Cargo has no crate to build and no build script to run.
    resolved: Option<Resolved>,
}

/// A package whose dependencies Cargo has resolved.
struct Resolved {
    package: CargoPackage,
    wrapper: Wrapper,
    /// The manifests, lock files and settings that Cargo read or looked for.
    inputs: Vec<PathBuf>,
    /// A digest of those inputs, and of Cargo's environment.
    settings_digest: String,
    /// The revision of each crate that is used, by its id, and that of the build script.
    revisions: BTreeMap<String, Revision>,
    /// Whether the solution tests a `cfg` that the package's build script may set.
    needs_build_script: bool,
}

impl Linkage {
    /// Gives `None` for a source that is not Rust, or that gets nothing from a package. Without a
    /// builder Cargo is not started, and only what it said before counts.
    pub fn of(
        language: &Language,
        source: &Source,
        builder: Option<&Builder>,
    ) -> Result<Option<Linkage>> {
        if !language.rules.has_crates() {
            return Ok(None);
        }
        let Some(mut linkage) = discover::link(language, source, builder)? else { return Ok(None) };
        if let Some(builder) = builder {
            linkage.prepare_for_building(builder);
        }
        Ok(Some(linkage))
    }

    /// Records the present state of Cargo's settings and of the crates' sources, for the fingerprint.
    fn prepare_for_building(&mut self, builder: &Builder) {
        let names = self.revision_names();
        let Some(resolved) = &mut self.resolved else { return };
        let cargo = Cargo { builder, user_manifest: &self.manifest };
        let mut digest = Digest::of(cargo.environment_digest());
        for input in &resolved.inputs {
            digest = digest.and(fs::read(input).ok());
        }
        resolved.settings_digest = digest.to_hex();
        for name in names {
            let revision = Revision::current(&resolved.wrapper, &name);
            resolved.revisions.insert(name, revision);
        }
    }

    /// The ids of the crates that are used, and a name for the build script if it is needed.
    fn revision_names(&self) -> Vec<String> {
        let mut names: Vec<String> =
            self.used.iter().map(|link| self.graph.crates[link.index].id.clone()).collect();
        if self.resolved.as_ref().is_some_and(|resolved| resolved.needs_build_script) {
            names.push(BUILD_SCRIPT.to_string());
        }
        names
    }

    /// The files to watch: manifests, settings, and the sources of the local crates.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut paths = vec![self.manifest.clone()];
        if let Some(resolved) = &self.resolved {
            paths.extend_from_slice(&resolved.inputs);
            for name in self.revision_names() {
                paths.extend(Revision::known_files(&resolved.wrapper, &name));
            }
        }
        // A build that fails does not say what it read, so every module of a library is watched.
        for local in self.used.iter().flat_map(|link| self.graph.local_crates_of(link)) {
            let library_files = sources::files_of_library(&local.root.with_file_name(""));
            paths.extend(library_files.into_iter().filter(|path| files::extension(path) == "rs"));
        }
        paths.sort();
        paths.dedup();
        paths.retain(|path| path.is_file());
        paths
    }

    /// A digest that changes whenever anything that the solution gets from its package may have
    /// changed.
    pub fn fingerprint(&self) -> String {
        let mut digest = Digest::of(&self.graph).and(&self.used);
        if let Some(resolved) = &self.resolved {
            digest = digest.and(&resolved.settings_digest);
            for revision in resolved.revisions.values() {
                digest = digest.and(&revision.id);
            }
        }
        digest.to_hex()
    }

    /// Builds the crates, and gives the options that the solution's `rustc` needs.
    pub fn build(&self, builder: &Builder, debug: bool) -> Result<Compiled<Vec<OsString>>> {
        let mut options = Vec::new();
        if let Some(libraries) = self.library_builder(builder, debug) {
            match self.build_used_crates(&libraries)? {
                Ok(link_options) => options = link_options,
                Err(errors) => return Ok(Err(errors)),
            }
        }
        let mut cfgs = match self.build_script_cfgs(builder, debug)? {
            Ok(cfgs) => cfgs,
            Err(errors) => return Ok(Err(errors)),
        };
        cfgs.extend(self.graph.features.iter().map(|name| format!("feature=\"{name}\"")));
        for cfg in cfgs {
            options.extend(["--cfg".into(), cfg.into()]);
        }
        Ok(Ok(options))
    }

    fn build_used_crates(&self, libraries: &LibraryBuilder) -> Result<Compiled<Vec<OsString>>> {
        let built = libraries.build(&self.used)?;
        if built.is_ok() || self.doubtful.is_empty() {
            return Ok(built);
        }
        let mut certain = self.used.clone();
        certain.retain(|link| !self.doubtful.contains(link));
        libraries.build(&certain)
    }

    /// The `cfg` options that the package's build script sets, if the solution tests any.
    pub fn build_script_cfgs(
        &self,
        builder: &Builder,
        debug: bool,
    ) -> Result<Compiled<Vec<String>>> {
        match (&self.resolved, self.library_builder(builder, debug)) {
            (Some(resolved), Some(libraries)) if resolved.needs_build_script => {
                libraries.run_build_script(&resolved.package)
            }
            _ => Ok(Ok(Vec::new())),
        }
    }

    fn library_builder<'a>(
        &'a self,
        builder: &'a Builder,
        debug: bool,
    ) -> Option<LibraryBuilder<'a>> {
        let resolved = self.resolved.as_ref()?;
        Some(LibraryBuilder {
            cargo: Cargo { builder, user_manifest: &self.manifest },
            wrapper: &resolved.wrapper,
            revisions: &resolved.revisions,
            graph: &self.graph,
            profile: if debug { "dev" } else { "release" },
        })
    }
}
