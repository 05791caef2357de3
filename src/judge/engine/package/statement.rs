//! A problem's statement as Markdown, and under `## Editorial` the hints and the rest.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::engine::problem::{About, CaseId, Flow, Problem};
use crate::support::disk::{files, text};
use crate::support::error::Result;
use crate::support::formats::tex;
use crate::support::limits::Size;

#[derive(Debug, Default, PartialEq)]
pub struct Statement {
    /// Without the title.
    pub body: String,
    pub hints: Vec<String>,
    /// Everything under its heading, hints included.
    pub editorial: String,
    pub samples: Vec<Sample>,
}

/// One file of a sample.
#[derive(Debug, PartialEq)]
pub struct Sample {
    pub title: String,
    pub path: PathBuf,
    /// Unless it is too large to show.
    pub text: Option<String>,
}

const LARGEST_SAMPLE: Size = Size(8 << 10);

impl Statement {
    /// `made_answers` are the reference's answers to the samples that have none.
    pub fn of(problem: &Problem, made_answers: &HashMap<CaseId, PathBuf>) -> Result<Statement> {
        let about = &problem.about;
        let mut statement = match &about.statement {
            None => Statement::default(),
            Some(path) if files::extension(path) == "pdf" => {
                let body = format!("The statement is a PDF:\n\n    {}\n", path.display());
                Statement { body, ..Statement::default() }
            }
            Some(path) => Statement::parse(&markdown(path, about)?),
        };
        // The cases of an interactor hold what it keeps secret.
        let is_public = !matches!(problem.flow, Flow::Interactive(..)) && about.samples.is_empty();
        let mut shown = about.samples.clone();
        for &id in &problem.listed {
            let case = &problem.cases[id];
            if !(case.is_sample && is_public) {
                continue;
            }
            let answer = case.answer.as_ref().or(made_answers.get(&id));
            for (role, path) in
                [("input", case.input_file()), ("answer", answer.map(PathBuf::as_path))]
            {
                shown.extend(path.map(|path| (format!("{}, {role}", case.name), path.into())));
            }
        }
        for (title, path) in shown {
            let is_small = path.metadata().map_or(true, |it| it.len() <= LARGEST_SAMPLE.0);
            let text = is_small.then(|| text::read_small(&path, LARGEST_SAMPLE)).transpose()?;
            statement.samples.push(Sample { title, path, text });
        }
        Ok(statement)
    }

    fn parse(text: &str) -> Statement {
        let mut statement = Statement::default();
        let (mut in_editorial, mut in_hint, mut in_code) = (false, false, false);
        for (index, line) in text.trim_start().split_inclusive('\n').enumerate() {
            in_code ^= line.starts_with("```");
            let heading = (!in_code && line.starts_with('#'))
                .then(|| line.trim_start_matches('#').trim().to_lowercase());
            match heading.as_deref() {
                Some("editorial") => in_editorial = true,
                Some(_) if index == 0 && line.starts_with("# ") => {}
                _ if in_editorial => statement.editorial += line,
                _ => statement.body += line,
            }
            if let Some(heading) = heading {
                in_hint = in_editorial && heading.starts_with("hint");
                statement.hints.extend(in_hint.then(String::new));
            } else if let Some(hint) = statement.hints.last_mut().filter(|_| in_hint) {
                *hint += line;
            }
        }
        statement
    }
}

fn markdown(path: &Path, about: &About) -> Result<String> {
    let text = text::read_small(path, Size::from_mib(1))?;
    let text = about.statement_values.iter().fold(text, |text, (from, to)| text.replace(from, to));
    let text = about.statement_filter.map(|filter| filter(&text)).unwrap_or(text);
    Ok(match files::extension(path).as_str() {
        "tex" => tex::to_markdown(&text),
        _ if about.format.is_some() => tex::with_plain_formulas(&text),
        _ => text,
    })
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
