//! Bundles Python. Each imported module is embedded as a string, and a small importer loads it from
//! there. So every module keeps its own namespace, and runs at the same moment as it does
//! unbundled.
//!
//! `modules` finds the modules, `sys_path` follows what the code adds to the search path, and
//! `emit` writes the bundle.

mod emit;
mod modules;
mod sys_path;

use super::{read, Bundle, BundleRequest, BundleResult};
use crate::engine::build::Language;

pub fn bundle(request: &BundleRequest, language: &Language) -> BundleResult<Bundle> {
    let main = &request.source.main;
    let solution = read(main)?;
    let imported = modules::collect(request, language, &solution)?;
    let merged = if imported.modules.is_empty() {
        Bundle::unchanged(request.source)?.merged
    } else {
        request
            .write_to_fit(|layout| Ok(emit::write(main, &solution, &imported.modules, layout)))?
    };
    Ok(Bundle { merged, search: imported.provided_roots, ..Bundle::default() })
}
