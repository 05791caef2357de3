//! A package in the cache that depends on all that the user's package does, and on its library.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::graph::{library_of, Graph};
use crate::engine::build::{compile, Builder};
use crate::support::disk::cache::{self, Digest};
use crate::support::disk::files;
use crate::support::disk::write::Draft;
use crate::support::error::{fault, shown, Result};
use crate::support::formats::json::Json;
use crate::support::formats::toml::quote;
use crate::support::limits::Size;
use crate::support::process::{find_executable, Program};

/// Each holds a `target` folder, so older ones are removed.
const KEPT: usize = 20;
/// What Cargo last said, after a line with the [`StandIn::seal`].
const ANSWER: &str = "metadata";

pub struct StandIn {
    /// The user's `Cargo.toml`.
    pub original: PathBuf,
    folder: PathBuf,
    /// As in Cargo, an example or a test also has the dev-dependencies.
    is_for_development: bool,
}

impl StandIn {
    pub fn of(original: PathBuf, solution: &Path) -> Result<StandIn> {
        let is_for_development = ["examples", "tests", "benches"]
            .iter()
            .any(|it| solution.starts_with(original.with_file_name(it)));
        let folder =
            cache::folder("crates")?.join(Digest::of((&original, is_for_development)).to_hex());
        Ok(StandIn { original, folder, is_for_development })
    }

    /// What Cargo said before, if no manifest has changed since.
    pub fn known_graph(&self) -> Option<Graph> {
        let answer = fs::read_to_string(self.folder.join(ANSWER)).ok()?;
        let (seal, metadata) = answer.split_once('\n')?;
        Graph::read(&Json::parse(metadata).ok()?).filter(|graph| self.seal(graph) == seal)
    }

    pub fn resolve(&self, builder: &Builder) -> Result<Graph> {
        let ask = |manifest: &Path, more: &[&str]| {
            let said =
                cargo(builder, manifest, &[&["metadata", "--format-version=1"], more].concat())?;
            said.map_err(|errors| {
                fault!("Cargo cannot read {}; mend that\n{errors}", shown(&self.original))
            })
        };
        let is_original = |package: &&Json| {
            package
                .get("manifest_path")
                .text()
                .is_some_and(|it| files::is_same_file(it.as_ref(), &self.original))
        };
        let workspace = Json::parse(&ask(&self.original, &["--no-deps"])?).unwrap_or(Json::Null);
        let package = workspace.get("packages").items().iter().find(is_original);
        let package =
            package.ok_or_else(|| fault!("{} has no [package]", shown(&self.original)))?;
        self.prune();
        self.put("Cargo.toml", self.manifest(package).as_bytes())?;
        self.put("lib.rs", b"")?;
        if let Some(lock) = workspace
            .get("workspace_root")
            .text()
            .and_then(|it| fs::read(Path::new(it).join("Cargo.lock")).ok())
        {
            self.put("Cargo.lock", &lock)?;
        }
        let metadata = ask(&self.folder.join("Cargo.toml"), &[])?;
        let graph = Json::parse(&metadata).ok().as_ref().and_then(Graph::read);
        let graph =
            graph.ok_or_else(|| fault!("what `cargo metadata` printed is not understood"))?;
        self.put(ANSWER, format!("{}\n{metadata}", self.seal(&graph)).as_bytes())?;
        Ok(graph)
    }

    /// Gives Cargo's messages, a line of JSON each.
    pub fn build(
        &self,
        builder: &Builder,
        ids: &[&str],
        debug: bool,
    ) -> Result<std::result::Result<String, String>> {
        cache::touch(&self.folder.join(ANSWER));
        let target = format!("--target-dir={}", self.folder.join("target").display());
        let profile = if debug { "--profile=dev" } else { "--profile=release" };
        let mut arguments =
            vec!["build", "--message-format=json-render-diagnostics", &target, profile];
        arguments.extend(ids.iter().flat_map(|id| ["--package", id]));
        match cargo(builder, &self.folder.join("Cargo.toml"), &arguments)? {
            Err(errors)
                if !errors.contains("could not compile")
                    || compile::blames_the_machine(&errors) =>
            {
                Err(fault!(
                    "Cargo could not build the crates of {}\n{errors}",
                    shown(&self.original)
                ))
            }
            said => Ok(said),
        }
    }

    fn manifest(&self, package: &Json) -> String {
        let mut text = format!(
            "[package]\nname = 'dojang-stand-in'\nversion = '0.0.0'\nedition = {}\nresolver = '2'\n\
             [lib]\npath = 'lib.rs'\n[workspace]\n[profile.dev]\nopt-level = 2\n",
            package.get("edition")
        );
        let mut names = Vec::new();
        for dependency in package.get("dependencies").items() {
            let is_renamed = dependency.get("rename").text().is_some();
            let name = dependency.get(if is_renamed { "rename" } else { "name" });
            let kind = dependency.get("kind").text();
            if (kind.is_none() || (kind == Some("dev") && self.is_for_development))
                && !names.contains(&name)
            {
                names.push(name);
                text += &format!("[dependencies.{name}]\n{}\n", place_of(dependency));
                text += &format!("features = {}\n", dependency.get("features"));
                text +=
                    &format!("default-features = {}\n", dependency.get("uses_default_features"));
                text.extend(is_renamed.then(|| format!("package = {}\n", dependency.get("name"))));
            }
        }
        if library_of(package).is_some() && !names.contains(&package.get("name")) {
            let folder = quote(&self.original.with_file_name("").to_string_lossy());
            text += &format!("[dependencies.{}]\npath = {folder}\n", package.get("name"));
        }
        text
    }

    /// A digest of every manifest and lock file that bears on the graph.
    fn seal(&self, graph: &Graph) -> String {
        let above = self.original.ancestors().skip(1);
        let above = above.flat_map(|folder| ["Cargo.toml", "Cargo.lock"].map(|it| folder.join(it)));
        let local = graph.crates.iter().filter(|it| it.is_local).map(|it| it.manifest.clone());
        Digest::of(Vec::from_iter(above.chain(local).map(|path| fs::read(path).ok()))).to_hex()
    }

    fn put(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.folder.join(name);
        Draft::of(&path, bytes).and_then(|draft| draft.replace(&path)).map_err(cache::advise)
    }

    fn prune(&self) {
        let mut all = files::list(&self.folder.with_file_name("")).unwrap_or_default();
        all.sort_by_cached_key(|it| {
            Reverse(files::modified(&it.join(ANSWER)).or(files::modified(it)))
        });
        all.iter()
            .skip(KEPT)
            .filter(|it| **it != self.folder)
            .for_each(|it| drop(fs::remove_dir_all(it)));
    }
}

/// The keys that say where a dependency comes from.
fn place_of(dependency: &Json) -> String {
    let git = dependency.get("source").text().and_then(|source| source.strip_prefix("git+"));
    match (dependency.get("path"), git, dependency.get("registry")) {
        (path @ Json::Text(_), ..) => format!("path = {path}"),
        (_, Some(git), _) => match git
            .split_once('?')
            .and_then(|(url, it)| Some((url, it.split_once('=')?)))
        {
            Some((url, (key, value))) => format!("git = {}\n{key} = {}", quote(url), quote(value)),
            None => format!("git = {}", quote(git)),
        },
        (.., index @ Json::Text(_)) => {
            format!("version = {}\nregistry-index = {index}", dependency.get("req"))
        }
        _ => format!("version = {}", dependency.get("req")),
    }
}

/// Gives its stdout, or else its stderr.
fn cargo(
    builder: &Builder,
    manifest: &Path,
    arguments: &[&str],
) -> Result<std::result::Result<String, String>> {
    let executable = find_executable("cargo".as_ref(), &builder.folder).ok_or_else(|| {
        fault!("a solution that uses a crate needs `cargo`, which was not found; install it")
    })?;
    let mut program = Program::at(executable);
    program
        .arguments
        .extend(arguments.iter().chain(&["--quiet", "--manifest-path"]).map(Into::into));
    program.arguments.push(manifest.into());
    let (run, stdout) =
        compile::execute(builder.session, program, &builder.folder, Size::from_mib(64))?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ok(if run.succeeded() { Ok(text(&stdout)) } else { Err(text(&run.stderr)) })
}
