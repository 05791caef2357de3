//! The folder `submissions/`, and its `submissions.yaml`.

use std::collections::BTreeSet;
use std::path::Path;

use super::contents::Content;
use super::filing::{self, Filing, SCORE_MARGIN};
use super::program::{cause_of, PackedProgram};
use super::{names, Caveat, Exporter, LeftOut};
use crate::engine::build::rules_for;
use crate::engine::problem::Source;
use crate::support::disk::files;
use crate::support::error::Result;

/// A submission in the package.
pub struct Filed {
    /// Its path inside `submissions/`.
    pub label: String,
    filing: Filing,
}

pub fn add(exporter: &mut Exporter, own_solution: Option<&Path>) -> Result<Vec<Filed>> {
    let problem = exporter.problem;
    let mut filed = Vec::new();
    for submission in &problem.submissions {
        let source = &submission.source;
        let filing = match filing::by_declaration(exporter, submission) {
            Some(filing) => Ok(filing),
            None => filing::by_run(exporter, source)?,
        };
        match filing {
            Ok(filing) => filed.extend(add_one(exporter, source, filing)?),
            Err(reason) => leave_out(exporter, source, reason),
        }
    }
    if let Some(path) = own_solution {
        filed.extend(add_if_accepted(exporter, &Source::file(path))?);
    }
    if !has_accepted(&filed) {
        if let Some(reference) = problem.reference_for(own_solution) {
            if own_solution != Some(&reference.origin) {
                filed.extend(add_if_accepted(exporter, reference)?);
            }
        }
    }
    if !has_accepted(&filed) {
        exporter.caveats.push(Caveat::NoAcceptedSubmission);
    }
    let rules = rules(&filed);
    if !rules.is_empty() {
        exporter.contents.add_text("submissions/submissions.yaml", &rules);
    }
    Ok(filed)
}

fn has_accepted(filed: &[Filed]) -> bool {
    filed.iter().any(|submission| submission.filing == Filing::Accepted)
}

/// For a solution that declares nothing. If it fails, it is unfinished and is no example.
fn add_if_accepted(exporter: &mut Exporter, source: &Source) -> Result<Option<Filed>> {
    let reason = match filing::by_run(exporter, source)? {
        Ok(Filing::Accepted) => return add_one(exporter, source, Filing::Accepted),
        Ok(_) => LeftOut::NotAccepted,
        Err(reason) => reason,
    };
    leave_out(exporter, source, reason);
    Ok(None)
}

fn leave_out(exporter: &mut Exporter, source: &Source, reason: LeftOut) {
    exporter.caveats.push(Caveat::SubmissionLeftOut { origin: source.origin.clone(), reason });
}

fn add_one(exporter: &mut Exporter, source: &Source, filing: Filing) -> Result<Option<Filed>> {
    let mut program = match PackedProgram::of(&exporter.judge.builder, source) {
        Ok(program) => program,
        Err(error) => {
            leave_out(exporter, source, LeftOut::CannotBePacked(cause_of(error)?));
            return Ok(None);
        }
    };

    let folder = filing.folder();
    let name = free_name(exporter, folder, name_of(source, &mut program));
    let label = format!("{folder}/{name}");
    // A lone file under another name keeps its own in a folder, since Java names a class by it.
    let needs_folder = program.files.len() > 1 || program.main().place != name;
    for file in program.files {
        let mut place = format!("submissions/{label}");
        if needs_folder {
            place += &format!("/{}", file.place);
        }
        exporter.contents.add(place, Content::Bytes(file.bytes));
    }
    Ok(Some(Filed { label, filing }))
}

/// The name of the submission's file or folder. A lone file is also given the name that it needs.
fn name_of(source: &Source, program: &mut PackedProgram) -> String {
    let [file] = &mut program.files[..] else { return names::legal(&files::stem(&source.origin)) };
    let name = format!("{}.{}", files::stem(Path::new(&file.place)), program.family);
    // Dojang builds `plain.java` with a public class `Main`. Another judge needs `plain/Main.java`.
    match rules_for(&source.main).required_file_name(&String::from_utf8_lossy(&file.bytes)) {
        Some(required) if required != name && names::is_legal(&required) => {
            file.place = required;
            files::stem(Path::new(&name))
        }
        _ => {
            file.place.clone_from(&name);
            name
        }
    }
}

/// The `wanted` name or, if the folder has that already, one such as `plain_2`.
fn free_name(exporter: &Exporter, folder: &str, wanted: String) -> String {
    let stem = files::stem(Path::new(&wanted));
    let mut name = wanted;
    let mut copies = 1;
    while exporter.contents.has(&format!("submissions/{folder}/{name}")) {
        copies += 1;
        name = format!("{stem}_{copies}");
    }
    name
}

/// The text of `submissions.yaml`, for what the folders' names do not say.
fn rules(filed: &[Filed]) -> String {
    let mut text = String::new();
    let mut loosened_folders = BTreeSet::new();
    for Filed { label, filing } in filed {
        match filing {
            Filing::Accepted | Filing::Declared(_) => {}
            Filing::FirstFails(_) => {
                loosened_folders.insert(filing.folder());
            }
            Filing::Partial(score) => {
                let least = score - SCORE_MARGIN;
                let most = score + SCORE_MARGIN;
                if score.fract() == 0.0 {
                    text += &format!("{label}:\n  score: {score}\n");
                } else {
                    text += &format!("{label}:\n  score: [{least:.6}, {most:.6}]\n");
                }
            }
        }
    }
    for folder in loosened_folders {
        text += &format!("{folder}:\n  permitted: [AC, WA, TLE, RTE]\n");
    }
    text
}
