//! Graders: the resources that Polygon builds together with each solution in a language.
//!
//! ```xml
//! <file for-types="cpp.*" path="files/grader.cpp" type="cpp.g++17">
//!     <stages><stage name="compile"/></stages>
//!     <assets><asset name="solution"/></assets>
//! </file>
//! ```
//!
//! C++ sources are linked with the solution, and headers lie beside it. Python files lie beside the
//! solution too. If one is named `main.py` or `__main__.py`, it runs in the solution's place, and
//! imports that as `solution`. A solution in a language with no such resource is built alone.

use std::path::{Path, PathBuf};

use super::programs::PYTHON_2;
use super::Descriptor;
use crate::engine::package::lookup::read_lossy;
use crate::engine::package::Outline;
use crate::engine::problem::{Grader, Part, Source};
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::formats::xml::Element;

const PYTHON: &str = "py";
/// The values of `for-types` whose rules are known, each with its language's extension.
const LANGUAGES: [(&str, &str); 2] = [("cpp.*", "cpp"), ("python.*", PYTHON)];
const PYTHON_ENTRIES: [&str; 2] = ["main.py", "__main__.py"];

struct Resource<'a> {
    element: &'a Element,
    path: PathBuf,
    /// The masks of its `for-types`.
    masks: Vec<&'a str>,
}

pub fn add(descriptor: &Descriptor, outline: &mut Outline) -> Result<()> {
    let mut resources = Vec::new();
    for element in descriptor.root.all("files/resources/file") {
        if names(element, "assets/asset").contains(&"solution") {
            resources.push(Resource::read(descriptor, element)?);
        }
    }
    for resource in &resources {
        let is_known = |mask: &str| LANGUAGES.iter().any(|(known, _)| *known == mask);
        if let Some(mask) = resource.masks.iter().find(|mask| !is_known(mask)) {
            let cause = format!(
                "is a grader for \"{mask:.40}\", and only cpp.* and python.* are supported"
            );
            outline.unknown_keys.push(descriptor.unsupported(resource.element, &cause));
        }
    }

    for (mask, language) in LANGUAGES {
        let own: Vec<&Resource> =
            resources.iter().filter(|resource| resource.masks.contains(&mask)).collect();
        if own.is_empty() {
            continue;
        }
        outline.graders.push(Grader {
            language: Some(language.to_string()),
            parts: own.iter().map(|resource| Part::file(&resource.path)).collect(),
            entry: if language == PYTHON { python_entry(descriptor, &own)? } else { None },
            // A grader may include `testlib.h`.
            search: vec![descriptor.folder.join("files")],
            ..Grader::default()
        });
    }
    Ok(())
}

/// Polygon's `python.*` covers Python 2, which is another language here, and so gets no grader.
pub fn is_needed_and_unusable(solution: &Source, outline: &Outline) -> bool {
    solution.language.as_deref() == Some(PYTHON_2)
        && outline.graders.iter().any(|grader| grader.language.as_deref() == Some(PYTHON))
}

impl<'a> Resource<'a> {
    fn read(descriptor: &Descriptor, element: &'a Element) -> Result<Resource<'a>> {
        if names(element, "stages/stage") != ["compile"] {
            let cause = "goes with solutions, and only the stage compile is supported for that";
            return Err(descriptor.unsupported(element, cause));
        }
        let name = element.attribute("path").unwrap_or_default();
        let Some(path) = descriptor.file(name)? else {
            let cause = format!("is the grader {name}, which the package lacks");
            return Err(descriptor.invalid(element, &cause));
        };
        let for_types = element.attribute("for-types").unwrap_or_default();
        let masks = for_types.split(';').map(str::trim).collect();
        Ok(Resource { element, path, masks })
    }
}

/// The `name` of each element at `path`.
fn names<'a>(parent: &'a Element, path: &str) -> Vec<&'a str> {
    parent.all(path).into_iter().filter_map(|element| element.attribute("name")).collect()
}

/// The file that starts the program. `None` if the files are only modules for solutions to import.
fn python_entry(descriptor: &Descriptor, resources: &[&Resource]) -> Result<Option<String>> {
    let mut entries: Vec<String> =
        resources.iter().map(|resource| files::name(&resource.path)).collect();
    entries.retain(|name| PYTHON_ENTRIES.contains(&name.as_str()));
    if entries.len() > 1 {
        let cause = "is in a grader that has both main.py and __main__.py";
        return Err(descriptor.unsupported(resources[0].element, cause));
    }
    if entries.is_empty() {
        // To run the solution alone would give it a verdict that it has not earned.
        if let Some(caller) = resources.iter().find(|resource| imports_solution(&resource.path)) {
            let cause = "imports the solution, but no main.py or __main__.py starts the program";
            return Err(descriptor.unsupported(caller.element, cause));
        }
    }
    Ok(entries.pop())
}

fn imports_solution(path: &Path) -> bool {
    read_lossy(path).lines().any(|line| {
        let words: Vec<&str> = line.split([' ', '\t', ',']).collect();
        words.contains(&"import") && words.contains(&"solution")
    })
}
