//! The solutions that a problem trusts.

use super::Source;

/// A trusted solution, whose output is the answer to a case that has no answer file.
#[derive(Clone, Debug)]
pub struct Reference {
    pub source: Source,
    /// Whether the problem or the user named it as the reference. Otherwise it is only a solution
    /// that is believed to be right.
    pub is_declared: bool,
    /// Whether it gives the answers even when it is the solution being judged.
    pub may_be_solution: bool,
}

impl Reference {
    /// A package's official solution, or the one that `--reference` names.
    pub fn official(source: Source) -> Reference {
        Reference { source, is_declared: true, may_be_solution: true }
    }

    /// A solution that is only believed to be right, such as an accepted submission.
    pub fn undeclared(source: Source) -> Reference {
        Reference { source, is_declared: false, may_be_solution: false }
    }
}
