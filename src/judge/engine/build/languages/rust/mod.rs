//! The commands and the rules for Rust.
//!
//! What a solution gets from a Cargo package is worked out in `build/cargo/`.

mod edition;
mod reporting;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::backtrace::{self, Backtrace};
use super::habits::slow_calls::{self, SlowCall};
use super::rules::{BuildRules, Debugging, HintRules, RunRules, SubmitRules, Traits};
use super::stack_dump::{self, StackDumps};
use super::text::{quoted, words};
use super::{Language, Reporting};
use crate::engine::build::{toolchain, Builder, Linkage, Purpose};
use crate::engine::problem::{Merged, Source};
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::locale::Phrase;
use crate::support::process::{stack_linker_argument, LinkerDriver, Program};
use reporting::DepInfo;

const BUILD: &str =
    "rustc --edition 2021 -O --cfg ONLINE_JUDGE --crate-name main -o {binary} {source}";
/// Each of these is followed by the quoted path of another file: `#[path = "a.rs"]`,
/// `#[cfg_attr(unix, path = "a.rs")]`, and the three `include` macros.
const FILE_NAME_PREFIXES: [&str; 5] =
    ["[path", ", path =", "include!", "include_str!", "include_bytes!"];

/// The dependencies in rust-lang-ja/atcoder-proposal, as code names them, and `proconio_derive`,
/// which comes with `proconio`. The last six were added to the judge after that proposal.
const ATCODER_CRATES: &str = "ac_library alga amplify amplify_derive amplify_num argio ascii az \
    bitset_fixed bitvec bstr btreemultimap counter easy_ext either fixedbitset getrandom \
    glidesort hashbag im_rc indexing indexmap itertools itertools_num lazy_static libm maplit \
    memoise multimap multiversion nalgebra ndarray num num_bigint num_complex num_derive \
    num_integer num_iter num_rational num_traits omniswap once_cell ordered_float pathfinding \
    permutohedron petgraph proconio proconio_derive rand rand_chacha rand_core rand_distr rand_hc \
    rand_pcg recur_fn regex rustc_hash smallvec static_assertions superslice tap text_io varisat \
    primal rand_xorshift rand_xoshiro rpds statrs thiserror";

const CODEFORCES_RUST_2021: u32 = 75;
const CODEFORCES_RUST_2024: u32 = 98;

pub fn language() -> Language {
    let debug = "-g -C overflow-checks=on -C debug-assertions=on --cfg DEBUG";
    Language::new("rs", &Rust).built_by(BUILD).run_by("{binary}").with_debug_options(debug)
}

pub struct Rust;

impl BuildRules for Rust {
    fn reporting(&self) -> Option<&dyn Reporting> {
        Some(&DepInfo)
    }

    fn mentioned_files(&self, text: &str, file: &Path, _search: &[PathBuf]) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for prefix in FILE_NAME_PREFIXES {
            for after in text.split(prefix).skip(1) {
                let item = after.split([';', ']']).next().unwrap_or_default();
                if let Some(name) = quoted(item).next() {
                    paths.push(file.with_file_name(name));
                }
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

    fn adapt_to_package(
        &self,
        build: &mut Vec<String>,
        flags: &[String],
        source: &Source,
        linkage: Option<&Linkage>,
    ) {
        edition::set_in_command(build, flags, source, linkage);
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
        if let Some(home) = toolchain::home("RUSTUP_HOME", ".rustup") {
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

    fn programs_for_compiler(&self) -> &'static [&'static str] {
        &["cc"]
    }

    fn real_executable(&self, executable: PathBuf, builder: &Builder) -> Result<PathBuf> {
        let question = ["--print", "sysroot"];
        if !executable.ends_with("rustc") {
            Ok(executable)
        } else if executable.with_file_name("rustup").is_file() {
            toolchain::remembered_behind_proxy(executable, &question, self, builder)
        } else {
            toolchain::behind_shim(executable, &question, builder)
        }
    }

    fn has_crates(&self) -> bool {
        true
    }

    fn build_options(&self, purpose: Purpose, _search: &[PathBuf]) -> Vec<OsString> {
        match stack_linker_argument(purpose.limits.stack, LinkerDriver::Rustc) {
            Some(argument) => vec![format!("-Clink-arg={argument}").into()],
            None => Vec::new(),
        }
    }
}

impl RunRules for Rust {
    /// A backtrace's time and memory could turn RE into TLE or MLE.
    fn adjust_run_command(&self, program: &mut Program, purpose: Purpose) {
        let backtrace = if purpose.debug { "1" } else { "0" };
        program.environment.push(("RUST_BACKTRACE", backtrace.into()));
    }

    fn backtrace(&self, stderr: &str) -> Option<Backtrace> {
        backtrace::rust::read(stderr)
    }

    fn stack_dumps(&self) -> Option<StackDumps> {
        Some(stack_dump::native::RUST)
    }

    fn debugging(&self) -> Debugging {
        Debugging::Native {
            crash_function: Some("rust_panic"),
            environment: &[("RUST_BACKTRACE", "0")],
        }
    }

    fn traits(&self) -> Traits {
        Traits {
            recursion_advice: Phrase {
                english:
                    "give a spawned thread a larger stack_size, or loop over a stack of your own",
                korean:
                    "stack_size가 더 큰 스레드에서 실행하거나 직접 만든 스택과 반복문으로 바꾸세요",
            },
            flush_call: Phrase::code("out.flush()"),
            checked_build_names_lines: true,
            ..Traits::default()
        }
    }
}

impl HintRules for Rust {
    fn slow_calls(&self, source: &str) -> Vec<SlowCall> {
        slow_calls::in_rust(source)
    }
}

impl SubmitRules for Rust {
    fn atcoder_libraries(&self) -> &'static str {
        ATCODER_CRATES
    }

    fn codeforces_id(&self, language: &Language, bundle: &Merged) -> Option<u32> {
        match edition::of_submission(language, bundle) {
            Some("2024") => Some(CODEFORCES_RUST_2024),
            _ => Some(CODEFORCES_RUST_2021),
        }
    }

    fn is_on_cses(&self) -> bool {
        true
    }
}
