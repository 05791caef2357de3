//! The samples that are shown after a statement.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::is_too_large_or_not_text;
use crate::engine::problem::{CaseId, Problem, SamplePart, SampleTitle};
use crate::support::disk::compressed;
use crate::support::error::Result;
use crate::support::limits::Size;

const LARGEST_SAMPLE: Size = Size(8 * 1024);

/// One file of a sample.
#[derive(Debug, PartialEq)]
pub struct ShownSample {
    pub title: SampleTitle,
    pub path: PathBuf,
    /// `None` if the file is too large to show, or is not text.
    pub text: Option<String>,
}

/// The files that the problem names for its statement, or else its sample cases.
pub fn of(
    problem: &Problem,
    reference_answers: &HashMap<CaseId, PathBuf>,
) -> Result<Vec<ShownSample>> {
    let mut samples = Vec::new();
    for file in &problem.about.samples {
        samples.push(ShownSample::read(file.title.clone(), &file.path)?);
    }
    // The input of an interactive case is the interactor's secret, so it is not shown.
    if !samples.is_empty() || problem.flow.interactor().is_some() {
        return Ok(samples);
    }
    for id in &problem.listed {
        let case = &problem.cases[*id];
        if !case.is_sample {
            continue;
        }
        if let Some(input) = case.input_file() {
            let title = SampleTitle::new(&case.name, SamplePart::Input);
            samples.push(ShownSample::read(title, input)?);
        }
        if let Some(answer) = case.answer.as_ref().or(reference_answers.get(id)) {
            let title = SampleTitle::new(&case.name, SamplePart::Answer);
            samples.push(ShownSample::read(title, answer)?);
        }
    }
    Ok(samples)
}

impl ShownSample {
    fn read(title: SampleTitle, path: &Path) -> Result<ShownSample> {
        let text = match compressed::read_if_within(path, LARGEST_SAMPLE) {
            Ok(bytes) => bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
            Err(error) if is_too_large_or_not_text(&error) => None,
            Err(error) => return Err(error),
        };
        Ok(ShownSample { title, path: path.to_path_buf(), text })
    }
}
