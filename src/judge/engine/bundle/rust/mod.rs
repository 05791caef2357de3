//! Bundles Rust. Each crate becomes a module, and only the items that the solution can reach stay.
//!
//! ```text
//! use mine::math::gcd;              use mine::math::gcd;
//! fn main() { gcd(4, 6); }    ->    fn main() { gcd(4, 6); }
//!                                   pub mod mine { pub mod math { pub fn gcd(…) { … } } }
//! ```
//!
//! | step | module |
//! |---|---|
//! | Read the solution and its crates into one tree of items. | `load` |
//! | Work out which items each `use` leads to. | `resolve` |
//! | Give each crate a module name that the solution does not use for anything else. | `naming` |
//! | Find the live items, which are those that the solution can reach. | `prune` |
//! | Write the live items, with their paths adjusted. | `emit` |
//!
//! All of that goes by names and not by types, and no macro is expanded. So the compiler checks the
//! result. If it does not compile, the last two steps are repeated with less pruning.

mod attributes;
mod emit;
mod file;
mod load;
mod naming;
mod prune;
mod resolve;
mod tree;
mod uses;

use std::path::Path;

use super::{Bundle, BundleFailure, BundleRequest, BundleResult};
use crate::engine::build::{Language, Linkage};
use crate::engine::problem::{Merged, Source};
use prune::Pruning;
use tree::{Tree, SOLUTION};

pub fn bundle(request: &BundleRequest, language: &Language) -> BundleResult<Bundle> {
    let linkage = Linkage::of(language, request.source, Some(request.builder))?;
    let mut tree = load::load(request, &linkage.unwrap_or_default())?;
    if tree.needs_no_bundling() {
        return Ok(finish(&tree, Bundle::unchanged(request.source)?.merged));
    }
    tree.resolve_imports();
    tree.name_modules();

    let bundle = smallest_that_compiles(request, &tree)?;
    // The solution turned out to need nothing of its crates, so its file is used byte for byte.
    if bundle.merged.text == tree.solution_file().source {
        return Ok(finish(&tree, Bundle::unchanged(request.source)?.merged));
    }
    Ok(bundle)
}

/// Tries each level of pruning, the strongest first, and returns the first bundle that compiles.
fn smallest_that_compiles(request: &BundleRequest, tree: &Tree) -> BundleResult<Bundle> {
    let mut last_errors = None;
    let mut last_text = String::new();
    for pruning in [Pruning::Items, Pruning::Modules, Pruning::Nothing] {
        let live = prune::find_live(tree, pruning);
        if let Some(refusal) = live.refusal(tree) {
            if pruning == Pruning::Items {
                return Err(BundleFailure::Refused(refusal));
            }
            // Only the weaker pruning needs that crate, so the last compiler errors say more.
            break;
        }
        let merged = request.write_to_fit(|layout| emit::write(tree, &live, layout))?;
        if merged.text == last_text {
            continue;
        }
        last_text.clone_from(&merged.text);

        let bundle = finish(tree, merged);
        let Some(errors) = compiler_errors(request, &bundle.standing_for(request.source))? else {
            return Ok(bundle);
        };
        // If the solution does not build with its crates either, those are the errors to show.
        if pruning == Pruning::Items {
            if let Some(own_errors) = compiler_errors(request, request.source)? {
                return Err(BundleFailure::DidNotCompile(own_errors));
            }
        }
        last_errors = Some(errors);
    }
    Err(explain_failure(tree, &last_errors.unwrap_or_default()))
}

/// Makes a bundle of the text, and records the edition and the crates that the judge must provide.
fn finish(tree: &Tree, mut merged: Merged) -> Bundle {
    merged.provided = tree.provided.iter().map(|provided| provided.on_judge.clone()).collect();
    // The edition is empty if no Cargo package gives one.
    let edition = &tree.crates[SOLUTION].edition;
    if !edition.is_empty() {
        merged.edition = Some(edition.clone());
    }
    Bundle::of(merged)
}

/// Checks a source without generating code. Gives `None` if it compiles.
fn compiler_errors(request: &BundleRequest, source: &Source) -> BundleResult<Option<String>> {
    let flags = ["--emit=metadata", "--cap-lints=warn"].map(String::from);
    let no_summary = |_: &Path| String::new();
    let compiled = request.builder.probe(source, &flags, &no_summary)?;
    Ok(compiled.err())
}

/// Says why no bundle compiles, although the solution compiles with its crates.
fn explain_failure(tree: &Tree, errors: &str) -> BundleFailure {
    // `#[macro_use]` can bring in a procedural macro that no path names, and so is never live.
    for (id, krate) in tree.crates.iter().enumerate() {
        let is_direct = tree.crates[SOLUTION].dependencies.values().any(|&direct| direct == id);
        if !is_direct {
            continue;
        }
        if let Some(refusal) = krate.refusal() {
            return BundleFailure::Refused(refusal);
        }
    }
    BundleFailure::DidNotCompile(format!(
        "{errors}\nIt builds with its crates, but not as one file. If the judge has one of them, \
         list it under `provides` in dojang.toml."
    ))
}
