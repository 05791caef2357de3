//! A package's title, its statement, and the examples that the statement shows.

use std::path::{Path, PathBuf};

use super::Descriptor;
use crate::engine::package::lookup::first_by_extension;
use crate::engine::package::Outline;
use crate::engine::problem::{SampleFile, SamplePart, SampleTitle, Translation};
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::formats::xml::Element;

/// The easiest to show comes first.
const STATEMENT_EXTENSIONS: [&str; 3] = ["tex", "html", "pdf"];

/// Takes the English title and statement, if there is a choice.
pub fn add(descriptor: &Descriptor, outline: &mut Outline) -> Result<()> {
    let about = &mut outline.about;
    if let Some(name) = english_first(descriptor.root.all("names/name")).first() {
        about.title = name.attribute("value").map(String::from);
    }
    about.korean = korean(descriptor)?;

    let paths = paths_of(descriptor, english_first(descriptor.root.all("statements/statement")))?;
    about.statement = first_by_extension(&paths, &STATEMENT_EXTENSIONS);
    about.statement_pdf = first_by_extension(&paths, &["pdf"]);

    // What the statement shows may differ from the sample test, and always does in an interactive
    // problem.
    let Some(tex) = first_by_extension(&paths, &["tex"]) else { return Ok(()) };
    for path in files::list(&tex.with_file_name(""))? {
        let Some(title) = example_title(&path) else { continue };
        let inside_package = path.strip_prefix(descriptor.folder).unwrap_or(&path);
        if let Some(path) = descriptor.file(inside_package)? {
            about.samples.push(SampleFile { title, path });
        }
    }
    Ok(())
}

fn korean(descriptor: &Descriptor) -> Result<Option<Translation>> {
    let in_korean = |path| {
        let mut elements = descriptor.root.all(path);
        elements.retain(|element| element.attribute("language") == Some("korean"));
        elements
    };
    let paths = paths_of(descriptor, in_korean("statements/statement"))?;
    let Some(statement) = first_by_extension(&paths, &STATEMENT_EXTENSIONS) else {
        return Ok(None);
    };
    let title = in_korean("names/name").first().and_then(|name| name.attribute("value"));
    Ok(Some(Translation {
        title: title.map(String::from),
        statement,
        pdf: first_by_extension(&paths, &["pdf"]),
    }))
}

fn paths_of(descriptor: &Descriptor, statements: Vec<&Element>) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for statement in statements {
        if let Some(path) = statement.attribute("path") {
            paths.extend(descriptor.file(path)?);
        }
    }
    Ok(paths)
}

fn english_first(mut elements: Vec<&Element>) -> Vec<&Element> {
    elements.sort_by_key(|element| element.attribute("language") != Some("english"));
    elements
}

/// The title of `example.01` or `example.01.a`. Other files have none, such as the binary
/// `example.01.mu`, which marks where each test of a multi-test input begins.
fn example_title(path: &Path) -> Option<SampleTitle> {
    let name = files::name(path).to_lowercase();
    let rest = name.strip_prefix("example.")?;
    let (number, part) = match rest.strip_suffix(".a") {
        Some(number) => (number, SamplePart::Answer),
        None => (rest, SamplePart::Input),
    };
    number.parse::<u32>().ok()?;
    Some(SampleTitle { name: format!("example {number}"), part })
}
