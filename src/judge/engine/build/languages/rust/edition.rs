//! Chooses the edition of Rust that a solution is built and submitted in.

use super::BUILD;
use crate::engine::build::languages::text::option_value;
use crate::engine::build::{Language, Linkage};
use crate::engine::problem::{Merged, Source};

/// `rustc` refuses a second `--edition`, so the first of these is chosen:
///
/// 1. The edition in the user's flags.
/// 2. The bundle's.
/// 3. The Cargo package's.
/// 4. The edition in the `build` command.
///
/// If the user wrote the `build` command, 2 and 3 apply only to a solution that uses a crate or
/// was merged with other files.
pub fn set_in_command(
    build: &mut Vec<String>,
    flags: &[String],
    source: &Source,
    linkage: Option<&Linkage>,
) {
    split_attached_edition(build);
    let Some(option) = build.windows(2).position(|pair| pair[0] == "--edition") else { return };
    if flags.iter().any(|flag| flag.starts_with("--edition")) {
        build.drain(option..option + 2);
        return;
    }
    let mut edition = None;
    if let Some(linkage) = linkage {
        if is_built_in(build) || !linkage.used.is_empty() {
            edition = Some(linkage.graph.edition.as_str());
        }
    }
    if let Some(bundle) = &source.merged {
        edition = edition_of_bundle(bundle, build).or(edition);
    }
    if let Some(edition) = edition {
        build[option + 1] = edition.to_string();
    }
}

/// As in a build, the flags win over the package, and the package over the build command.
pub fn of_submission<'a>(language: &'a Language, bundle: &'a Merged) -> Option<&'a str> {
    option_value(&language.flags, "edition")
        .or(edition_of_bundle(bundle, &language.build))
        .or(option_value(&language.build, "edition"))
}

/// Turns `--edition=2021` into the two words `--edition 2021`.
fn split_attached_edition(build: &mut Vec<String>) {
    let Some(at) = build.iter().position(|word| word.starts_with("--edition=")) else { return };
    let edition = build[at].replace("--edition=", "");
    build[at] = "--edition".to_string();
    build.insert(at + 1, edition);
}

/// Whether `dojang.toml` has left the build command as it is.
fn is_built_in(build: &[String]) -> bool {
    build.join(" ") == BUILD
}

/// The edition that replaces the one in the `build` command when a bundle is built, if any does.
fn edition_of_bundle<'a>(bundle: &'a Merged, build: &[String]) -> Option<&'a str> {
    if bundle.is_solution_alone() && !is_built_in(build) {
        return None;
    }
    bundle.edition.as_deref()
}
