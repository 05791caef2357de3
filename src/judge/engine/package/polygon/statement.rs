//! A package's title, its statement, and the examples that the statement shows.

use std::path::{Path, PathBuf};

use super::Descriptor;
use crate::engine::package::Outline;
use crate::engine::problem::SampleFile;
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::formats::xml::Element;

/// Takes the English title and statement, if there is a choice.
pub fn add(descriptor: &Descriptor, outline: &mut Outline) -> Result<()> {
    let about = &mut outline.about;
    if let Some(name) = english_first(descriptor.root.all("names/name")).first() {
        about.title = name.attribute("value").map(String::from);
    }

    let mut paths: Vec<PathBuf> = Vec::new();
    for statement in english_first(descriptor.root.all("statements/statement")) {
        if let Some(path) = statement.attribute("path") {
            paths.extend(descriptor.file(path)?);
        }
    }
    let first_with = |extension| paths.iter().find(|path| files::extension(path) == extension);
    about.statement = first_with("tex").or(first_with("html")).or(first_with("pdf")).cloned();
    about.statement_pdf = first_with("pdf").cloned();

    // What the statement shows may differ from the sample test, and always does in an interactive
    // problem.
    let Some(tex) = first_with("tex") else { return Ok(()) };
    for path in files::list(&tex.with_file_name(""))? {
        let Some(title) = example_title(&path) else { continue };
        let inside_package = path.strip_prefix(descriptor.folder).unwrap_or(&path);
        if let Some(path) = descriptor.file(inside_package)? {
            about.samples.push(SampleFile { title, path });
        }
    }
    Ok(())
}

fn english_first(mut elements: Vec<&Element>) -> Vec<&Element> {
    elements.sort_by_key(|element| element.attribute("language") != Some("english"));
    elements
}

/// The title of `example.01` or `example.01.a`. Other files have none, such as the binary
/// `example.01.mu`, which marks where each test of a multi-test input begins.
fn example_title(path: &Path) -> Option<String> {
    let name = files::name(path).to_lowercase();
    let rest = name.strip_prefix("example.")?;
    let (number, role) = match rest.strip_suffix(".a") {
        Some(number) => (number, "answer"),
        None => (rest, "input"),
    };
    number.parse::<u32>().ok()?;
    Some(format!("example {number}, {role}"))
}
