//! The crates that a solution can use, and how they depend on each other.
//!
//! It takes two commands to learn that. `cargo metadata` gives each crate's files and the names
//! under which others know it, but it merges the dependencies and features of all platforms and of
//! build scripts. `cargo tree` gives those that a build on this machine really has.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::answers::{Asker, CargoAnswer, CargoQuestion, OnFailure};
use super::invoke::Cargo;
use super::json::text_field;
use super::package::CargoTarget;
use super::wrapper::Wrapper;
use crate::support::disk::cache::Digest;
use crate::support::error::{fault, Result};
use crate::support::formats::json::Json;

/// Prints one line for each use of a crate, such as `2|rand v0.8.5|alloc,std|`. The number is its
/// depth in the tree.
const TREE_ARGUMENTS: [&str; 4] =
    ["tree", "--edges=normal", "--prefix=depth", "--format=|{p}|{f}|"];

/// A solution's own edition and features, and the crates below it.
#[derive(Default, Hash)]
pub struct Graph {
    /// The solution's edition.
    pub edition: String,
    /// The features that the solution itself sees.
    pub features: Vec<String>,
    pub crates: Vec<CargoCrate>,
    /// The crates that the solution can name.
    pub direct: Vec<Link>,
}

#[derive(Hash)]
pub struct CargoCrate {
    /// Cargo's name for its package, for `--package` and in messages.
    pub id: String,
    pub name: String,
    pub manifest: PathBuf,
    /// Its `lib.rs`.
    pub root: PathBuf,
    pub edition: String,
    pub features: Vec<String>,
    pub dependencies: Vec<Link>,
    /// Whether it is in a folder of the user's, and not from a registry or from Git.
    pub is_local: bool,
    pub is_procedural_macro: bool,
    pub has_build_script: bool,
}

/// A crate, under the name that it has in the code that uses it.
#[derive(Clone, Hash, PartialEq)]
pub struct Link {
    pub name: String,
    /// The crate's index in [`Graph::crates`].
    pub index: usize,
}

/// One line of `cargo tree`.
struct TreeLine<'a> {
    depth: usize,
    /// A package's name and version, and its folder if it is local: `mine v0.1.0 (/home/a/mine)`.
    label: &'a str,
    features: Vec<String>,
}

/// Has Cargo resolve the wrapper's dependencies, unless its last answer still holds.
pub fn resolve(
    asker: &Asker,
    wrapper: &Wrapper,
    on_failure: OnFailure,
) -> Result<Option<CargoAnswer>> {
    let question = CargoQuestion {
        path: wrapper.graph_file(),
        subject: Digest::of(&wrapper.manifest_text).to_hex(),
        inputs: vec![wrapper.user_lock_file.clone()],
    };
    asker.ask(&question, on_failure, |cargo| ask_cargo(cargo, wrapper))
}

fn ask_cargo(cargo: &Cargo, wrapper: &Wrapper) -> Result<CargoAnswer> {
    wrapper.write()?;
    let metadata = cargo.metadata(&wrapper.manifest(), &[])?;
    let tree = cargo.query(&wrapper.manifest(), &TREE_ARGUMENTS)?;

    let mut inputs = BTreeSet::new();
    for package in metadata.get("packages").items() {
        let manifest = PathBuf::from(text_field(package, "manifest_path"));
        if is_local(package) && package.get("id") != metadata.get("resolve").get("root") {
            inputs.insert(manifest.with_file_name("build.rs"));
            // A package may inherit from the root of a workspace in any folder above it.
            inputs.extend(manifest.ancestors().skip(1).map(|folder| folder.join("Cargo.toml")));
        }
    }
    let value = Json::object([("metadata", metadata), ("tree", tree.into())]);
    Ok(CargoAnswer { value, inputs: inputs.into_iter().collect() })
}

impl Graph {
    /// Adds the crates from what [`resolve`] gave.
    pub fn add_crates(&mut self, answer: &Json) -> Result<()> {
        let tree = text_field(answer, "tree");
        if self.follow_tree(answer.get("metadata"), &tree).is_none() {
            return Err(fault!(Unsupported, "what `cargo tree` printed is not understood")
                .with_output(tree));
        }
        Ok(())
    }

    /// Gives `None` if the tree does not fit the metadata.
    fn follow_tree(&mut self, metadata: &Json, tree: &str) -> Option<()> {
        let wrapper_id = metadata.get("resolve").get("root").text()?;
        // The crates on the way from the wrapper down to the line that is being read.
        let mut ancestors: Vec<usize> = Vec::new();
        // The first line is the wrapper itself.
        for line in tree.lines().skip(1) {
            let line = TreeLine::parse(line)?;
            // This line is below a crate whose dependencies are skipped.
            if line.depth > ancestors.len() + 1 {
                continue;
            }
            ancestors.truncate(line.depth.checked_sub(1)?);
            let parent = ancestors.last().copied();
            let parent_id = match parent {
                Some(parent) => self.crates[parent].id.clone(),
                None => wrapper_id.to_string(),
            };
            // The tree also shows a package that has no library, which no code can name.
            let Some((name, package)) = find_dependency(metadata, &parent_id, line.label) else {
                continue;
            };
            let link = Link { name, index: self.add_crate(package, line.features) };
            // What a procedural macro uses runs in the compiler, and has features of its own.
            if !self.crates[link.index].is_procedural_macro {
                ancestors.push(link.index);
            }
            let links = match parent {
                Some(parent) => &mut self.crates[parent].dependencies,
                None => &mut self.direct,
            };
            if !links.contains(&link) {
                links.push(link);
            }
        }
        Some(())
    }

    /// Adds a crate unless it is there already, and gives its index.
    fn add_crate(&mut self, package: &Json, features: Vec<String>) -> usize {
        let id = text_field(package, "id");
        if let Some(index) = self.crates.iter().position(|known| known.id == id) {
            return index;
        }
        let targets = CargoTarget::all_of(package);
        let library = targets.iter().find(|target| target.is_library());
        let library = library.cloned().unwrap_or_default();
        self.crates.push(CargoCrate {
            id,
            name: library.crate_name(),
            manifest: text_field(package, "manifest_path").into(),
            is_procedural_macro: library.is("proc-macro"),
            root: library.source,
            edition: library.edition,
            features,
            dependencies: Vec::new(),
            is_local: is_local(package),
            has_build_script: targets.iter().any(CargoTarget::is_build_script),
        });
        self.crates.len() - 1
    }

    /// A crate and all of its direct and indirect dependencies, but only those that are local.
    pub fn local_crates_of(&self, start: &Link) -> Vec<&CargoCrate> {
        let mut found = BTreeSet::new();
        let mut pending = vec![start];
        while let Some(link) = pending.pop() {
            if found.insert(link.index) {
                pending.extend(&self.crates[link.index].dependencies);
            }
        }
        found.into_iter().map(|index| &self.crates[index]).filter(|known| known.is_local).collect()
    }

    /// The crate that a bundle means by a name. A bundle holds the code of several crates, so this
    /// need not be one of the solution's own dependencies.
    pub fn provided_crate(&self, name: &str) -> Option<Link> {
        let indirect = self.crates.iter().flat_map(|known| &known.dependencies);
        let mut links = self.direct.iter().chain(indirect);
        let link = links.find(|link| link.name == name || self.crates[link.index].name == name)?;
        Some(Link { name: name.to_string(), index: link.index })
    }
}

impl TreeLine<'_> {
    fn parse(line: &str) -> Option<TreeLine<'_>> {
        let (depth, rest) = line.split_once('|')?;
        // After the last bar, `(*)` may say that the crate's dependencies were shown before.
        let (rest, _) = rest.rsplit_once('|')?;
        let (label, features) = rest.rsplit_once('|')?;
        Some(TreeLine {
            depth: depth.parse().ok()?,
            label,
            features: features.split_terminator(',').map(String::from).collect(),
        })
    }
}

/// The dependency of a package that a label of the tree stands for, with the name that it has there.
fn find_dependency<'a>(
    metadata: &'a Json,
    parent_id: &str,
    label: &str,
) -> Option<(String, &'a Json)> {
    let mut matches = Vec::new();
    let parent = with_id(metadata.get("resolve").get("nodes"), parent_id)?;
    for dependency in parent.get("deps").items() {
        let package = with_id(metadata.get("packages"), dependency.get("pkg").text()?)?;
        let name = text_field(package, "name");
        let version = format!("v{}", text_field(package, "version"));
        if label.split(' ').take(2).eq([&name, &version]) {
            matches.push((text_field(dependency, "name"), package));
        }
    }
    // A local copy of a package may stand beside the registry's. Only the copy's label has a folder.
    let has_folder = label.contains(['/', '\\']);
    let best = matches.iter().find(|(_, package)| is_local(package) == has_folder);
    best.or(matches.first()).cloned()
}

fn with_id<'a>(list: &'a Json, id: &str) -> Option<&'a Json> {
    list.items().iter().find(|entry| entry.get("id").text() == Some(id))
}

fn is_local(package: &Json) -> bool {
    *package.get("source") == Json::Null
}
