//! The title, the statement, and the files that the statement shows as its samples.

use std::path::{Path, PathBuf};

use super::domjudge::ProblemIni;
use super::layout::list_visible;
use super::KattisPackage;
use crate::engine::package::statement::LARGEST_STATEMENT;
use crate::engine::package::Outline;
use crate::engine::problem::{SampleFile, SamplePart, SampleTitle, Translation};
use crate::support::disk::{files, text};
use crate::support::error::Result;
use crate::support::formats::document::{Document, MarkdownStyle, NoFiles, Samples};

/// The extensions that a statement may have, the easiest to show first.
const STATEMENT_EXTENSIONS: [&str; 4] = ["md", "tex", "html", "pdf"];
/// Statements at the top of a package, where DOMjudge and some archives put them.
const TOP_STATEMENTS: [&str; 2] = ["problem.html", "problem.txt"];
const TOP_PDFS: [&str; 3] = ["problem.pdf", "problem.en.pdf", "statement.pdf"];

/// There is a sample for each file in `data/sample/` that has one of these endings.
const SAMPLE_ENDINGS: [&str; 3] = [".in", ".in.statement", ".interaction"];

/// Orders the statements of a package, the best one to show first. The fields are compared in this
/// order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct StatementRank {
    /// True for a file such as `problem-slide.en.tex`.
    has_other_name: bool,
    is_pdf: bool,
    is_not_english: bool,
    extension_rank: usize,
    path: PathBuf,
}

pub fn add(package: &KattisPackage, ini: &ProblemIni, outline: &mut Outline) -> Result<()> {
    let about = &mut outline.about;
    about.statement = find_statement(package)?;
    about.statement_pdf = find_top_pdf(package);
    about.title = declared_title(package)?.or(ini.name());
    if about.title.is_none() {
        about.title = about.statement.as_deref().and_then(title_in_tex);
    }
    about.korean = korean(package)?;
    // Kattis finds the main class by itself.
    about.java_class = None;

    for (placeholder, value) in &package.constants {
        // Markdown has `{{name}}`, and LaTeX has `\constant{name}`.
        let name = placeholder.trim_matches(['{', '}']);
        about.statement_values.push((placeholder.clone(), value.clone()));
        about.statement_values.push((format!("\\constant{{{name}}}"), value.clone()));
    }
    for name in sample_names(package)? {
        about.samples.extend(sample_files(package, &name)?);
    }
    Ok(())
}

fn find_statement(package: &KattisPackage) -> Result<Option<PathBuf>> {
    if let Some(best) = statement_files(package)?.into_iter().filter_map(statement_rank).min() {
        return package.bounds.file(best.path);
    }
    for name in TOP_STATEMENTS {
        // DOMjudge's own examples link to a statement outside the package. That is no error.
        if let Ok(Some(path)) = package.top_file(name) {
            return Ok(Some(path));
        }
    }
    Ok(find_top_pdf(package))
}

fn statement_files(package: &KattisPackage) -> Result<Vec<PathBuf>> {
    let mut paths = files::list(&package.folder.join("statement"))?;
    paths.extend(files::list(&package.folder.join("problem_statement"))?);
    Ok(paths)
}

fn korean(package: &KattisPackage) -> Result<Option<Translation>> {
    let mut paths = statement_files(package)?;
    paths.retain(|path| files::stem(path) == "problem.ko");
    let Some(best) = paths.into_iter().filter_map(statement_rank).min() else { return Ok(None) };
    let Some(statement) = package.bounds.file(best.path)? else { return Ok(None) };
    let names = package.metadata.get("name").filter(|name| name.is_map());
    let title = match names.and_then(|names| names.get("ko")) {
        Some(name) => Some(name.text()?.trim().to_string()),
        None => title_in_tex(&statement),
    };
    let pdf = package.top_file("problem.ko.pdf").ok().flatten();
    Ok(Some(Translation { title, statement, pdf }))
}

/// BAPCtools builds `problem.en.pdf` at the top of the package.
fn find_top_pdf(package: &KattisPackage) -> Option<PathBuf> {
    TOP_PDFS.iter().find_map(|name| package.top_file(name).ok().flatten())
}

/// `None` unless the file has a statement's extension, and its name begins with `problem`.
fn statement_rank(path: PathBuf) -> Option<StatementRank> {
    let extension = files::extension(&path);
    let stem = files::stem(&path);
    let (name, language) = stem.split_once('.').unwrap_or((&stem, "en"));
    if !name.starts_with("problem") {
        return None;
    }
    Some(StatementRank {
        has_other_name: name != "problem",
        is_pdf: extension == "pdf",
        is_not_english: language != "en",
        extension_rank: STATEMENT_EXTENSIONS.iter().position(|known| *known == extension)?,
        path,
    })
}

/// The `name` in `problem.yaml`. If it has several languages, English is taken, or else the first.
fn declared_title(package: &KattisPackage) -> Result<Option<String>> {
    let Some(mut name) = package.metadata.get("name") else {
        return Ok(None);
    };
    if name.is_map() {
        let first = name.entries()?.first().copied();
        let Some(translation) = name.get("en").or(first) else {
            return Ok(None);
        };
        name = translation;
    }
    Ok(Some(name.text()?.trim().to_string()))
}

/// The title in a statement's `\problemname{...}`.
fn title_in_tex(statement: &Path) -> Option<String> {
    let text = text::read_small(statement, LARGEST_STATEMENT).ok()?;
    let (_, rest) = text.split_once("\\problemname{")?;
    let (title, _) = rest.lines().next()?.rsplit_once('}')?;
    let title =
        Document::from_tex(title, &NoFiles, Samples::Keep).to_markdown(MarkdownStyle::Plain);
    Some(title.trim().to_string())
}

/// The names of the samples, such as `data/sample/1`.
fn sample_names(package: &KattisPackage) -> Result<Vec<String>> {
    let folder = package.full_name("sample");
    let mut names = Vec::new();
    for path in list_visible(&package.folder.join(&folder))? {
        let file_name = files::name(&path);
        if let Some(stem) = SAMPLE_ENDINGS.iter().find_map(|end| file_name.strip_suffix(end)) {
            names.push(format!("{folder}/{stem}"));
        }
    }
    names.dedup();
    Ok(names)
}

/// The files that show one sample, each with its heading.
fn sample_files(package: &KattisPackage, name: &str) -> Result<Vec<SampleFile>> {
    if let Some(path) = first_file(package, name, &["interaction"])? {
        return Ok(vec![SampleFile {
            title: SampleTitle::new(name, SamplePart::Interaction),
            path,
        }]);
    }
    let mut shown = Vec::new();
    // The input of an interactive problem is the interactor's secret.
    if package.problem_type.is_interactive {
        return Ok(shown);
    }
    if let Some(path) = first_file(package, name, &["in.statement", "in"])? {
        shown.push(SampleFile { title: SampleTitle::new(name, SamplePart::Input), path });
    }
    if let Some(path) = first_file(package, name, &["out", "ans.statement", "ans"])? {
        shown.push(SampleFile { title: SampleTitle::new(name, SamplePart::Answer), path });
    }
    Ok(shown)
}

/// The first file `NAME.ENDING` that exists, trying the endings in order.
fn first_file(package: &KattisPackage, name: &str, endings: &[&str]) -> Result<Option<PathBuf>> {
    for ending in endings {
        if let Some(path) = package.bounds.file(package.folder.join(format!("{name}.{ending}")))? {
            return Ok(Some(path));
        }
    }
    Ok(None)
}
