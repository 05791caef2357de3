//! Python: each module that is imported goes in as text, behind a small importer. So every module
//! keeps its own namespace, and runs when it would have run.
//!
//! `modules` finds the modules, `sys_path` follows what the code adds to the search path, and
//! `emit` writes the bundle.

mod emit;
mod modules;
mod sys_path;

use super::{read, Bundle, BundleRequest, Bundled};
use crate::engine::build::Language;

pub fn bundle(request: &BundleRequest, language: &Language) -> Bundled<Bundle> {
    let main = &request.source.main;
    let solution = read(main)?;
    let imported = modules::collect(request, language, &solution)?;
    let merged = if imported.modules.is_empty() {
        Bundle::unchanged(request.source)?.merged
    } else {
        request.fit(|is_compact| Ok(emit::write(main, &solution, &imported.modules, is_compact)))?
    };
    Ok(Bundle { merged, search: imported.provided_roots, ..Bundle::default() })
}
