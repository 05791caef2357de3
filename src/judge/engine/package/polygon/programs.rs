//! The checker, the interactor and the validators, and the language of any program.

use super::Descriptor;
use crate::engine::package::Outline;
use crate::engine::problem::{Source, Standard, Validator};
use crate::support::error::Result;
use crate::support::formats::xml::Element;

/// The extension under which a user can add Python 2 as a language. Python 3 would run many such
/// programs with other results, since `/` and `input()` have changed.
pub const PYTHON_2: &str = "py2";

/// How the `type` of a `<source>` begins, and the usual extension of that language. The first
/// match counts. A source of any other type is known by its own extension.
const LANGUAGES: [(&str, &str); 9] = [
    ("cpp.", "cpp"),
    ("c.", "c"),
    ("python.2", PYTHON_2),
    ("python.pypy2", PYTHON_2),
    ("python.", "py"),
    ("java", "java"),
    ("kotlin", "kt"),
    ("rust", "rs"),
    ("go", "go"),
];

pub fn add(descriptor: &Descriptor, outline: &mut Outline) -> Result<()> {
    let root = &descriptor.root;
    let checker = descriptor.child(root, "assets/checker")?;
    let protocol = checker.attribute("type").unwrap_or("testlib");
    if protocol != "testlib" {
        let cause = format!("is of the type {protocol}, and only testlib is known");
        return Err(descriptor.unsupported(checker, &cause));
    }
    outline.flow.checker = Some(required_source(descriptor, checker)?);
    if let Some(interactor) = root.first("assets/interactor") {
        outline.flow.interactor = Some(required_source(descriptor, interactor)?);
    }

    let mut validators = root.all("assets/validators/validator");
    validators.extend(root.all("assets/validator"));
    for element in validators {
        match usable_source(descriptor, element) {
            Ok(source) => outline.validators.push(Validator::new(source, &[0])),
            Err(cause) => outline.about.unusable.push(descriptor.warning(element, &cause)),
        }
    }
    Ok(())
}

/// A program without which the package cannot be judged.
pub fn required_source(descriptor: &Descriptor, element: &Element) -> Result<Source> {
    usable_source(descriptor, element).map_err(|cause| descriptor.invalid(element, &cause))
}

/// The program of an element such as `<solution>`. The error says why the program cannot be run. It
/// is the rest of a sentence that begins with the element.
pub fn usable_source(
    descriptor: &Descriptor,
    element: &Element,
) -> std::result::Result<Source, String> {
    let source = declared_source(descriptor, element).ok_or("has no <source>")?;
    if !source.main.is_file() {
        return Err(format!("is {}, which the package lacks", source.place));
    }
    if source.language.as_deref() == Some(PYTHON_2) && !descriptor.extensions.contains(&PYTHON_2) {
        return Err(format!(
            "is {}, which is Python 2; to run it, add [languages.{PYTHON_2}] to dojang.toml",
            source.place
        ));
    }
    Ok(source)
}

/// The program that the `<source>` inside an element names. Its file need not be there.
pub fn declared_source(descriptor: &Descriptor, element: &Element) -> Option<Source> {
    let source = element.first("source")?;
    let path = descriptor.folder.join(source.attribute("path").unwrap_or_default());
    let source_type = source.attribute("type").unwrap_or_default();
    Some(Source {
        search: vec![descriptor.folder.join("files")],
        language: language_of(source_type).map(String::from),
        standard: standard_of(source_type),
        ..Source::file(&path)
    })
}

fn language_of(source_type: &str) -> Option<&'static str> {
    let (_, extension) = LANGUAGES.iter().find(|(start, _)| source_type.starts_with(start))?;
    Some(extension)
}

/// The standard's year follows the last `++`: `cpp.gcc14-64-msys2-g++23` is C++23.
fn standard_of(source_type: &str) -> Standard {
    const YEARS: [&str; 8] = ["98", "03", "11", "14", "17", "20", "23", "26"];
    let Some((_, rest)) = source_type.rsplit_once("++") else { return Standard::NewestThatBuilds };
    match YEARS.iter().find(|year| rest.starts_with(**year)) {
        Some(year) => Standard::Declared(format!("gnu++{year}")),
        None => Standard::NewestThatBuilds,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_type_gives_the_language_and_the_standard() {
        let declared = |name: &str| Standard::Declared(name.to_string());
        for (source_type, language, standard) in [
            ("cpp.g++17", Some("cpp"), declared("gnu++17")),
            ("cpp.gcc14-64-msys2-g++23", Some("cpp"), declared("gnu++23")),
            ("cpp.msys2-mingw64-9-g++17", Some("cpp"), declared("gnu++17")),
            ("cpp.g++", Some("cpp"), Standard::NewestThatBuilds),
            ("cpp.ms2017", Some("cpp"), Standard::NewestThatBuilds),
            ("c.gcc", Some("c"), Standard::NewestThatBuilds),
            ("python.pypy2", Some("py2"), Standard::NewestThatBuilds),
            ("python.pypy3-64", Some("py"), Standard::NewestThatBuilds),
            ("java21", Some("java"), Standard::NewestThatBuilds),
            ("pas.fpc", None, Standard::NewestThatBuilds),
        ] {
            assert_eq!(language_of(source_type), language, "{source_type}");
            assert_eq!(standard_of(source_type), standard, "{source_type}");
        }
    }
}
