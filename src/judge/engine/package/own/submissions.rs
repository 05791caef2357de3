//! The solutions in `submissions/`, each filed under the verdict that it should get.

use std::path::Path;

use crate::engine::package::Outline;
use crate::engine::problem::{Source, Submission};
use crate::engine::verdict::Verdict::{self, *};
use crate::support::disk::files;
use crate::support::error::{shown, Result};
use crate::support::words::choose;

/// The name of each folder, with the failures that it stands for. A submission in the folder must
/// get one of those failures on some case, and AC or one of them on every case.
const FOLDERS: [(&str, &[Verdict]); 5] = [
    ("accepted", &[]),
    ("wrong_answer", &[WrongAnswer, PresentationError, PartlyCorrect]),
    ("time_limit_exceeded", &[TimeLimit]),
    ("run_time_error", &[RuntimeError, MemoryLimit, OutputLimit]),
    ("partially_accepted", &Verdict::FAILURES),
];

/// Adds the submissions under `top`, in the order of [`FOLDERS`].
pub fn add(top: &Path, extensions: &[&str], outline: &mut Outline) -> Result<()> {
    let mut folders = files::list(top)?;
    folders.retain(|path| path.is_dir());
    for folder in &folders {
        if let Err(mistake) = choose(&files::name(folder), &FOLDERS) {
            let reason =
                format!("{} is passed over, as the folder's name {mistake}", shown(folder));
            outline.about.unusable.push(reason);
        }
    }

    for (filed_as, failures) in FOLDERS {
        let mut paths = Vec::new();
        for folder in &folders {
            if files::name(folder).eq_ignore_ascii_case(filed_as) {
                paths.extend(files::list(folder)?);
            }
        }
        let permitted = [&[Accepted], failures].concat();
        for path in paths {
            let is_hidden = files::name(&path).starts_with('.');
            if is_hidden || !extensions.contains(&files::extension(&path).as_str()) {
                continue;
            }
            let label = shown(path.strip_prefix(top).unwrap_or(&path));
            let source = Source::file(&path);
            let submission = Submission::new(label, source, filed_as, &permitted, failures);
            outline.submissions.push(submission);
        }
    }
    Ok(())
}
