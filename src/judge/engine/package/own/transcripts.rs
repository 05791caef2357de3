//! The samples of an interactive problem that came from the browser.
//!
//! Such a sample is a transcript: its input is what the interactor said, and its answer is what the
//! solution said. An interactor needs the secret behind that dialogue, such as the number to guess.
//! So a transcript is shown with the statement, and is not run.
//!
//! The importer lists each sample in `.samples`, with a checksum. A sample that the user has edited
//! no longer matches its line there, and is a case like any other.

use std::fs;
use std::path::Path;

use crate::engine::package::sample_list::{sample_list_line, BYTE_ORDER_MARK};
use crate::engine::package::Outline;
use crate::engine::package::SAMPLE_LIST_FILE;
use crate::engine::problem::{Case, SampleFile, SamplePart, SampleTitle};
use crate::support::error::{FileContext, Result};

/// Takes the imported samples out of the cases of `folder`.
pub fn take(folder: &Path, cases: &mut Vec<Case>) -> Result<Vec<Case>> {
    let list = fs::read_to_string(folder.join(SAMPLE_LIST_FILE)).unwrap_or_default();
    let mut transcripts = Vec::new();
    for line in list.trim_start_matches(BYTE_ORDER_MARK).lines() {
        let line = line.trim();
        let Some((name, _checksum)) = line.split_once(' ') else { continue };
        let Some(index) = cases.iter().position(|case| case.name == name) else { continue };
        if matches_line(&cases[index], line)? {
            transcripts.push(cases.remove(index));
        }
    }
    Ok(transcripts)
}

/// Whether a case is still as it was when its line of `.samples` was written.
fn matches_line(case: &Case, line: &str) -> Result<bool> {
    let Some(input_file) = case.input_file() else { return Ok(false) };
    let Some(answer_file) = &case.answer else { return Ok(false) };
    let input = fs::read(input_file).reading(input_file)?;
    let answer = fs::read(answer_file).reading(answer_file)?;
    Ok(sample_list_line(&case.name, &input, &answer) == line)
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
        let parts =
            [(SamplePart::Input, case.input_file()), (SamplePart::Answer, case.answer.as_deref())];
        for (part, path) in parts {
            if let Some(path) = path {
                let title = SampleTitle::new(name, part);
                outline.about.samples.push(SampleFile { title, path: path.to_path_buf() });
            }
        }
    }
}
