//! The parsed `problem.xml` of a package, which Polygon calls its descriptor. The methods here read
//! values from it, and make errors that name an element and its line.

use std::path::{Path, PathBuf};

use crate::engine::package::bounds::Bounds;
use crate::support::disk::{files, text};
use crate::support::error::{fault, shown, Error, Result};
use crate::support::formats::xml::{self, Element};
use crate::support::limits::Size;

const LARGEST_XML: Size = Size::from_mib(4);

pub struct Descriptor<'a> {
    /// The package's folder.
    pub folder: &'a Path,
    /// The extensions of the languages that the judge knows.
    pub extensions: &'a [&'a str],
    /// The `<problem>` element.
    pub root: Element,
    path: PathBuf,
    bounds: Bounds,
}

/// The top element of one of Polygon's files: `problem.xml` or `contest.xml`.
pub fn read_xml(path: &Path) -> Result<Element> {
    xml::parse(&text::read_small(path, LARGEST_XML)?)
        .map_err(|mistake| fault!(Invalid, "{}", mistake.message).at_line(path, mistake.line))
}

impl<'a> Descriptor<'a> {
    pub fn read(folder: &'a Path, extensions: &'a [&'a str]) -> Result<Descriptor<'a>> {
        let path = match files::named(&files::list(folder)?, "problem.xml") {
            Some(path) => path.clone(),
            None => folder.join("problem.xml"),
        };
        let bounds = Bounds::of(folder)?;
        let root = read_xml(&path)?;
        Ok(Descriptor { folder, extensions, root, path, bounds })
    }

    /// The file at a path inside the package, if it is there.
    pub fn file(&self, relative: impl AsRef<Path>) -> Result<Option<PathBuf>> {
        self.bounds.file(self.folder.join(relative))
    }

    /// The first element at `path` below `parent`. It is an error if there is none.
    pub fn child<'e>(&self, parent: &'e Element, path: &str) -> Result<&'e Element> {
        parent.first(path).ok_or_else(|| self.invalid(parent, &format!("has no <{path}>")))
    }

    /// The text of an element, as a number that is not negative.
    pub fn number_in(&self, element: &Element) -> Result<f64> {
        self.number(element, &element.text)
    }

    /// `text` is the text or an attribute of `element`.
    fn number(&self, element: &Element, text: &str) -> Result<f64> {
        match text.trim().parse::<f64>() {
            Ok(number) if number.is_finite() && number >= 0.0 => Ok(number),
            _ => Err(self.invalid(element, &format!("has \"{text:.40}\" for a number"))),
        }
    }

    /// The `points` attribute of a test or a group. An absent one is 0.
    pub fn points(&self, element: &Element) -> Result<f64> {
        self.number(element, element.attribute("points").unwrap_or("0"))
    }

    /// An error for a mistake in the package. `cause` is the rest of a sentence that begins with
    /// the element, as in `<testset> has no name`.
    pub fn invalid(&self, element: &Element, cause: &str) -> Error {
        fault!(Invalid, "<{}> {cause}", element.name).at_line(&self.path, element.line)
    }

    /// As [`Descriptor::invalid`], for a feature of Polygon that the judge lacks.
    pub fn unsupported(&self, element: &Element, cause: &str) -> Error {
        fault!(Unsupported, "<{}> {cause}", element.name).at_line(&self.path, element.line)
    }

    /// As [`Descriptor::invalid`], for a warning.
    pub fn warning(&self, element: &Element, cause: &str) -> String {
        format!("{}:{}: <{}> {cause}", shown(&self.path), element.line, element.name)
    }
}
