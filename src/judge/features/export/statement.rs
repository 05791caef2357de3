//! The statement, its images and its editorial.

use std::fs;
use std::path::Path;

use super::contents::Content;
use super::{names, Caveat, Exporter};
use crate::engine::grade::FilesByCase;
use crate::engine::package::Statement;
use crate::support::disk::{files, text};
use crate::support::error::{FileContext, Result};
use crate::support::locale::Locale;

const IMAGE_EXTENSIONS: [&str; 4] = ["png", "jpg", "jpeg", "svg"];

pub fn add(exporter: &mut Exporter, files: &FilesByCase) -> Result<()> {
    let about = &exporter.problem.about;
    let path = about.statement.clone().unwrap_or_default();
    let extension = files::extension(&path);
    let mut statement = Statement::with_tex_formulas(exporter.problem)?;
    // The text of a statement that cannot be shown only gives the file's path.
    if about.statement.is_some() && statement.body.contains(&path.display().to_string()) {
        statement.body.clear();
    }

    let is_pdf = extension == "pdf";
    let mut body = if is_pdf {
        attach_pdf(exporter, &path)?
    } else {
        body_of(exporter, &statement, &extension)
    };
    body += &other_samples(exporter, &statement, files);
    body.push('\n');

    add_images(exporter, &body, &path, "statement")?;
    exporter.contents.add_text("statement/problem.en.md", &body);
    if !is_pdf {
        // DOMjudge's importer reads no Markdown, and looks for this file.
        let title = about.title.as_ref().unwrap_or(&exporter.problem.name);
        exporter.contents.add_text("problem.txt", &format!("# {title}\n\n{body}"));
    }
    let editorial = statement.editorial.trim();
    if !editorial.is_empty() {
        add_images(exporter, editorial, &path, "solution")?;
        exporter.contents.add_text("solution/solution.en.md", &format!("{editorial}\n"));
    }
    Ok(())
}

/// Gives the text that stands in for the PDF, since problemtools takes no statement in that form.
fn attach_pdf(exporter: &mut Exporter, path: &Path) -> Result<String> {
    let pdf = Content::Bytes(fs::read(path).reading(path)?);
    exporter.contents.add("problem.pdf".to_string(), pdf.clone());
    exporter.contents.add("attachments/statement.pdf".to_string(), pdf);
    Ok("The statement is in the attachment statement.pdf.".to_string())
}

/// The statement as Markdown. `extension` is that of the file that it was read from.
fn body_of(exporter: &mut Exporter, statement: &Statement, extension: &str) -> String {
    let body = without_code_languages(statement.body.trim());
    if body.is_empty() {
        exporter.caveats.push(Caveat::NoStatement);
        return match &exporter.problem.about.url {
            Some(url) => format!("The statement is at <{url}>."),
            None => "This problem has no statement.".to_string(),
        };
    }
    match extension {
        "tex" => exporter.caveats.push(Caveat::StatementConverted { language: "TeX" }),
        "html" => exporter.caveats.push(Caveat::StatementConverted { language: "HTML" }),
        _ => {}
    }
    body
}

/// Removes the language from the start of each block of code. problemtools cannot make a PDF of a
/// block that names one.
fn without_code_languages(markdown: &str) -> String {
    let mut lines = Vec::new();
    for line in markdown.lines() {
        let bare =
            line.trim_end_matches(|last: char| last.is_alphanumeric() || " +#".contains(last));
        let fence = bare.trim_start();
        let is_fence = fence.len() >= 3 && fence.chars().all(|mark| mark == '`' || mark == '~');
        lines.push(if is_fence { bare } else { line });
    }
    lines.join("\n")
}

/// The files that the statement shows and that are not in `data/sample/`, such as a transcript.
fn other_samples(exporter: &Exporter, statement: &Statement, files: &FilesByCase) -> String {
    let mut exported: Vec<&Path> = Vec::new();
    for id in &exporter.layout.samples {
        exported.push(&files[id].input);
        exported.extend(files[id].answer.path());
    }
    let mut markdown = String::new();
    for sample in &statement.samples {
        let Some(text) = &sample.text else { continue };
        if !exported.iter().any(|path| text::are_same(path, &sample.path).unwrap_or(false)) {
            markdown += &format!(
                "\n\n### {}\n\n```\n{}\n```",
                sample.title.text(Locale::English),
                text.trim_end()
            );
        }
    }
    markdown
}

/// Copies each image that the Markdown shows from the folder of the statement's file.
fn add_images(
    exporter: &mut Exporter,
    markdown: &str,
    statement: &Path,
    folder: &str,
) -> Result<()> {
    for target in markdown.split("![").skip(1).filter_map(image_target) {
        let place = format!("{folder}/{target}");
        let path = statement.with_file_name(target);
        let is_image = IMAGE_EXTENSIONS.contains(&files::extension(&path).as_str());
        // A link could lead to any of the user's files.
        let is_there = path.is_file() && files::holds(&statement.with_file_name("."), &path);
        if !is_image || !target.split('/').all(names::is_legal) || !is_there {
            exporter.caveats.push(Caveat::ImageLeftOut(target.to_string()));
        } else if !exporter.contents.has(&place) {
            exporter.contents.add(place, Content::Bytes(fs::read(&path).reading(&path)?));
        }
    }
    Ok(())
}

/// `a.png`, for the text `caption](a.png "title")` that follows `![`.
fn image_target(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once(']')?;
    let (inside, _) = rest.strip_prefix('(')?.split_once(')')?;
    let target = inside.split_whitespace().next()?;
    Some(target.trim_start_matches("./"))
}
