//! Reads the solution and its crates into a [`Tree`].
//!
//! This file follows Cargo's graph from crate to crate. `modules` follows `mod` from file to file,
//! `syntax` finds where an item ends, and `bindings` notes the names that each item brings in.

mod bindings;
mod modules;
mod syntax;

use std::collections::HashMap;
use std::path::Path;

use super::attributes::CfgOptions;
use super::file::RustFile;
use super::tree::{Crate, CrateId, FileId, Obstacle, ProvidedCrate, RustItem, Tree, SOLUTION};
use crate::engine::build::{Graph, Linkage};
use crate::engine::bundle::{BundleFailure, BundleRequest, BundleResult};
use crate::support::disk::files;

struct TreeLoader<'a> {
    request: &'a BundleRequest<'a>,
    graph: &'a Graph,
    tree: Tree,
    /// The crates that have been added, by their indices in Cargo's graph.
    added: HashMap<usize, CrateId>,
}

pub fn load(request: &BundleRequest, linkage: &Linkage) -> BundleResult<Tree> {
    let graph = &linkage.graph;
    let debug = false;
    let from_script = linkage.build_script_cfgs(request.builder, debug)?;
    let cfg = CfgOptions {
        features: graph.features.clone(),
        from_script: from_script.map_err(BundleFailure::DidNotCompile)?,
    };
    let mut loader = TreeLoader { request, graph, tree: Tree::default(), added: HashMap::new() };
    loader.add_crate(Crate { edition: graph.edition.clone(), cfg, ..Crate::default() });
    let file = loader.add_file(&request.source.main)?;
    // A crate is read after its dependencies, because `#[macro_use]` needs to know their macros.
    for link in &linkage.used {
        loader.add_dependency(SOLUTION, &link.name, link.index)?;
    }
    loader.read_crate(SOLUTION, file)?;
    Ok(loader.tree)
}

impl TreeLoader<'_> {
    /// Adds a crate with an empty root module.
    fn add_crate(&mut self, krate: Crate) -> CrateId {
        let id = self.tree.crates.len();
        let root = self.tree.items.len();
        let name = krate.name.clone();
        self.tree.items.push(RustItem {
            name,
            krate: id,
            parent: root,
            scope: root,
            ..RustItem::default()
        });
        self.tree.crates.push(Crate { root, ..krate });
        id
    }

    fn add_file(&mut self, path: &Path) -> BundleResult<FileId> {
        self.tree.files.push(RustFile::read(files::without_dots(path))?);
        Ok(self.tree.files.len() - 1)
    }

    /// Makes the crate at `index` in Cargo's graph a dependency of the crate `user`, under `name`.
    /// A crate that the judge provides is only recorded, and is not read.
    fn add_dependency(&mut self, user: CrateId, name: &str, index: usize) -> BundleResult<()> {
        for on_judge in [&self.graph.crates[index].name, name] {
            if self.request.is_provided(on_judge) {
                let provided = ProvidedCrate { on_judge: on_judge.into(), in_code: name.into() };
                if !self.tree.provided.contains(&provided) {
                    self.tree.provided.push(provided);
                }
                return Ok(());
            }
        }
        let id = match self.added.get(&index) {
            Some(&id) => id,
            None => self.add_library(name, index)?,
        };
        self.tree.crates[user].dependencies.insert(name.to_string(), id);
        Ok(())
    }

    /// A crate that cannot be bundled is read too, to learn whether the solution reaches it.
    fn add_library(&mut self, name: &str, index: usize) -> BundleResult<CrateId> {
        let library = &self.graph.crates[index];
        let obstacle = if library.is_procedural_macro {
            Some(Obstacle::ProceduralMacro)
        } else if library.has_build_script {
            Some(Obstacle::BuildScript)
        } else {
            None
        };
        let id = self.add_crate(Crate {
            name: name.to_string(),
            edition: library.edition.clone(),
            cfg: CfgOptions { features: library.features.clone(), from_script: Vec::new() },
            obstacle,
            ..Crate::default()
        });
        self.added.insert(index, id);

        if obstacle.is_none() {
            for link in &library.dependencies {
                self.add_dependency(id, &link.name, link.index)?;
            }
        }
        let file = self.add_file(&library.root)?;
        self.read_crate(id, file)?;
        if library.is_procedural_macro {
            self.tree.bind_only_procedural_macros(id);
        }
        Ok(id)
    }
}
