//! Problems from elsewhere: from the browser, and from contests' packages.

mod companion;
mod incoming;
mod naming;
mod packages;
mod samples;

pub use companion::{Imported, Importer};
pub use incoming::Incoming;
pub use packages::{Adopted, Adoption, PackageImporter};
