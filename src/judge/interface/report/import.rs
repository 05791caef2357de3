//! The messages for the warnings of `dojang import` and `dojang listen`.

use super::Console;
use crate::features::import::ImportWarning;
use crate::support::error::shown;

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
        ImportWarning::PackageReplaced => format!(
            "the package of {name} has none of the cases that it had; if it is another problem, \
             your solution and cases for {name} are those of the old one"
        ),
        ImportWarning::SettingsNotSaved => format!(
            "--ignore-unknown is not kept for {name}, since its package lies in testdata/; move \
             the package elsewhere, and import it again"
        ),
    }
}
