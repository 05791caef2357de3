//! Rust.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::rules::{quoted, words, Rules, Traits};
use super::Language;
use crate::engine::build::Purpose;
use crate::support::disk::files;
use crate::support::process::{stack_linker_argument, Program};

pub fn language() -> Language {
    let build = "rustc --edition 2021 -O --cfg ONLINE_JUDGE --crate-name main -o {binary} {source}";
    let debug = "-g -C overflow-checks=on -C debug-assertions=on --cfg DEBUG";
    Language::new("rs", &Rust, build, "{binary}", debug)
}

struct Rust;

impl Rules for Rust {
    fn mentioned(&self, text: &str, file: &Path, _search: &[PathBuf]) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for sign in ["[path", ", path =", "include!", "include_str!", "include_bytes!"] {
            let names = text
                .match_indices(sign)
                .filter_map(|(at, _)| quoted(text[at..].split([';', ']']).next()?).next());
            paths.extend(names.map(|name| file.with_file_name(name)));
        }
        let words: Vec<&str> = words(text).collect();
        for name in words.windows(2).filter(|pair| pair[0] == "mod").map(|pair| pair[1]) {
            // The modules of a crate's root lie beside it, and those of another file below it.
            for module in [file.with_file_name(name), file.with_extension("").join(name)] {
                paths.push(module.with_extension("rs"));
                paths.extend(files::under(&module, &["rs"]));
            }
        }
        paths
    }

    fn traits(&self) -> Traits {
        Traits {
            recursion_advice:
                "give a spawned thread a larger stack_size, or loop over a stack of your own",
            flush_call: "out.flush()",
            ..Traits::default()
        }
    }

    fn has_crates(&self) -> bool {
        true
    }

    fn build_options(&self, purpose: Purpose, _search: &[PathBuf]) -> Vec<OsString> {
        let stack = stack_linker_argument(purpose.limits.stack, true);
        stack.map(|argument| format!("-Clink-arg={argument}").into()).into_iter().collect()
    }

    /// A backtrace's time and memory could turn RE into TLE or MLE.
    fn tune(&self, program: &mut Program, purpose: Purpose) {
        program.environment.push(("RUST_BACKTRACE", if purpose.debug { "1" } else { "0" }.into()));
    }
}
