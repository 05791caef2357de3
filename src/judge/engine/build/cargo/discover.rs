//! Works out a solution's [`Linkage`], and starts Cargo only where that is needed.
//!
//! A failure of Cargo's is an error only for a solution that could be another program without
//! Cargo's answer. Any other solution is built although Cargo is missing, or the manifest is broken,
//! or a dependency cannot be had.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::answers::{Asker, OnFailure};
use super::graph::{self, Graph};
use super::invoke::Cargo;
use super::manifest_text::ManifestText;
use super::mentions::Mentions;
use super::package::{self, CargoPackage, Manifest};
use super::scopes::Certainty;
use super::wrapper::{Extras, Wrapper};
use super::{Linkage, Resolved};
use crate::engine::build::{local_files, Builder, Language};
use crate::engine::problem::Source;
use crate::support::error::{fault, Result};

const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];

/// The result is `None` if the source gets nothing from any package.
pub fn link(
    language: &Language,
    source: &Source,
    builder: Option<&Builder>,
) -> Result<Option<Linkage>> {
    let solution = &source.main;
    let Some(manifest) = manifests_above(solution).find(|path| path.is_file()) else {
        return Ok(None);
    };
    let cargo = builder.map(|builder| Cargo { builder, user_manifest: &manifest });
    let asker = Asker { cargo, solution };
    let mentions = mentions_in(language, source);

    let on_failure = if depends_on_manifest(&manifest, solution, &mentions) {
        OnFailure::Refuse
    } else {
        OnFailure::GoWithout
    };
    // A manifest can have Cargo run any program.
    if builder.is_some_and(|builder| builder.session.is_confined()) {
        if matches!(on_failure, OnFailure::Refuse) {
            return Err(fault!(Unsupported, "needs Cargo, which does not run in the sandbox")
                .about(solution)
                .next_step("`dojang bundle` joins it and its crates into one file, which does"));
        }
        return Ok(link_without_cargo(&manifest, solution));
    }
    match Manifest::read(&asker, &manifest, on_failure)? {
        Manifest::Package(package) => link_in_package(&asker, *package, source, &mentions),
        Manifest::Virtual => Ok(None),
        Manifest::Unread => Ok(link_without_cargo(&manifest, solution)),
    }
}

/// Whether the solution may need something from the manifest that only Cargo can work out: a crate,
/// a feature, a build script's `cfg`, or an edition that is not stated plainly.
fn depends_on_manifest(manifest: &Path, solution: &Path, mentions: &Mentions) -> bool {
    let text = ManifestText::read(manifest);
    if text.words().any(|word| mentions.of_package(word) == Some(Certainty::Certain)) {
        return true;
    }
    if !package::is_in_source_folder(manifest, solution) {
        return false;
    }
    let has_word = |wanted: &str| text.words().any(|word| word == wanted);
    for feature in &mentions.features {
        if feature != package::LOCAL_FEATURE && has_word(feature) {
            return true;
        }
    }
    let may_have_build_script = manifest.with_file_name("build.rs").is_file() || has_word("build");
    if mentions.has_custom_cfg && may_have_build_script {
        return true;
    }
    has_word("edition") && stated_edition(solution).is_none()
}

/// The edition in the nearest manifest that states one, if that is an edition that exists.
fn stated_edition(solution: &Path) -> Option<String> {
    let edition = manifests_above(solution)
        .find_map(|path| ManifestText::read(&path).first_value_of("edition"))?;
    EDITIONS.contains(&edition.as_str()).then_some(edition)
}

fn manifests_above(solution: &Path) -> impl Iterator<Item = PathBuf> + '_ {
    solution.ancestors().skip(1).map(|folder| folder.join("Cargo.toml"))
}

/// A bundle uses only the crates that it leaves to the judge.
fn mentions_in(language: &Language, source: &Source) -> Mentions {
    if let Some(merged) = &source.merged {
        let crates = merged.provided.iter().map(|name| (name.clone(), Certainty::Certain));
        return Mentions { crates: crates.collect(), ..Mentions::default() };
    }
    let mut paths = local_files::reachable(language, vec![source.main.clone()], &[]);
    paths.push(source.main.clone());
    let texts: Vec<String> =
        paths.iter().filter_map(|path| fs::read_to_string(path).ok()).collect();
    Mentions::in_texts(&texts)
}

/// When Cargo cannot read the package, the solution gets only its edition.
fn link_without_cargo(manifest: &Path, solution: &Path) -> Option<Linkage> {
    if !package::is_in_source_folder(manifest, solution) {
        return None;
    }
    let graph = Graph { edition: stated_edition(solution)?, ..Graph::default() };
    Some(Linkage { graph, manifest: manifest.to_path_buf(), ..Linkage::default() })
}

fn link_in_package(
    asker: &Asker,
    package: CargoPackage,
    source: &Source,
    mentions: &Mentions,
) -> Result<Option<Linkage>> {
    let solution = &source.main;
    let is_bundle = source.merged.is_some();
    let mut linkage = Linkage { manifest: package.manifest.clone(), ..Linkage::default() };
    linkage.graph.edition = match package.target_of(solution) {
        Some(target) => target.edition.clone(),
        None => package.edition.clone(),
    };
    // An online judge sets no feature, so the bundler has already resolved a bundle's features.
    if !is_bundle {
        linkage.graph.features = package.default_features();
    }

    let is_owned = package.owns(solution);
    let extras = Extras {
        dev_dependencies: package.gives_dev_dependencies_to(solution),
        build_script: is_owned && package.has_build_script() && mentions.has_custom_cfg,
    };
    if let Some(on_failure) = need_for_resolving(&package, extras, mentions, is_bundle) {
        let wrapper = Wrapper::of(&package, extras)?;
        if let Some(answer) = graph::resolve(asker, &wrapper, on_failure)? {
            linkage.graph.add_crates(&answer.value)?;
            choose_crates(&mut linkage, mentions, is_bundle);
            linkage.resolved = Some(Resolved {
                package,
                wrapper,
                inputs: answer.inputs,
                settings_digest: String::new(),
                revisions: BTreeMap::new(),
                needs_build_script: extras.build_script,
            });
        }
    }
    if !is_owned && linkage.used.is_empty() {
        return Ok(None);
    }
    Ok(Some(linkage))
}

/// Decides whether Cargo must resolve the package's dependencies, and what happens if that fails.
/// The result is `None` if the solution can use none of the package's crates.
fn need_for_resolving(
    package: &CargoPackage,
    extras: Extras,
    mentions: &Mentions,
    is_bundle: bool,
) -> Option<OnFailure> {
    if extras.build_script || (is_bundle && !mentions.crates.is_empty()) {
        return Some(OnFailure::Refuse);
    }
    let dependencies = extras.dependencies_of(package);
    let mut highest_certainty = None;
    for dependency in &dependencies {
        highest_certainty = highest_certainty.max(mentions.of_package(&dependency.key));
    }
    if let Some(library) = package.library() {
        highest_certainty =
            highest_certainty.max(mentions.crates.get(&library.crate_name()).copied());
    }
    match highest_certainty {
        Some(Certainty::Certain) => Some(OnFailure::Refuse),
        Some(Certainty::Possible) => Some(OnFailure::GoWithout),
        // A dependency's library may have any name at all.
        None if !dependencies.is_empty() && mentions.has_any_crate() => Some(OnFailure::GoWithout),
        None => None,
    }
}

/// Fills in which crates of the graph the solution uses.
fn choose_crates(linkage: &mut Linkage, mentions: &Mentions, is_bundle: bool) {
    if is_bundle {
        let provided = mentions.crates.keys().filter_map(|name| linkage.graph.provided_crate(name));
        linkage.used = provided.collect();
        // The judge has no other crate of the package's.
        linkage.graph.direct.clear();
        return;
    }
    for link in &linkage.graph.direct {
        let Some(certainty) = mentions.crates.get(&link.name) else { continue };
        linkage.used.push(link.clone());
        if *certainty == Certainty::Possible {
            linkage.doubtful.push(link.clone());
        }
    }
}
