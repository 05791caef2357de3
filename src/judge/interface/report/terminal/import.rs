//! The messages for the warnings of `dojang import` and `dojang listen`, and for the progress of
//! unpacking a zip.

use super::Console;
use crate::features::import::ImportWarning;
use crate::support::disk::zips::UnpackProgress;
use crate::support::error::shown;

pub fn unpacking(console: &Console, progress: UnpackProgress) {
    match progress {
        UnpackProgress::Waiting => {
            console.status_throttled(|| "waiting for another judge, which is unpacking".to_string())
        }
        UnpackProgress::Writing { zip, percent } => {
            console.status_throttled(|| format!("unpacking {} ({percent}%)", shown(zip)))
        }
        UnpackProgress::Done => console.clear_status(),
    }
}

/// `name` is the name of the imported problem.
pub fn warn(console: &Console, name: &str, warnings: &[ImportWarning]) {
    for warning in warnings {
        console.warn(&sentence(name, warning));
    }
}

fn sentence(name: &str, warning: &ImportWarning) -> String {
    match warning {
        ImportWarning::SiteDiffers { key, value } => {
            format!("{name} keeps its problem.toml, but the site has {key} = {value}")
        }
        ImportWarning::LittleMemory(memory) => format!(
            "{name} has only {memory}, which a runtime alone may pass here; if every run is MLE, \
             raise memory_limit in its problem.toml"
        ),
        ImportWarning::MissingCases(missing) => format!("{name}: {missing}"),
        ImportWarning::NamesakeIsLost { problem, package } => format!(
            "{name} is a new problem, and {problem} still points at {}, which is gone; if the two \
             are the same, remove testdata/{name} and correct `package` in \
             testdata/{problem}/problem.toml",
            shown(package)
        ),
        ImportWarning::LacksInteractor => format!(
            "{name} looks interactive, and has no interactor that can be run; to judge it, write \
             one as testdata/{name}/interactor.*"
        ),
        ImportWarning::PackageReplaced => format!(
            "the package of {name} has none of the cases that it had; if it is another problem, \
             your solution and cases for {name} are those of the old one"
        ),
        ImportWarning::SettingsNotSaved => format!(
            "an option is not kept for {name}, since its package lies in testdata/; move the \
             package elsewhere, and import it again"
        ),
    }
}
