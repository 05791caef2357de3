//! A test case: one input, its answer, and the settings that apply only to that input.

use std::path::{Path, PathBuf};

use super::{Comparison, Source};
use crate::engine::shape::{Sample, Shape};
use crate::support::disk::compressed::is_compressed;

/// An index into [`Problem::cases`](super::Problem::cases).
pub type CaseId = usize;

#[derive(Clone, Debug)]
pub struct Case {
    /// The input's path inside the problem's folder, with `/` and without the extension.
    pub name: String,
    pub is_sample: bool,
    /// Whether the case is a file that the user keeps. A generated case and a package's case are
    /// not.
    pub is_users: bool,
    pub input: CaseInput,
    /// The file may be compressed. If there is none, the reference is run to get the answer.
    pub answer: Option<PathBuf>,
    /// Whether the input may be binary. Otherwise it must be text.
    pub may_be_binary: bool,
    /// An earlier case that this one repeats. Only one of the two is run.
    pub same_as: Option<CaseId>,
    pub arguments: Arguments,
    /// A comparison for this case, in place of the problem's.
    pub comparison: Option<Comparison>,
    /// A folder whose files the solution finds where it runs.
    pub files: Option<PathBuf>,
    /// What the case is worth. A checker that gives partial credit gives a part of this.
    pub points: Option<f64>,
    /// If this is set, a CMS checker prints how much the solution has used of some resource, and the
    /// case passes if that is no more than this.
    pub threshold: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CaseInput {
    File(PathBuf),
    /// What a program prints when it is given these arguments.
    Generated(Box<Source>, Vec<String>),
    Written(Box<WrittenFile>),
    Framed(Box<FramedInput>),
    /// One of the inputs of a shape.
    Sampled(Box<Shape>, Sample),
}

/// Another input, with a fixed text before it and after it.
#[derive(Clone, Debug, PartialEq)]
pub struct FramedInput {
    pub header: String,
    pub input: CaseInput,
    pub footer: String,
}

impl CaseInput {
    fn generator(&self) -> Option<&Source> {
        match self {
            CaseInput::Generated(generator, _) => Some(generator),
            CaseInput::Written(file) => Some(&file.generator),
            CaseInput::Framed(framed) => framed.input.generator(),
            CaseInput::File(_) | CaseInput::Sampled(..) => None,
        }
    }
}

/// One of the files that a generator writes in the folder where it runs.
#[derive(Clone, Debug, PartialEq)]
pub struct WrittenFile {
    pub generator: Source,
    pub arguments: Vec<String>,
    /// The names that the file may have. There is at least one, and the first that is found counts.
    pub names: Vec<String>,
}

impl WrittenFile {
    pub fn is_from_same_run(&self, other: &WrittenFile) -> bool {
        self.arguments == other.arguments && self.generator == other.generator
    }
}

/// The extra command-line arguments that each program gets on a case, after its usual ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Arguments {
    pub solution: Vec<String>,
    pub checker: Vec<String>,
    pub interactor: Vec<String>,
    /// Each entry holds a validator's name and its arguments. A validator gets the first entry that
    /// has its name or has no name.
    pub validators: Vec<(Option<String>, Vec<String>)>,
}

impl Case {
    /// The cases that `add`, `stress` and `probe` save are named by these: `custom_1`, `custom_2`, ….
    pub const CUSTOM_PREFIX: &'static str = "custom";
    pub const STRESS_PREFIX: &'static str = "stress";
    pub const PROBE_PREFIX: &'static str = "probe";

    pub fn new(name: String, input: CaseInput, answer: Option<PathBuf>) -> Case {
        Case {
            name,
            is_sample: false,
            is_users: false,
            input,
            answer,
            may_be_binary: false,
            same_as: None,
            arguments: Arguments::default(),
            comparison: None,
            files: None,
            points: None,
            threshold: None,
        }
    }

    /// Stands for an input that is not one of the problem's cases, such as a typed one.
    pub fn unnamed() -> Case {
        Case::new(String::new(), CaseInput::File(PathBuf::new()), None)
    }

    /// Whether its name starts with this prefix and an underscore.
    pub fn has_prefix(&self, prefix: &str) -> bool {
        self.name.strip_prefix(prefix).is_some_and(|rest| rest.starts_with('_'))
    }

    /// Whether `dojang probe` saved the case, and the user has given it no answer. Such a case is run
    /// only for its time and its crashes, since a brute force would take too long to answer it.
    pub fn is_only_probed(&self) -> bool {
        let own_name = self.name.rsplit('/').next().unwrap_or_default();
        let Some((prefix, number)) = own_name.split_once('_') else { return false };
        let is_named_by_probe = prefix == Case::PROBE_PREFIX && number.parse::<u32>().is_ok();
        is_named_by_probe && self.is_users && self.answer.is_none()
    }

    /// Whether its input or its answer is stored in a compressed file.
    pub fn has_compressed_file(&self) -> bool {
        self.input_file().is_some_and(is_compressed)
            || self.answer.as_deref().is_some_and(is_compressed)
    }

    /// The file that holds the input, unless the input is generated. The file may be compressed.
    pub fn input_file(&self) -> Option<&Path> {
        match &self.input {
            CaseInput::File(path) => Some(path),
            _ => None,
        }
    }

    /// The program that makes the input, if one does.
    pub fn generator(&self) -> Option<&Source> {
        self.input.generator()
    }
}
