//! What `dojang export` says about the package that it has written.

use std::path::Path;

use super::Reporter;
use crate::features::export::{Caveat, Exported, LeftOut};
use crate::support::error::shown;
use crate::support::words::count;

pub fn exported(reporter: &dyn Reporter, problem: &str, folder: &Path, exported: &Exported) {
    for caveat in &exported.caveats {
        reporter.warn(&warning(caveat));
    }
    reporter.note(&format!(
        "Exported {problem} to {}: {}, {} and {}.",
        shown(folder),
        count(exported.samples, "sample"),
        count(exported.secret_cases, "secret case"),
        count(exported.submissions, "submission"),
    ));
}

fn warning(caveat: &Caveat) -> String {
    match caveat {
        Caveat::IllegalFolderName(name) => {
            format!("the format allows only a-z and 0-9 in a package's name; rename {name}")
        }
        Caveat::TimeFactorDropped { extension, factor } => format!(
            "the time factor {factor} for .{extension} is dropped, as a package has one time limit"
        ),
        Caveat::MemoryRoundedUp { mebibytes } => {
            format!("the memory limit is rounded up to {mebibytes} MiB")
        }
        Caveat::SeveralTypes => {
            "`type` in problem.yaml is a list; for DOMjudge, write its words with spaces".into()
        }
        Caveat::LegacyScoring => {
            "the points are in testdata.yaml; a judge that reads only max_score will miss them"
                .into()
        }
        Caveat::SamplesRepeated => {
            "it has only samples, so they are the secret cases too".to_string()
        }
        Caveat::NoStatement => "it has no statement; write statement/problem.en.md".to_string(),
        Caveat::StatementConverted { language } => {
            format!("the statement was turned from {language} into Markdown; check its formulas and figures")
        }
        Caveat::ImageLeftOut(target) => {
            format!("the image {target} is left out; put it in statement/, and link it there")
        }
        Caveat::NeedsRust => {
            "the output validator is in Rust, so the judge needs rustc where it builds that".into()
        }
        Caveat::NoValidator => {
            "the format needs an input validator, so the package has one that accepts all".into()
        }
        Caveat::ShapeDropped => "the shape is dropped, as a package cannot check one".to_string(),
        Caveat::ValidatorLoosened(origin) => format!(
            "{} has other arguments on some cases; it now accepts an input under any of them",
            shown(origin)
        ),
        Caveat::ValidatorLeftOut { origin, reason } => {
            format!("the validator {} is left out: {reason}", shown(origin))
        }
        Caveat::SubmissionLeftOut { origin, reason } => {
            format!("{} is left out: {}", shown(origin), reason_left_out(reason))
        }
        Caveat::NoAcceptedSubmission => {
            "the format needs an accepted submission; add one to submissions/accepted/".into()
        }
        Caveat::TooSlow(label) => format!("{label} exceeds the package's time limit here"),
        Caveat::NotTried(reason) => format!("the package was not tried: {reason}"),
    }
}

fn reason_left_out(reason: &LeftOut) -> String {
    match reason {
        LeftOut::CannotBePacked(cause) => cause.clone(),
        LeftOut::CannotRun(cause) => format!("only a run can show its folder, and {cause}"),
        LeftOut::NotAccepted => "it is not accepted".to_string(),
        LeftOut::LosesNoPoints => "it fails a case but loses no points, which has no folder".into(),
        LeftOut::Gets(verdict) => format!("it gets {}, which has no folder", verdict.code()),
    }
}
