//! What the online judges offer for a language, and what they ask of a file in it.

use crate::engine::build::Language;
use crate::engine::problem::Merged;

pub trait SubmitRules {
    /// The names of the libraries that AtCoder has installed, with spaces between them. Each language
    /// has a list of its own: the crate `counter` is no reason to leave the user's `counter.py` out
    /// of a bundle.
    fn atcoder_libraries(&self) -> &'static str {
        ""
    }

    /// The number by which Codeforces knows the compiler that is nearest to the one configured here.
    fn codeforces_id(&self, _language: &Language, _bundle: &Merged) -> Option<u32> {
        None
    }

    /// Whether the cph-submit extension can map the Codeforces id to a language of CSES.
    fn is_on_cses(&self) -> bool {
        false
    }

    /// The name that a file with this text must have when it is uploaded, if the name matters.
    fn required_file_name(&self, _text: &str) -> Option<String> {
        None
    }

    /// The class that should be named `wanted` and is not, for a judge that runs a class by its name.
    fn misnamed_class(&self, _text: &str, _wanted: &str) -> Option<String> {
        None
    }
}
