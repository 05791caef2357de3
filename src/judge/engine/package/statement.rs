//! A problem's statement as Markdown, with its samples. In a `README.md`, the hints and the
//! derivation follow under `## Editorial`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::engine::problem::{About, CaseId, Problem};
use crate::support::disk::{compressed, files, text};
use crate::support::error::{Error, ErrorKind, Result};
use crate::support::formats::tex;
use crate::support::limits::Size;

const LARGEST_STATEMENT: Size = Size::from_mib(1);
const LARGEST_SAMPLE: Size = Size(8 * 1024);
const TWIN_PHRASE: &str = "has the same input and output";

#[derive(Debug, Default, PartialEq)]
pub struct Statement {
    /// The text between the title and the editorial.
    pub body: String,
    pub hints: Vec<String>,
    /// All that follows the editorial's heading, hints included.
    pub editorial: String,
    pub samples: Vec<ShownSample>,
}

/// One file of a sample.
#[derive(Debug, PartialEq)]
pub struct ShownSample {
    pub title: String,
    pub path: PathBuf,
    /// `None` if the file is too large to show, or is not text.
    pub text: Option<String>,
}

impl Statement {
    /// `reference_answers` are the reference's answers to the samples that have none.
    pub fn of(
        problem: &Problem,
        reference_answers: &HashMap<CaseId, PathBuf>,
    ) -> Result<Statement> {
        let mut statement = match &problem.about.statement {
            Some(path) => Statement::read(path, &problem.about)?,
            None => Statement::default(),
        };
        statement.samples = samples(problem, reference_answers)?;
        if let Some(seal) = &problem.seal {
            statement.hints.clear();
            statement.editorial.clear();
            if seal.is_anonymous {
                statement.body = without_twins(&statement.body);
            }
        }
        Ok(statement)
    }

    /// Like [`Statement::of`], for a reader that can set the formulas of a package's Markdown.
    pub fn with_tex_formulas(problem: &Problem) -> Result<Statement> {
        let mut unformatted = problem.clone();
        unformatted.about.format = None;
        Statement::of(&unformatted, &HashMap::new())
    }

    fn read(path: &Path, about: &About) -> Result<Statement> {
        let extension = files::extension(path);
        if extension == "pdf" {
            return Ok(Statement::pointing_at(path, "is a PDF"));
        }
        let mut text = match text::read_small(path, LARGEST_STATEMENT) {
            Ok(text) => text,
            // Older packages have TeX in other encodings, and the user cannot be asked to edit one.
            Err(error) if extension == "tex" && is_too_large_or_not_text(&error) => {
                return Ok(Statement::pointing_at(path, "cannot be shown as text"));
            }
            Err(error) => return Err(error),
        };
        for (placeholder, value) in &about.statement_values {
            text = text.replace(placeholder, value);
        }
        if let Some(filter) = about.statement_filter {
            text = filter(&text);
        }
        if extension == "tex" {
            text = tex::to_markdown(&text);
        } else if about.format.is_some() {
            // A package's Markdown has formulas in TeX.
            text = tex::with_plain_formulas(&text);
        }
        Ok(Statement::parse(&text))
    }

    /// A statement that only tells the user where the file is, and why it is not shown.
    fn pointing_at(path: &Path, reason: &str) -> Statement {
        let body = format!("The statement {reason}:\n\n    {}\n", path.display());
        Statement { body, ..Statement::default() }
    }

    /// Splits Markdown into the body, the editorial and the hints. The title is dropped.
    fn parse(markdown: &str) -> Statement {
        let mut statement = Statement::default();
        let mut section = Section::Body;
        let mut in_code = false;
        for (index, line) in markdown.trim_start().split_inclusive('\n').enumerate() {
            if line.starts_with("```") {
                in_code = !in_code;
            }
            if in_code || !line.starts_with('#') {
                statement.add_line(section, line);
                continue;
            }
            let heading = line.trim_start_matches('#').trim().to_lowercase();
            let is_title = index == 0 && line.starts_with("# ");
            if heading == "editorial" {
                section = Section::Editorial;
            } else if section != Section::Body {
                statement.editorial += line;
                section = Section::Editorial;
                if heading.starts_with("hint") {
                    section = Section::Hint;
                    statement.hints.push(String::new());
                }
            } else if !is_title {
                statement.body += line;
            }
        }
        statement
    }

    fn add_line(&mut self, section: Section, line: &str) {
        if section == Section::Body {
            self.body += line;
            return;
        }
        self.editorial += line;
        if let (Section::Hint, Some(hint)) = (section, self.hints.last_mut()) {
            *hint += line;
        }
    }
}

/// A problem of the track may end with a paragraph on its twin at an online judge, whose name can
/// be that of the method.
fn without_twins(body: &str) -> String {
    let is_about_twin = |paragraph: &str| paragraph.replace('\n', " ").contains(TWIN_PHRASE);
    let kept: Vec<&str> = body.split("\n\n").filter(|text| !is_about_twin(text)).collect();
    kept.join("\n\n").trim_end().trim_end_matches("## Notes").to_string()
}

/// The part of the Markdown that a line is in.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Body,
    Editorial,
    /// Under a heading such as `### Hint 1`, inside the editorial.
    Hint,
}

/// The files that the problem names for its statement, or else its sample cases.
fn samples(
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
            samples.push(ShownSample::read(format!("{}, input", case.name), input)?);
        }
        if let Some(answer) = case.answer.as_ref().or(reference_answers.get(id)) {
            samples.push(ShownSample::read(format!("{}, answer", case.name), answer)?);
        }
    }
    Ok(samples)
}

impl ShownSample {
    fn read(title: String, path: &Path) -> Result<ShownSample> {
        let text = match compressed::read_if_within(path, LARGEST_SAMPLE) {
            Ok(bytes) => bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
            Err(error) if is_too_large_or_not_text(&error) => None,
            Err(error) => return Err(error),
        };
        Ok(ShownSample { title, path: path.to_path_buf(), text })
    }
}

/// Whether a file could be read, but is too large or is not UTF-8.
fn is_too_large_or_not_text(error: &Error) -> bool {
    matches!(error, Error::Fault(fault) if fault.kind != ErrorKind::Read)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_editorial_and_its_hints_are_kept_from_the_statement() {
        let editorial = "### Hint 1\na\n```\n# b\n```\n### HINT 2\nc\n### Derivation\nd\n";
        assert_eq!(
            Statement::parse(&format!("\n# Title\nText\n## Input\nN\n## editorial\n{editorial}")),
            Statement {
                body: "Text\n## Input\nN\n".into(),
                hints: vec!["a\n```\n# b\n```\n".into(), "c\n".into()],
                editorial: editorial.into(),
                samples: Vec::new(),
            }
        );
    }
}
