//! A program of a package that is a folder with `build` and `run` scripts, in any language.

use std::path::PathBuf;

use super::rules::{BuildRules, HintRules, RunRules, SubmitRules};
use super::rust::Rust;
use super::{jvm, Language};
use crate::engine::build::Builder;
use crate::support::error::Result;

/// `$0` is the build's folder. The files there are copies that have lost their permissions, so they
/// are made executable first.
const BUILD: &str =
    r#"cd "$0" && chmod -R +x . && if [ -f build ]; then ./build; fi && test -f run"#;
/// A shell starts the script, so that it needs no `#!` line.
const RUN: &str = r#"exec "$0/run" "$@""#;

pub fn language() -> Language {
    let command = |script| ["sh", "-c", script, "{dir}"].map(String::from).into();
    Language { build: command(BUILD), run: command(RUN), ..Language::new("sh", &Scripts) }
}

struct Scripts;

impl BuildRules for Scripts {
    fn depends_on_file_names(&self) -> bool {
        true
    }

    /// Of the compilers that a script may call, these are the ones often kept in a home folder.
    fn programs_for_compiler(&self) -> &'static [&'static str] {
        &["gcc", "g++", "rustc"]
    }

    fn real_executable(&self, executable: PathBuf, builder: &Builder) -> Result<PathBuf> {
        Rust.real_executable(executable, builder)
    }
}

impl RunRules for Scripts {
    fn runtime_settings(&self) -> Vec<PathBuf> {
        jvm::settings_folders()
    }
}

impl HintRules for Scripts {}

impl SubmitRules for Scripts {}
