//! What the user should know about a package that was written.

use std::path::PathBuf;

use crate::engine::verdict::Verdict;

pub enum Caveat {
    /// The format allows only a-z and 0-9 in the name of the package's folder.
    IllegalFolderName(String),
    TimeFactorDropped {
        extension: String,
        factor: f64,
    },
    MemoryRoundedUp {
        mebibytes: u64,
    },
    /// `type` has several words, which DOMjudge's importer cannot read.
    SeveralTypes,
    /// The groups are written with the keys of the legacy version.
    LegacyScoring,
    /// The format needs a secret case, so the samples are secret cases too.
    SamplesRepeated,
    NoStatement,
    StatementConverted {
        language: &'static str,
    },
    ImageLeftOut(String),
    /// The output validator is built with `rustc`, which the format does not promise.
    NeedsRust,
    NoValidator,
    ShapeDropped,
    /// The validator's arguments differ between cases, so it accepts an input under any of them.
    ValidatorLoosened(PathBuf),
    ValidatorLeftOut {
        origin: PathBuf,
        reason: String,
    },
    SubmissionLeftOut {
        origin: PathBuf,
        reason: LeftOut,
    },
    NoAcceptedSubmission,
    /// This accepted submission timed out in the package.
    TooSlow(String),
    /// This machine cannot run the package's output validator, for this reason.
    NotTried(String),
}

/// Why a solution is not among the package's submissions.
pub enum LeftOut {
    /// Its files cannot be put together, for this reason.
    CannotBePacked(String),
    /// Only a run can show its folder, and it cannot run here, for this reason.
    CannotRun(String),
    /// It is the problem's own solution or its reference, and it fails a case.
    NotAccepted,
    /// It fails only cases that are worth nothing, so it is neither accepted nor partial.
    LosesNoPoints,
    /// It gets this verdict, which has no folder.
    Gets(Verdict),
}
