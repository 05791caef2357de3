//! What a solution's source says about the cause of a failure.

use std::path::Path;

use crate::engine::build::languages::pitfall::{CrashEvidence, Pitfall};
use crate::engine::build::languages::{SlowCall, TrapAt};

pub trait HintRules {
    /// The beginner's mistake that a crash clearly shows, if it shows one.
    fn pitfall(&self, _crash: &CrashEvidence) -> Option<Pitfall> {
        None
    }

    /// Whether this line of a source changes the numbers that the compiler gives to later lines.
    fn renumbers_lines(&self, _line: &str) -> bool {
        false
    }

    /// The slow calls for input and output that the source makes.
    fn slow_calls(&self, _source: &str) -> Vec<SlowCall> {
        Vec::new()
    }

    /// The lines of the source that a beginner may have misread.
    fn traps(&self, _source: &str) -> Vec<TrapAt> {
        Vec::new()
    }

    /// The name of a file that the source certainly opens in place of stdin, by a call that prints
    /// no error if the file is missing.
    fn reopened_input(&self, _source: &str) -> Option<String> {
        None
    }

    /// The name of one of the user's own packages that the source file imports, in a language
    /// whose packages cannot be bundled.
    fn own_package_imported(&self, _source: &Path) -> Option<String> {
        None
    }
}
