//! Rust: each crate becomes a module, and only the items that the solution can reach are kept.
//!
//! `load` reads the crates into a tree of items, `resolve` works out what each `use` means, `prune`
//! finds the live items, and `emit` writes them with their paths adjusted. All of that goes by
//! names and not by types, so the compiler checks the result, and on a failure less is pruned.

mod attributes;
mod emit;
mod file;
mod load;
mod prune;
mod resolve;
mod tree;
mod uses;

use std::path::Path;

use super::{Bundle, Bundled, Failure, Request};
use crate::engine::build::{Language, Linkage};
use crate::engine::problem::Merged;
use prune::Pruning;
use tree::Tree;

pub fn bundle(request: &Request, language: &Language) -> Bundled<Bundle> {
    let linkage = Linkage::of(language, request.source, Some(request.builder))?;
    let mut tree = Tree::load(request, linkage.as_ref())?;
    let used = linkage.iter().flat_map(|linkage| &linkage.used).map(|(name, _)| name.clone());
    let provided: Vec<String> =
        used.chain(tree.provided.clone()).filter(|it| request.is_provided(it)).collect();
    let finish = |merged| {
        let edition = linkage.as_ref().map(|linkage| linkage.graph.edition.clone());
        Bundle::of(Merged { provided: provided.clone(), edition, ..merged })
    };
    if !tree.has_other_files() {
        return Ok(finish(Bundle::unchanged(request.source)?.merged));
    }
    tree.resolve_uses();

    let (mut first_errors, mut last_text) = (None, String::new());
    for pruning in [Pruning::Items, Pruning::Modules, Pruning::Nothing] {
        let live = prune::live(&tree, pruning);
        match live.obstacle(&tree) {
            Some(obstacle) if first_errors.is_none() => return Err(Failure::Refused(obstacle)),
            Some(_) => break,
            None => {}
        }
        let bundle = finish(request.fit(|is_compact| emit::write(&tree, &live, is_compact))?);
        if std::mem::replace(&mut last_text, bundle.merged.text.clone()) == bundle.merged.text {
            continue;
        }
        let flags = ["--emit=metadata", "--cap-lints=warn"].map(String::from);
        match request
            .builder
            .probe(&bundle.standing_for(request.source), &flags, &|_: &Path| String::new())?
        {
            Ok(_) => return Ok(bundle),
            // If the solution does not build as it is either, that is the error to show.
            Err(errors) if first_errors.is_none() => {
                request
                    .builder
                    .probe(request.source, &flags, &|_: &Path| String::new())?
                    .map_err(Failure::DidNotCompile)?;
                first_errors = Some(errors);
            }
            Err(errors) => first_errors = Some(errors),
        }
    }
    // `#[macro_use]` brings in an attribute that no path names.
    let is_used = |name: &String| linkage.iter().flat_map(|it| &it.used).any(|it| it.0 == *name);
    if let Some(refusal) =
        tree.crates.iter().filter(|it| is_used(&it.name)).find_map(|it| it.refusal())
    {
        return Err(Failure::Refused(refusal));
    }
    Err(Failure::DidNotCompile(format!(
        "{}\nIt builds with its crates, but not as one file. If the judge has one of them, list it under `provides` in dojang.toml.",
        first_errors.unwrap_or_default()
    )))
}
