//! Runs the preprocessor on a file, to learn the file's final tokens and which headers it reads.
//!
//! Both are in the output of `-E`. Line markers tell where each part of the program comes from:
//!
//! ```text
//! # 1 "/usr/include/stdio.h" 1 3 4
//! ```
//!
//! After the name, the flag 1 says that the file is being entered, and 3 that it is a system
//! header.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::headers::Headers;
use crate::engine::build::Builder;
use crate::engine::bundle::{BundleFailure, BundleResult};
use crate::engine::problem::Source;
use crate::support::disk::cache::Digest;

/// These macros would differ between a file and its bundle, so they are all defined as 0.
const PINNED_MACROS: [&str; 7] = [
    "__LINE__",
    "__FILE__",
    "__FILE_NAME__",
    "__BASE_FILE__",
    "__DATE__",
    "__TIME__",
    "__TIMESTAMP__",
];

// The flags of a line marker.
const ENTERS_FILE: char = '1';
const SYSTEM_HEADER: char = '3';

pub struct Preprocessed {
    /// A digest of the preprocessed text, without its white space. It is `None` if the file needs
    /// the true values of the [`PINNED_MACROS`], so that its text and its bundle's must differ.
    pub digest: Option<String>,
    headers: Vec<HeaderRead>,
}

struct HeaderRead {
    path: PathBuf,
    is_system: bool,
}

impl Preprocessed {
    /// The headers that were read, with their symbolic links resolved.
    pub fn real_paths(&self) -> HashSet<PathBuf> {
        self.headers.iter().filter_map(|header| header.path.canonicalize().ok()).collect()
    }

    /// Whether any header that was read is the user's own.
    ///
    /// The compiler calls a header on `CPLUS_INCLUDE_PATH` a system header, but it is the user's.
    pub fn has_read_users_header(&self, headers: &Headers) -> bool {
        self.headers.iter().any(|header| {
            let is_users = !header.is_system || headers.is_in_own_folder(&header.path);
            // Clang also enters `<built-in>`, which is no file.
            is_users && header.path.is_file()
        })
    }
}

pub fn preprocess(builder: &Builder, source: &Source) -> BundleResult<Preprocessed> {
    let pins = PINNED_MACROS.map(|name| format!("-D{name}=0"));
    match run_preprocessor(builder, source, &pins) {
        // A file that includes itself with `#include __FILE__` needs that macro's true value.
        Err(BundleFailure::DidNotCompile(_)) => {
            let unpinned = run_preprocessor(builder, source, &[])?;
            Ok(Preprocessed { digest: None, ..unpinned })
        }
        result => result,
    }
}

fn run_preprocessor(
    builder: &Builder,
    source: &Source,
    definitions: &[String],
) -> BundleResult<Preprocessed> {
    let mut flags = vec!["-E".to_string(), "-w".to_string()];
    flags.extend_from_slice(definitions);
    // With `-E`, the compiler's output is the preprocessed text.
    let summarise_output = |output: &Path| summarise(&fs::read(output).unwrap_or_default());
    let compiled = builder.probe(source, &flags, &summarise_output)?;
    let summary = compiled.map_err(BundleFailure::DidNotCompile)?;

    let (digest, markers) = summary.split_once('\n').unwrap_or_default();
    let headers = markers.lines().filter_map(|marker| entered_header(marker, &builder.folder));
    Ok(Preprocessed { digest: Some(digest.to_string()), headers: headers.collect() })
}

/// The part of the output that is worth caching: a line with the digest of the program, and then
/// the markers for the first line of each file.
fn summarise(output: &[u8]) -> String {
    let mut program: Vec<u8> = Vec::with_capacity(output.len());
    let mut markers = BTreeSet::new();
    for line in output.split(|&byte| byte == b'\n') {
        let is_marker = matches!(line, [b'#', b' ', b'0'..=b'9', ..]);
        if line.starts_with(b"# 1 ") {
            markers.insert(line);
        } else if !is_marker {
            program.extend(line.iter().filter(|byte| !byte.is_ascii_whitespace()));
        }
    }
    let mut summary = Digest::of(program).to_hex();
    for marker in markers {
        summary.push('\n');
        summary += &String::from_utf8_lossy(marker);
    }
    summary
}

/// The header that a line marker enters, if it enters one. `folder` is where the compiler ran.
fn entered_header(marker: &str, folder: &Path) -> Option<HeaderRead> {
    let (_, rest) = marker.split_once('"')?;
    let (name, flags) = rest.rsplit_once('"')?;
    if !flags.contains(ENTERS_FILE) {
        return None;
    }
    Some(HeaderRead { path: folder.join(unescape(name)), is_system: flags.contains(SYSTEM_HEADER) })
}

/// Decodes the file name in a line marker.
///
/// A marker has a backslash before each backslash and quote. Clang also writes each byte outside
/// ASCII as a backslash and three octal digits.
fn unescape(name: &str) -> String {
    let mut bytes = Vec::new();
    let mut rest = name.as_bytes();
    loop {
        let (byte, length) = match *rest {
            [] => return String::from_utf8_lossy(&bytes).into_owned(),
            [b'\\', high @ b'0'..=b'3', middle @ b'0'..=b'7', low @ b'0'..=b'7', ..] => {
                ((high - b'0') * 64 + (middle - b'0') * 8 + (low - b'0'), 4)
            }
            [b'\\', escaped, ..] => (escaped, 2),
            [plain, ..] => (plain, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_in_a_marker_loses_its_escapes() {
        assert_eq!(unescape(r#"C:\\1\\\"a\" \353\263\204.h"#), r#"C:\1\"a" 별.h"#);
    }
}
