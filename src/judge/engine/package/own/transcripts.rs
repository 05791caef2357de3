//! The samples of an interactive problem that came from the browser.
//!
//! Such a sample is a transcript: its input is what the interactor said, and its answer is what the
//! solution said. An interactor needs the secret behind that talk, such as the number to guess. So
//! a transcript is shown with the statement, and is not run.
//!
//! The importer lists each sample in `.samples`, with a checksum. A sample that the user has edited
//! no longer matches its line there, and is a case like any other.

use std::fs;
use std::path::Path;

use crate::engine::package::Outline;
use crate::engine::problem::Case;
use crate::support::disk::files;
use crate::support::error::{FileContext, Result};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Takes the imported samples out of the cases of `folder`.
pub fn take(folder: &Path, cases: &mut Vec<Case>) -> Result<Vec<Case>> {
    let list = fs::read_to_string(folder.join(".samples")).unwrap_or_default();
    let mut transcripts = Vec::new();
    for line in list.trim_start_matches(BYTE_ORDER_MARK).lines() {
        let Some((name, checksum)) = line.trim().split_once(' ') else { continue };
        let Some(index) = cases.iter().position(|case| case.name == name) else { continue };
        if has_checksum(&cases[index], checksum)? {
            transcripts.push(cases.remove(index));
        }
    }
    Ok(transcripts)
}

fn has_checksum(case: &Case, checksum: &str) -> Result<bool> {
    let (Some(input), Some(answer)) = (case.input_file(), &case.answer) else { return Ok(false) };
    // The byte 0xff is in no UTF-8 text, so it marks where the input ends.
    let bytes = [read_without_mark(input)?, vec![0xff], read_without_mark(answer)?].concat();
    Ok(format!("{:016x}", files::checksum(&bytes)) == checksum)
}

fn read_without_mark(path: &Path) -> Result<Vec<u8>> {
    let bytes = fs::read(path).reading(path)?;
    Ok(bytes.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(&bytes).to_vec())
}

/// Adds the transcripts to the statement. If that leaves nothing to run, a warning says why.
pub fn show(transcripts: Vec<Case>, outline: &mut Outline) {
    for case in transcripts {
        let name = &case.name;
        if outline.cases.is_empty() {
            outline.warnings.push(format!(
                "{name} is a transcript from the statement, so it is not run; add a case with \
                 the input that the interactor reads"
            ));
        }
        for (role, path) in [("input", case.input_file()), ("answer", case.answer.as_deref())] {
            if let Some(path) = path {
                outline.about.samples.push((format!("{name}, {role}"), path.to_path_buf()));
            }
        }
    }
}
