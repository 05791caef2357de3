//! Rust.

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::rules::{quoted, words, Rules, Traits};
use super::{Language, Lookup, Report, ReportRequest, Reporting};
use crate::engine::build::{Linkage, Purpose};
use crate::engine::problem::Source;
use crate::support::disk::files;
use crate::support::process::{stack_linker_argument, Program};

/// What comes before a path in quotes that draws in another file.
const PATH_SIGNS: [&str; 5] = ["[path", ", path =", "include!", "include_str!", "include_bytes!"];

pub fn language() -> Language {
    let build = "rustc --edition 2021 -O --cfg ONLINE_JUDGE --crate-name main -o {binary} {source}";
    let debug = "-g -C overflow-checks=on -C debug-assertions=on --cfg DEBUG";
    Language::new("rs", &Rust, build, "{binary}", debug)
}

struct Rust;

impl Rules for Rust {
    fn reporting(&self) -> Option<&dyn Reporting> {
        Some(&DepInfo)
    }

    fn mentioned(&self, text: &str, file: &Path, _search: &[PathBuf]) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for sign in PATH_SIGNS {
            for after in text.split(sign).skip(1) {
                let item = after.split([';', ']']).next().unwrap_or_default();
                paths.extend(quoted(item).next().map(|name| file.with_file_name(name)));
            }
        }
        let words: Vec<&str> = words(text).collect();
        for pair in words.windows(2) {
            let ["mod", name] = pair else { continue };
            // The modules of a crate's root lie beside it, and those of another file below it.
            for module in [file.with_file_name(name), file.with_extension("").join(name)] {
                paths.push(module.with_extension("rs"));
                paths.extend(files::under(&module, &["rs"]));
            }
        }
        paths
    }

    /// `rustc` takes only one edition. That of the flags wins, and then that of the package.
    fn adapt_to_package(
        &self,
        build: &mut Vec<String>,
        flags: &[String],
        source: &Source,
        linkage: Option<&Linkage>,
    ) {
        let Some(option) = build.windows(2).position(|pair| pair[0] == "--edition") else { return };
        let of_bundle = source.merged.as_ref().and_then(|bundle| bundle.edition.as_ref());
        let of_package = linkage.map(|linkage| &linkage.graph.edition);
        if flags.iter().any(|flag| flag.starts_with("--edition")) {
            build.drain(option..option + 2);
        } else if let Some(edition) = of_bundle.or(of_package) {
            build[option + 1].clone_from(edition);
        }
    }

    /// `rustc` is usually rustup's proxy, which stays the same when a toolchain is updated or another
    /// is chosen. Asking it would cost a process, so the files by which it chooses are listed here,
    /// with every compiler that it may choose.
    fn toolchain_files(&self, _commands: &str, folder: &Path) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for above in folder.ancestors() {
            paths.extend([above.join("rust-toolchain.toml"), above.join("rust-toolchain")]);
        }
        paths.retain(|path| path.is_file());
        if let Some(home) = rustup_home() {
            paths.push(home.join("settings.toml"));
            let compiler = Path::new("bin").join(format!("rustc{}", env::consts::EXE_SUFFIX));
            for toolchain in files::list(&home.join("toolchains")).unwrap_or_default() {
                paths.push(toolchain.join(&compiler));
            }
        }
        paths
    }

    fn toolchain_variables(&self) -> &'static [&'static str] {
        &["RUSTUP_TOOLCHAIN", "RUSTC_BOOTSTRAP"]
    }

    fn has_crates(&self) -> bool {
        true
    }

    fn build_options(&self, purpose: Purpose, _search: &[PathBuf]) -> Vec<OsString> {
        match stack_linker_argument(purpose.limits.stack, true) {
            Some(argument) => vec![format!("-Clink-arg={argument}").into()],
            None => Vec::new(),
        }
    }

    /// A backtrace's time and memory could turn RE into TLE or MLE.
    fn tune(&self, program: &mut Program, purpose: Purpose) {
        let backtrace = if purpose.debug { "1" } else { "0" };
        program.environment.push(("RUST_BACKTRACE", backtrace.into()));
    }

    fn traits(&self) -> Traits {
        Traits {
            recursion_advice:
                "give a spawned thread a larger stack_size, or loop over a stack of your own",
            flush_call: "out.flush()",
            ..Traits::default()
        }
    }
}

fn rustup_home() -> Option<PathBuf> {
    if let Some(home) = env::var_os("RUSTUP_HOME") {
        return Some(home.into());
    }
    let user = env::var_os(if cfg!(windows) { "USERPROFILE" } else { "HOME" })?;
    Some(Path::new(&user).join(".rustup"))
}

/// The report of `rustc --emit=dep-info`.
struct DepInfo;

impl Reporting for DepInfo {
    fn request(&self, arguments: &[OsString], file: &Path) -> Option<ReportRequest> {
        let path = file.to_str()?;
        let emits_already =
            arguments.iter().any(|word| word.to_string_lossy().starts_with("--emit"));
        // A comma would end the path, since it separates the kinds of output.
        if emits_already || path.contains(',') {
            return None;
        }
        let options = vec![format!("--emit=link,dep-info={path}").into()];
        Some(ReportRequest::WhileCompiling { options, file: file.to_path_buf() })
    }

    /// After the rules for its outputs, the report has a line for each file and each variable.
    ///
    /// ```text
    /// my\ lib/dsu.rs:
    ///
    /// # env-dep:SEED=7
    /// ```
    fn parse(&self, text: &str) -> Report {
        let mut report = Report::default();
        for line in text.lines() {
            if let Some(variable) = line.strip_prefix("# env-dep:") {
                report.variables.extend(variable.split('=').next().map(String::from));
            } else if let Some(path) = line.strip_suffix(':') {
                report.files.push(path.replace("\\ ", " ").into());
            }
        }
        report
    }

    /// A module is in `dsu.rs` or in `dsu/mod.rs`, and it is an error if both exist.
    fn rivals(
        &self,
        read: &[PathBuf],
        _tested_names: &BTreeSet<String>,
        _lookup: &Lookup,
    ) -> BTreeSet<PathBuf> {
        let mut rivals = BTreeSet::new();
        for path in read {
            let other = match path.parent() {
                Some(module) if path.ends_with("mod.rs") => module.with_extension("rs"),
                _ => path.with_extension("").join("mod.rs"),
            };
            if other.is_file() {
                rivals.insert(other);
            }
        }
        rivals
    }
}
