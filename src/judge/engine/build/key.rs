//! The cache key of a build, and the fingerprint of the program that it gives.
//!
//! The key is a digest of all that is known before the compiler runs: the command, the compiler, the
//! environment and the source. The fingerprint adds the files that the compiler read and the command
//! that runs the program. Generated cases and answers are cached by the fingerprint.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::inputs::BuildInputs;
use super::local_files;
use super::recipe::Recipe;
use super::stamp::Stamp;
use super::toolchain::{self, script_text, LONGEST_SCRIPT};
use crate::support::disk::cache::Digest;
use crate::support::error::Result;
use crate::support::process::Program;

/// The name under which the cache keeps the builds of a recipe.
pub fn of(recipe: &Recipe) -> Result<String> {
    let mut digest = Digest::of(format!("{:?}", recipe.source.standard));
    // The build's folder has a random name, which must not count, so an empty path stands in for it.
    if let Some(compiler) = recipe.compiler(Path::new(""))? {
        digest = digest.and(of_compiler(recipe, &compiler));
    }
    // A confined build must not come from one that could read more, and neither must what it prints.
    if recipe.builder.session.is_confined() {
        digest = digest.and(recipe.compiler_access(Path::new(""), Path::new("")));
    }
    for file in &recipe.stage.files {
        digest = digest.and((&file.place, &file.text));
    }
    if let Some(linkage) = &recipe.linkage {
        digest = digest.and(linkage.fingerprint());
    }
    Ok(digest.to_hex())
}

/// Covers a compiler's command, the programs behind it, the files that it names, and the variables
/// that change what it does.
pub fn of_compiler(recipe: &Recipe, compiler: &Program) -> String {
    let rules = recipe.language.rules;
    let mut digest = Digest::of((&compiler.arguments, &compiler.environment));
    digest = digest.and(identity(&compiler.executable));

    // A wrapper names the real compiler in its arguments, or in the text of a script.
    let mut commands = recipe.language.build.join(" ");
    commands += &script_text(&compiler.executable);
    for path in local_files::named_in_the_command(recipe.language, recipe.source, recipe.folder) {
        let contents = fs::read(&path).unwrap_or_default();
        if contents.len() as u64 <= LONGEST_SCRIPT {
            commands += "\n";
            commands += &String::from_utf8_lossy(&contents);
        }
        digest = digest.and((&path, contents));
    }
    digest = digest.and(toolchain::fingerprint(rules, &commands, recipe.folder));
    for name in rules.all_search_variables() {
        digest = digest.and(env::var_os(name));
    }
    digest.to_hex()
}

/// Covers a finished build and the command that runs it. The build's own folder, `built`, has a
/// random name, so no path in it may count.
pub fn fingerprint(
    key: &str,
    inputs: &BuildInputs,
    recipe: &Recipe,
    program: &Program,
    built: &Path,
) -> String {
    let mut digest = Digest::of((key, inputs.fingerprint()));
    digest = digest.and((recipe.run_command(Path::new("")), &program.environment));
    // An interpreter can change while the build stays the same.
    let is_own_executable = recipe.needs_building() && program.executable.starts_with(built);
    if !is_own_executable {
        digest = digest.and(identity(&program.executable));
    }
    // So can a script that the command names.
    for path in recipe.files_named_in(&recipe.language.run) {
        digest = digest.and((Stamp::of_program(&path), script_text(&path)));
    }
    digest.to_hex()
}

/// What tells one version of an executable from another.
#[derive(Hash)]
struct ExecutableIdentity {
    path: PathBuf,
    /// Links are followed, so the stamp changes when a link is pointed at another program.
    stamp: Option<Stamp>,
    script: String,
}

fn identity(executable: &Path) -> ExecutableIdentity {
    ExecutableIdentity {
        path: executable.to_path_buf(),
        stamp: Stamp::of_program(executable),
        script: script_text(executable),
    }
}
