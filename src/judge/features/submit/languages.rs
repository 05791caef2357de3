//! What submitting needs to know of each language.

use std::path::Path;

use crate::engine::build::{java, Language};
use crate::engine::problem::Merged;
use crate::support::disk::files;

/// A final slash keeps `atcoder/` from covering a header of the user's named `atcoder.hpp`.
const ATCODER_CPP_LIBRARIES: &str = "atcoder/ boost/ Eigen/ absl/";

const ATCODER_PYTHON_PACKAGES: &str = "atcoder bitarray gmpy2 more_itertools mpmath networkx \
    numba numpy scipy sortedcontainers sympy";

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

/// The libraries that AtCoder has installed for a language. Each language has a list of its own:
/// the crate `counter` is no reason to leave the user's `counter.py` out of a bundle.
pub fn atcoder_libraries(language: &Language) -> impl Iterator<Item = &'static str> {
    let names = match language.family() {
        "cpp" => ATCODER_CPP_LIBRARIES,
        "py" => ATCODER_PYTHON_PACKAGES,
        "rs" => ATCODER_CRATES,
        _ => "",
    };
    names.split_whitespace()
}

/// The number by which Codeforces knows the compiler that is nearest to the one configured here.
pub fn codeforces_id(language: &Language, merged: &Merged) -> Option<u32> {
    const GCC_C11: u32 = 43;
    const PYPY_3: u32 = 70;
    const JAVA_21: u32 = 87;
    const KOTLIN_1_9: u32 = 88;
    const GO: u32 = 32;
    match language.family() {
        "c" => Some(GCC_C11),
        "cpp" => Some(codeforces_id_of_cpp(language)),
        "rs" => Some(codeforces_id_of_rust(language, merged)),
        "py" => Some(PYPY_3),
        "java" => Some(JAVA_21),
        "kt" => Some(KOTLIN_1_9),
        "go" => Some(GO),
        _ => None,
    }
}

fn codeforces_id_of_cpp(language: &Language) -> u32 {
    const CPP_17: u32 = 54;
    const CPP_20: u32 = 89;
    const CPP_23: u32 = 91;
    let standard = option_value(&language.flags, "std").or(option_value(&language.build, "std"));
    // The year follows the signs in both `c++23` and `gnu++23`. A draft has a letter, as in `2b`.
    let year = standard.unwrap_or_default().rsplit('+').next().unwrap_or_default();
    match year {
        // Codeforces has nothing older than C++17, and nothing newer than C++23.
        "98" | "03" | "0x" | "11" | "1y" | "14" | "1z" | "17" => CPP_17,
        "2b" | "23" | "2c" | "26" => CPP_23,
        _ => CPP_20,
    }
}

fn codeforces_id_of_rust(language: &Language, merged: &Merged) -> u32 {
    const RUST_2021: u32 = 75;
    const RUST_2024: u32 = 98;
    // As in a build, the flags win over the package, and the package over the build command.
    let edition = option_value(&language.flags, "edition")
        .or(merged.edition.as_deref())
        .or(option_value(&language.build, "edition"));
    if edition == Some("2024") {
        RUST_2024
    } else {
        RUST_2021
    }
}

/// Whether the cph-submit extension can map this language's Codeforces id to a language of CSES.
pub fn is_on_cses(language: &Language) -> bool {
    matches!(language.family(), "c" | "cpp" | "rs" | "py" | "java")
}

/// The last value that a command gives an option, as `-name=value`, `--name=value` or
/// `--name value`.
fn option_value<'a>(command: &'a [String], name: &str) -> Option<&'a str> {
    let mut value = None;
    for (index, word) in command.iter().enumerate() {
        if !word.starts_with('-') {
            continue;
        }
        let option = word.trim_start_matches('-');
        match option.split_once('=') {
            Some((found, attached)) if found == name => value = Some(attached),
            None if option == name => value = command.get(index + 1).map(String::as_str),
            _ => {}
        }
    }
    value
}

/// The name under which a solution is uploaded. A Java file must have that of its public class.
pub fn file_name(solution: &Path, text: &str) -> String {
    if files::extension(solution) == "java" {
        format!("{}.java", java::Classes::of(text).file)
    } else {
        files::name(solution)
    }
}

/// The class of a Java solution that should be named `wanted` and is not, if there is one.
pub fn wrong_class(solution: &Path, text: &str, wanted: &str) -> Option<String> {
    /// What `Classes` names the file after when no class is public.
    const DEFAULT_CLASS: &str = "Main";
    if files::extension(solution) != "java" {
        return None;
    }
    let classes = java::Classes::of(text);
    if classes.main != wanted {
        return Some(classes.main);
    }
    if classes.file != wanted && classes.file != DEFAULT_CLASS {
        return Some(classes.file);
    }
    None
}
