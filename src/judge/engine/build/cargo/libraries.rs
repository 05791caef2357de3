//! Has Cargo build the crates that a solution uses, and run its package's build script.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::SystemTime;

use super::graph::{Graph, Link};
use super::invoke::{Cargo, CargoOutput};
use super::messages::Messages;
use super::package::CargoPackage;
use super::revision::{self, Revision};
use super::sources;
use super::wrapper::Wrapper;
use crate::engine::build::{blame, Compiled};
use crate::support::error::{fault, Result};

/// The name of the revision of the package's own build script. A crate's revision is named by its id.
pub const BUILD_SCRIPT: &str = "build script";

pub struct LibraryBuilder<'a> {
    pub cargo: Cargo<'a>,
    pub wrapper: &'a Wrapper,
    pub graph: &'a Graph,
    /// The revision of each crate that may be built, by its id.
    pub revisions: &'a BTreeMap<String, Revision>,
    /// Cargo's profile: `dev` or `release`.
    pub profile: &'static str,
}

impl LibraryBuilder<'_> {
    /// Builds these crates, and gives the options with which `rustc` links them.
    pub fn build(&self, links: &[Link]) -> Result<Compiled<Vec<OsString>>> {
        if links.is_empty() {
            return Ok(Ok(Vec::new()));
        }
        let package_options: Vec<String> =
            links.iter().map(|link| package_option(&self.graph.crates[link.index].id)).collect();
        let mut arguments = vec!["build", "--lib"];
        arguments.extend(package_options.iter().map(String::as_str));
        let started = SystemTime::now();
        let output = self.run_cargo(&arguments)?;
        if !output.succeeded {
            // Cargo keeps the crates that it finished before the failure.
            revision::note_build(self.wrapper)?;
            return self.compiler_errors(output).map(Err);
        }

        let messages = Messages::parse(&output.stdout);
        for link in links {
            let id = &self.graph.crates[link.index].id;
            self.revisions[id].store(self.files_read_for(link, &messages), started)?;
        }
        revision::note_build(self.wrapper)?;
        Ok(Ok(self.link_options(links, &messages)))
    }

    /// Runs the package's build script, and gives the `cfg` options that it sets. That takes a check
    /// of one of the package's targets, but it does not matter whether the target compiles.
    pub fn run_build_script(&self, package: &CargoPackage) -> Result<Compiled<Vec<String>>> {
        let package_option = package_option(&package.id);
        let mut arguments = vec!["check", "--keep-going", &package_option];
        match package.program_for_build_script() {
            Some(program) => arguments.extend(["--bin", &program.name]),
            None => arguments.push("--lib"),
        }
        let started = SystemTime::now();
        let output = self.run_cargo(&arguments)?;
        let messages = Messages::parse(&output.stdout);
        let Some(run) = messages.script_run_of(&package.id) else {
            return self.compiler_errors(output).map(Err);
        };

        let mut read = sources::read_by_script(run, &package.manifest);
        let scripts = package.targets.iter().filter(|target| target.is_build_script());
        read.extend(scripts.map(|script| script.source.clone()));
        self.revisions[BUILD_SCRIPT].store(read, started)?;
        revision::note_build(self.wrapper)?;
        Ok(Ok(run.cfgs.clone()))
    }

    fn run_cargo(&self, command: &[&str]) -> Result<CargoOutput> {
        revision::discard_if_backdated(self.wrapper);
        let profile = self.profile;
        let options = [
            "--message-format=json-render-diagnostics".to_string(),
            format!("--target-dir={}", self.wrapper.target_folder().display()),
            format!("--profile={profile}"),
            // The user's configuration may turn on LTO or `panic = 'abort'`. The solution's `rustc`
            // could not link a library that was built in that way.
            format!("--config=profile.{profile}.lto=false"),
            format!("--config=profile.{profile}.panic='unwind'"),
        ];
        let mut arguments = command.to_vec();
        arguments.extend(options.iter().map(String::as_str));
        self.cargo.run(&self.wrapper.manifest(), &arguments)
    }

    /// Gives the errors if they are about the user's code. Any other failure is not a verdict.
    fn compiler_errors(&self, output: CargoOutput) -> Result<String> {
        let errors = output.stderr;
        if errors.contains("could not compile") && !blame::blames_the_machine(&errors) {
            return Ok(errors);
        }
        Err(fault!(Machine, "Cargo could not build the crates of this package")
            .in_file(self.cargo.user_manifest)
            .with_output(errors))
    }

    /// The user's files that went into a crate. What comes from a registry or from Git never changes.
    fn files_read_for(&self, link: &Link, messages: &Messages) -> Vec<PathBuf> {
        let local_crates = self.graph.local_crates_of(link);
        if local_crates.is_empty() {
            return Vec::new();
        }
        let library = messages.library_of(&self.graph.crates[link.index].id);
        let mut read = library.and_then(sources::read_by_library).unwrap_or_default();
        let has_dep_info = !read.is_empty();
        for local in local_crates {
            if !has_dep_info {
                read.extend(sources::files_of_library(&local.root.with_file_name("")));
            }
            if let Some(run) = messages.script_run_of(&local.id) {
                read.extend(sources::read_by_script(run, &local.manifest));
            }
        }
        // What a build script writes follows from what it reads.
        read.retain(|path| !path.starts_with(self.wrapper.target_folder()));
        read
    }

    fn link_options(&self, links: &[Link], messages: &Messages) -> Vec<OsString> {
        let mut options: Vec<OsString> = Vec::new();
        // A library's macro may expand to a path into another of the solution's dependencies, so
        // each of those that was built on the way is offered too.
        let others = self.graph.direct.iter().filter(|direct| !links.contains(direct));
        for link in links.iter().chain(others) {
            if let Some(library) = messages.library_of(&self.graph.crates[link.index].id) {
                options.push("--extern".into());
                options.push(format!("{}={}", link.name, library.file.display()).into());
            }
        }
        let folders: BTreeSet<&PathBuf> =
            messages.libraries.iter().flat_map(|library| &library.folders).collect();
        for folder in folders {
            options.push(format!("-Ldependency={}", folder.display()).into());
        }
        for path in messages.script_runs.iter().flat_map(|run| &run.linked_paths) {
            options.push(format!("-L{path}").into());
        }
        options
    }
}

/// Selects a package by its id. An older Cargo prints the id as `NAME VERSION (SOURCE)`, and does not
/// accept that form back.
fn package_option(id: &str) -> String {
    match id.split(' ').collect::<Vec<_>>()[..] {
        [name, version, _source] => format!("--package={name}@{version}"),
        _ => format!("--package={id}"),
    }
}
