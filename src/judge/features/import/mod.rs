//! Adds problems to the workspace from two sources.
//!
//! - [`CompanionImporter`] takes what the Competitive Companion browser extension sends: a
//!   problem's title, limits and samples.
//! - [`PackageImporter`] takes packages, which are folders in a contest's format, such as Kattis's,
//!   or folders that hold only cases. Either may be in a zip.
//!
//! Importing a problem again updates it, and keeps whatever the user has written.

mod companion;
mod companion_problem;
mod contests;
mod fingerprint;
mod moves;
mod naming;
mod packages;
mod samples;

use std::path::PathBuf;

pub use companion::{CompanionImporter, Imported};
pub use companion_problem::CompanionProblem;
pub use contests::{contest_folders, contest_in, ImportedContest, ImportedProblem};
pub use packages::{ImportedPackage, PackageImporter, PackageStatus};

use crate::support::formats::toml::Value;
use crate::support::limits::Size;

/// What the user should know of a problem that was imported.
#[derive(Debug)]
pub enum ImportWarning {
    /// The problem keeps its `problem.toml`, although the site has this other value for a key.
    SiteDiffers { key: &'static str, value: Value },
    /// The memory limit is so low that a language's runtime alone may pass it.
    LittleMemory(Size),
    /// The package lacks the files of some cases. The text is the loader's.
    MissingCases(String),
    /// An earlier problem points at a package of the same name that is gone. Nothing shows that
    /// this package is that one, so it became a new problem.
    NamesakeIsLost { problem: String, package: PathBuf },
    /// The problem is interactive, and so it cannot be judged as it is.
    LacksInteractor,
    /// The problem's package has none of the cases that it had at the last import. Another problem
    /// may have taken its place.
    PackageReplaced,
    /// The package is itself the problem's folder, so no setting can be saved for it.
    SettingsNotSaved,
}
