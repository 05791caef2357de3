//! One input, with its answer.

use std::path::{Path, PathBuf};

use super::{Comparison, Source};

/// An index into [`Problem::cases`](super::Problem::cases).
pub type CaseId = usize;

#[derive(Clone, Debug)]
pub struct Case {
    /// The input's path inside the problem's folder, with `/` and without the extension.
    pub name: String,
    pub is_sample: bool,
    /// Whether it is a file among the user's own cases, and neither generated nor a package's.
    pub is_users: bool,
    pub input: CaseInput,
    /// With no answer file, the reference is asked for the answer.
    pub answer: Option<PathBuf>,
    /// An earlier case that this one repeats. Only one of the two is run.
    pub same_as: Option<CaseId>,
    pub arguments: Arguments,
    /// A comparison for this case, in place of the problem's.
    pub comparison: Option<Comparison>,
    /// A folder whose files the solution finds where it runs.
    pub files: Option<PathBuf>,
    /// What the case is worth. A checker's points are out of this.
    pub points: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CaseInput {
    File(PathBuf),
    /// What a program prints when it is given these arguments.
    Generated(Box<Source>, Vec<String>),
}

/// What each program is told about a case, after its usual arguments.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Arguments {
    pub solution: Vec<String>,
    pub checker: Vec<String>,
    pub interactor: Vec<String>,
    /// Each entry is a validator's name and its arguments. An entry with no name is for every
    /// validator that has no entry before it.
    pub validators: Vec<(Option<String>, Vec<String>)>,
}

impl Case {
    pub fn new(name: String, input: CaseInput, answer: Option<PathBuf>) -> Case {
        Case {
            name,
            is_sample: false,
            is_users: false,
            input,
            answer,
            same_as: None,
            arguments: Arguments::default(),
            comparison: None,
            files: None,
            points: None,
        }
    }

    /// Stands for an input that is not one of the problem's cases, such as a typed one.
    pub fn unnamed() -> Case {
        Case::new(String::new(), CaseInput::File(PathBuf::new()), None)
    }

    /// The file that holds the input, unless the input is generated.
    pub fn input_file(&self) -> Option<&Path> {
        match &self.input {
            CaseInput::File(path) => Some(path),
            CaseInput::Generated(..) => None,
        }
    }
}
