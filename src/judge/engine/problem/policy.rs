//! The ways in which the judge treats a published package differently from the user's own problem.
//!
//! A loader sets these. Nothing else may ask which format a problem came in.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Policy {
    /// Whether a submission or a validator is skipped when this machine cannot run its language.
    /// Otherwise the missing compiler is an error.
    pub skips_unrunnable_programs: bool,
    /// Whether the judge gives the checker a nonsense output, and warns if the checker accepts it.
    pub doubts_checker: bool,
    /// Whether the problem states how outputs are compared. If so, no hint proposes another rule.
    pub states_comparison: bool,
    /// Whether the groups state when their remaining cases are skipped. If not, `practice` decides.
    pub states_stop_rules: bool,
    /// Whether other people wrote the submissions. They are then built without the user's local
    /// flags, and `practice` takes no hints from their comments.
    pub has_foreign_submissions: bool,
    /// Whether `verify` remembers that the inputs were legal. A package has many inputs, and they
    /// seldom change.
    pub caches_validation: bool,
    /// Whether the reference is asked for the samples' missing answers, to show them in the statement.
    pub shows_reference_answers: bool,
    /// Whether the loader had to guess how the problem is judged. The guess is trusted only after
    /// the problem's own solution has passed.
    pub has_inferred_rules: bool,
}

impl Policy {
    /// For a problem that the user keeps and edits.
    pub const OWN: Policy = Policy {
        skips_unrunnable_programs: false,
        doubts_checker: true,
        states_comparison: false,
        states_stop_rules: false,
        has_foreign_submissions: false,
        caches_validation: false,
        shows_reference_answers: false,
        has_inferred_rules: false,
    };

    /// For a package that a contest has published.
    pub const PACKAGE: Policy = Policy {
        skips_unrunnable_programs: true,
        doubts_checker: false,
        states_comparison: true,
        states_stop_rules: true,
        has_foreign_submissions: true,
        caches_validation: true,
        shows_reference_answers: true,
        has_inferred_rules: false,
    };
}
