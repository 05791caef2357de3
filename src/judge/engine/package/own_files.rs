//! Loads what a contestant has made for a problem. Their folder is laid out like a problem's own,
//! and only its cases, its generator, and the keys `reference` and `shape` count.

use std::path::Path;

use super::bare::{self, InnerPackages};
use super::lookup::generator_among;
use super::{settings_in, LoadRequest};
use crate::engine::problem::{OwnFiles, Reference, Source};
use crate::support::disk::files;
use crate::support::error::Result;

/// The folder need not exist. The options of `request` come before what it holds.
pub fn load_own_files(folder: &Path, request: &LoadRequest) -> Result<OwnFiles> {
    let options = request.options;
    let settings = settings_in(folder)?;
    let mut own = OwnFiles {
        folder: request.cases_folder.unwrap_or(folder).to_path_buf(),
        cases: Vec::new(),
        reference: None,
        generator: options.generator.as_deref().map(Source::file),
        shape: options.shape.clone().or(settings.shape),
    };
    if request.wants_cases && request.cases_folder.is_none() && folder.is_dir() {
        own.cases = bare::scan(folder, InnerPackages::Refuse, &mut Vec::new())?.cases;
    }
    if let Some(path) = options.reference.clone().or(settings.reference) {
        let source = Source::file(&folder.join(path));
        let may_be_solution = options.reference.is_some();
        own.reference = Some(Reference { source, is_declared: true, may_be_solution });
    }
    if options.generator.is_none() && options.shape.is_none() {
        let generator = generator_among(&files::list(folder)?, request.extensions);
        own.generator = generator.as_deref().map(Source::file);
    }
    Ok(own)
}
