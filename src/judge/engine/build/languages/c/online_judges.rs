//! What Codeforces and AtCoder offer for C and C++.

use crate::engine::build::languages::rules::option_value;
use crate::engine::build::Language;

/// A final slash keeps `atcoder/` from covering a header of the user's named `atcoder.hpp`.
pub const ATCODER_CPP_LIBRARIES: &str = "atcoder/ boost/ Eigen/ absl/";

pub const CODEFORCES_C11: u32 = 43;
const CODEFORCES_CPP_17: u32 = 54;
const CODEFORCES_CPP_20: u32 = 89;
const CODEFORCES_CPP_23: u32 = 91;

/// The id of the compiler whose standard is nearest to the `-std` that is configured here.
pub fn codeforces_id_of_cpp(language: &Language) -> u32 {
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
