//! What `cargo metadata` says of the crates.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::support::formats::json::Json;

pub struct Graph {
    pub crates: Vec<Crate>,
    /// What a solution can use, by the name that it has there.
    pub direct: Vec<(String, usize)>,
    /// The solution's.
    pub edition: String,
}

#[derive(Default)]
pub struct Crate {
    pub id: String,
    pub name: String,
    pub manifest: PathBuf,
    /// Its `lib.rs`.
    pub root: PathBuf,
    pub edition: String,
    pub features: Vec<String>,
    pub dependencies: Vec<(String, usize)>,
    pub is_local: bool,
    pub is_procedural_macro: bool,
    pub has_build_script: bool,
}

impl Graph {
    pub fn read(metadata: &Json) -> Option<Graph> {
        let (packages, resolve) = (metadata.get("packages").items(), metadata.get("resolve"));
        let index_of = |id: &Json| packages.iter().position(|package| package.get("id") == id);
        let text = |json: &Json, key| json.get(key).text().unwrap_or_default().to_string();
        let read = |package: &Json| {
            let node =
                resolve.get("nodes").items().iter().find(|it| it.get("id") == package.get("id"));
            let (node, library) =
                (node.unwrap_or(&Json::Null), library_of(package).unwrap_or(&Json::Null));
            let dependency = |it: &Json| Some((text(it, "name"), index_of(it.get("pkg"))?));
            Crate {
                id: text(package, "id"),
                name: text(library, "name").replace('-', "_"),
                manifest: text(package, "manifest_path").into(),
                root: text(library, "src_path").into(),
                edition: text(package, "edition"),
                features: node
                    .get("features")
                    .items()
                    .iter()
                    .filter_map(Json::text)
                    .map(String::from)
                    .collect(),
                dependencies: node.get("deps").items().iter().filter_map(dependency).collect(),
                is_local: *package.get("source") == Json::Null,
                is_procedural_macro: is_of_kind(library, "proc-macro"),
                has_build_script: package
                    .get("targets")
                    .items()
                    .iter()
                    .any(|it| is_of_kind(it, "custom-build")),
            }
        };
        let crates: Vec<Crate> = packages.iter().map(read).collect();
        let Crate { dependencies, edition, .. } = &crates[index_of(resolve.get("root"))?];
        Some(Graph { direct: dependencies.clone(), edition: edition.clone(), crates })
    }

    /// These crates, and all that they depend on.
    pub fn reachable(&self, starts: impl Iterator<Item = usize>) -> impl Iterator<Item = &Crate> {
        let (mut found, mut open) = (BTreeSet::new(), Vec::from_iter(starts));
        while let Some(index) = open.pop() {
            if found.insert(index) {
                open.extend(self.crates[index].dependencies.iter().map(|(_, index)| index));
            }
        }
        found.into_iter().map(|index| &self.crates[index])
    }
}

pub fn library_of(package: &Json) -> Option<&Json> {
    let is_library =
        |it: &&Json| ["lib", "rlib", "proc-macro"].iter().any(|kind| is_of_kind(it, kind));
    package.get("targets").items().iter().find(is_library)
}

fn is_of_kind(target: &Json, kind: &str) -> bool {
    target.get("kind").items().iter().any(|it| it.text() == Some(kind))
}
