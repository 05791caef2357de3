//! The files that a statement may name: its pictures, and the TeX that it reads with `\input`.
//!
//! A statement is a stranger's text, and what it names is shown to the user. So a file must lie
//! inside the package and have a fitting extension, both by its name and where its links lead. That
//! keeps out the user's other files, and the package's own secret cases.

use std::path::{Component, Path, PathBuf};

use super::LARGEST_STATEMENT;
use crate::engine::package::bounds::Bounds;
use crate::engine::problem::About;
use crate::support::disk::{files, text};
use crate::support::error::Result;
use crate::support::formats::document::{Document, TexFiles, PICTURE_EXTENSIONS};

const TEX_EXTENSIONS: [&str; 2] = ["tex", "tikz"];
/// Some statements end by reading their solution, for a booklet that is printed after the contest.
const SOLUTION_STEMS: [&str; 4] = ["solution", "soluzione", "editorial", "tutorial"];
const MOST_PICTURES: usize = 500;

/// A file that the statement shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// The name that the statement's document has for it.
    pub name: String,
    pub path: PathBuf,
}

pub struct Surroundings {
    /// The folder of the statement's file, where each name starts.
    folder: PathBuf,
    bounds: Bounds,
    pub pdf: Option<PathBuf>,
}

impl Surroundings {
    pub fn of(statement: &Path, about: &About) -> Result<Surroundings> {
        let folder = statement.with_file_name("");
        // A README of the user's own may stand in for the statement of a package elsewhere.
        let is_in_package = statement.starts_with(&about.folder);
        let package = if is_in_package { &about.folder } else { &folder };
        let bounds = Bounds::of(&Path::new(".").join(package))?;
        let mut surroundings = Surroundings { folder, bounds, pdf: None };
        let mut pdfs = vec![statement.with_extension("pdf")];
        pdfs.extend(about.statement_pdf.clone());
        surroundings.pdf = pdfs.into_iter().find(|path| surroundings.allows(path, &["pdf"]));
        Ok(surroundings)
    }

    /// Each picture of the document that may be shown, once.
    pub fn pictures(&self, document: &Document) -> Vec<Picture> {
        let mut pictures: Vec<Picture> = Vec::new();
        for image in document.images().into_iter().take(MOST_PICTURES) {
            if pictures.iter().any(|picture| picture.name == image.name) {
                continue;
            }
            // Markdown and HTML write a name as an address.
            if let Some(path) = self.file(&image.name.replace("%20", " "), &PICTURE_EXTENSIONS) {
                pictures.push(Picture { name: image.name.clone(), path });
            }
        }
        pictures
    }

    fn file(&self, name: &str, extensions: &[&str]) -> Option<PathBuf> {
        // On Windows, even a look at `\\host\a.png` would be a request to that host.
        let is_absolute = |part| matches!(part, Component::Prefix(_) | Component::RootDir);
        if Path::new(name).components().any(is_absolute) {
            return None;
        }
        let path = files::without_dots(&self.folder.join(name));
        if self.allows(&path, extensions) {
            Some(path)
        } else {
            None
        }
    }

    fn allows(&self, path: &Path, extensions: &[&str]) -> bool {
        let fits = |path: &Path| extensions.contains(&files::extension(path).as_str());
        match self.bounds.resolve(path) {
            Ok(Some(real_path)) => fits(path) && fits(&real_path) && real_path.is_file(),
            Ok(None) | Err(_) => false,
        }
    }
}

impl TexFiles for Surroundings {
    fn text(&self, name: &str) -> Option<String> {
        let stem = files::stem(Path::new(name)).to_lowercase();
        if SOLUTION_STEMS.iter().any(|start| stem.starts_with(start)) {
            return None;
        }
        let names = [format!("{name}.tex"), name.to_string()];
        let path = names.iter().find_map(|name| self.file(name, &TEX_EXTENSIONS))?;
        text::read_small(&path, LARGEST_STATEMENT).ok()
    }

    fn has_picture(&self, name: &str) -> bool {
        self.file(name, &PICTURE_EXTENSIONS).is_some()
    }

    fn pdf_name(&self) -> Option<String> {
        Some(files::with_slashes(&files::relative(self.pdf.as_ref()?, &self.folder)))
    }
}
