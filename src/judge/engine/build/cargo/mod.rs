//! The crates that a Rust solution uses: its package's own library, and its dependencies.
//!
//! Cargo never sees the solution, which need not even be one of the package's targets. It builds
//! the crates for a stand-in package in the cache, and `rustc` is then pointed at the results.

mod graph;
mod stand_in;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

pub use graph::{Crate, Graph};

use super::{local_files, Builder, Language};
use crate::engine::problem::Source;
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::formats::json::Json;
use crate::support::formats::lex::{self, Kind};
use stand_in::StandIn;

pub struct Linkage {
    stand_in: StandIn,
    pub graph: Graph,
    /// The dependencies that the solution names, each with its place in the graph.
    pub used: Vec<(String, usize)>,
}

impl Linkage {
    /// Without a builder Cargo is not asked, and only what it said before counts.
    pub fn of(
        language: &Language,
        source: &Source,
        builder: Option<&Builder>,
    ) -> Result<Option<Linkage>> {
        let mut manifests = source.main.ancestors().skip(1).map(|it| it.join("Cargo.toml"));
        let Some(manifest) =
            language.rules.has_crates().then(|| manifests.find(|it| it.is_file())).flatten()
        else {
            return Ok(None);
        };
        let (roots, imported) = match &source.merged {
            Some(merged) => (BTreeSet::from_iter(merged.provided.clone()), BTreeSet::new()),
            None => path_roots(language, source),
        };
        let (own, dependencies) = names_in(&manifest);
        let is_certain = own.iter().chain(&dependencies).any(|name| roots.contains(name));
        // A crate need not have its package's name: `ac-library-rs` is `ac_library`.
        let is_likely =
            |root: &String| dependencies.iter().any(|it| root.len() > 3 && it.starts_with(root));
        let is_possible =
            !dependencies.is_empty() && (!imported.is_empty() || source.merged.is_some());
        if roots.is_empty() || !(is_certain || is_possible || roots.iter().any(is_likely)) {
            return Ok(None);
        }
        let stand_in = StandIn::of(manifest, &source.main)?;
        let graph = match (stand_in.known_graph(), builder) {
            (Some(graph), builder) if !builder.is_some_and(|it| it.rebuild) => graph,
            (_, None) => return Ok(None),
            (_, Some(builder)) => match stand_in.resolve(builder) {
                Err(_) if !is_certain && !roots.iter().any(is_likely) => return Ok(None),
                graph => graph?,
            },
        };
        let mut used = graph.direct.clone();
        used.retain(|(name, _)| roots.contains(name));
        Ok((!used.is_empty()).then_some(Linkage { stand_in, graph, used }))
    }

    /// The files that the user may edit. Those of a registry never change.
    pub fn files(&self) -> Vec<PathBuf> {
        let crates = self.graph.reachable(self.used.iter().map(|(_, index)| *index));
        let mut paths = vec![self.stand_in.original.clone()];
        for Crate { root, manifest, .. } in crates.filter(|it| it.is_local) {
            let mut sources = files::all_under(&root.with_file_name(""));
            // The package's other solutions lie in `src/bin`, and its cases may lie anywhere.
            let programs = [
                root.with_file_name("bin"),
                root.with_file_name("main.rs"),
                manifest.with_file_name("target"),
            ];
            let is_top = root.parent() == manifest.parent();
            sources.retain(|it| {
                !programs.iter().any(|other| it.starts_with(other))
                    && (!is_top || files::extension(it) == "rs")
            });
            paths.extend(
                sources.into_iter().chain([manifest.clone(), manifest.with_file_name("build.rs")]),
            );
        }
        paths.retain(|path| path.is_file());
        paths.sort();
        paths
    }

    /// Stands for the versions and features of all the crates.
    pub fn fingerprint(&self) -> Vec<(&String, &Vec<String>)> {
        self.graph.crates.iter().map(|it| (&it.id, &it.features)).collect()
    }

    /// Builds the crates, and gives the options that link them, or else the compiler's errors.
    pub fn build(
        &self,
        builder: &Builder,
        debug: bool,
    ) -> Result<std::result::Result<Vec<OsString>, String>> {
        let ids = Vec::from_iter(self.used.iter().map(|(_, index)| &*self.graph.crates[*index].id));
        let messages = match self.stand_in.build(builder, &ids, debug)? {
            Ok(messages) => messages,
            Err(errors) => return Ok(Err(errors)),
        };
        let (mut options, mut folders) = (Vec::new(), BTreeSet::new());
        for message in messages.lines().filter_map(|line| Json::parse(line).ok()) {
            let paths =
                || message.get("filenames").items().iter().filter_map(Json::text).map(Path::new);
            let is_library =
                |it: &&Path| ["rlib", "so", "dylib", "dll"].contains(&&*files::extension(it));
            let Some(library) = paths().find(is_library) else { continue };
            folders.extend(paths().filter_map(Path::parent).map(Path::to_path_buf));
            for ((name, _), id) in self.used.iter().zip(&ids) {
                if message.get("package_id").text() == Some(id) {
                    options.extend([
                        "--extern".into(),
                        format!("{name}={}", library.display()).into(),
                    ]);
                }
            }
        }
        options.extend(folders.iter().map(|it| format!("-Ldependency={}", it.display()).into()));
        Ok(Ok(options))
    }
}

/// The words that may name a crate in a solution, and those of them that it imports from.
fn path_roots(language: &Language, source: &Source) -> (BTreeSet<String>, BTreeSet<String>) {
    const BUILT_IN: [&str; 6] = ["std", "core", "alloc", "crate", "self", "super"];
    let (mut roots, mut imported, mut modules) =
        (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    let own = local_files::reachable(language, vec![source.main.clone()], &[]);
    for path in own.iter().chain([&source.main]) {
        let text = fs::read_to_string(path).unwrap_or_default();
        let mut tokens = lex::rust::tokens(&text);
        tokens.retain(|token| token.is_code());
        for [before, word, after] in tokens.windows(3).flat_map(<&[_; 3]>::try_from) {
            let is_name = word.kind == Kind::Word && word.text.starts_with(char::is_lowercase);
            let is_import = matches!(before.text, "use" | "crate");
            if before.text == "mod" {
                modules.insert(word.text.to_string());
            } else if is_name
                && !BUILT_IN.contains(&word.text)
                && (is_import || text[after.offset..].starts_with("::"))
            {
                roots.insert(word.text.to_string());
                imported.extend(is_import.then(|| word.text.to_string()));
            }
        }
    }
    // A module of the same name hides a crate, and that is how a pasted library looks.
    (&roots - &modules, &imported - &modules)
}

/// The names that a manifest gives its own library and its dependencies. This is only a first
/// look, so that a solution which uses neither never needs Cargo.
fn names_in(manifest: &Path) -> (Vec<String>, Vec<String>) {
    let (mut own, mut dependencies, mut table) = (Vec::new(), Vec::new(), "");
    let text = fs::read_to_string(manifest).unwrap_or_default();
    let plain = |name: &str| name.trim().trim_matches(['"', '\'']).replace('-', "_");
    for line in text
        .lines()
        .filter_map(|line| line.split('#').next())
        .map(|it| it.trim_matches([' ', '\t', '\u{feff}']))
    {
        match line.split_once('=').filter(|_| !line.starts_with('[')) {
            Some((key, value)) if key.trim() == "name" && matches!(table, "package" | "lib") => {
                own.push(plain(value))
            }
            Some((key, _)) if table.ends_with("dependencies") => {
                dependencies.extend(key.split('.').next().map(plain))
            }
            None if line.starts_with('[') => {
                table = line.trim_matches(['[', ']', ' ']);
                dependencies.extend(table.split_once("dependencies.").map(|(_, name)| plain(name)));
            }
            _ => {}
        }
    }
    own.retain(|_| {
        text.contains("[lib]") || manifest.with_file_name("src").join("lib.rs").is_file()
    });
    (own, dependencies)
}
