//! What Codeforces and AtCoder offer for C and C++.

use super::Dialect;
use crate::engine::build::languages::rules::SubmitRules;
use crate::engine::build::languages::text::option_value;
use crate::engine::build::Language;
use crate::engine::problem::Merged;

/// A final slash keeps `atcoder/` from covering a header of the user's named `atcoder.hpp`.
const ATCODER_CPP_LIBRARIES: &str = "atcoder/ boost/ Eigen/ absl/";

const CODEFORCES_C11: u32 = 43;
const CODEFORCES_CPP_17: u32 = 54;
const CODEFORCES_CPP_20: u32 = 89;
const CODEFORCES_CPP_23: u32 = 91;

impl SubmitRules for Dialect {
    fn atcoder_libraries(&self) -> &'static str {
        match self {
            Dialect::C => "",
            Dialect::Cpp => ATCODER_CPP_LIBRARIES,
        }
    }

    fn codeforces_id(&self, language: &Language, _bundle: &Merged) -> Option<u32> {
        let id = match self {
            Dialect::C => CODEFORCES_C11,
            Dialect::Cpp => codeforces_id_of_cpp(language),
        };
        Some(id)
    }

    fn is_on_cses(&self) -> bool {
        true
    }
}

/// The id of the compiler whose standard is nearest to the `-std` that is configured here.
fn codeforces_id_of_cpp(language: &Language) -> u32 {
    let standard = option_value(&language.flags, "std").or(option_value(&language.build, "std"));
    // The year follows the signs in both `c++23` and `gnu++23`. A draft has a letter, as in `2b`.
    let year = standard.unwrap_or_default().rsplit('+').next().unwrap_or_default();
    match year {
        // Codeforces has nothing older than C++17, and nothing newer than C++23.
        "98" | "03" | "0x" | "11" | "1y" | "14" | "1z" | "17" => CODEFORCES_CPP_17,
        "2b" | "23" | "2c" | "26" => CODEFORCES_CPP_23,
        _ => CODEFORCES_CPP_20,
    }
}
