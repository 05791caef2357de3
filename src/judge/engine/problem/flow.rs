//! How a solution is run on a case, and who decides whether it was right.

use super::Source;

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant)] // A problem has only one.
pub enum Flow {
    /// It reads the input and writes an output.
    Batch(Streams, Check),
    /// It talks with an interactor. A checker may then judge the file that the interactor wrote.
    Interactive(Helper, Option<Helper>),
    /// It is interactive, and there is no interactor.
    LacksInteractor,
}

/// Files that stand in for stdin and stdout.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Streams {
    pub input_file: Option<String>,
    pub output_file: Option<String>,
}

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant)] // A problem has only one.
pub enum Check {
    Compare(Comparison),
    Program(Helper),
}

/// A checker or an interactor.
#[derive(Clone, Debug)]
pub struct Helper {
    pub source: Source,
    pub protocol: Protocol,
    /// How many runs of the solution it may ask for on one case.
    pub passes: usize,
}

/// How a checker or an interactor is called, and how it answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Protocol {
    #[default]
    Testlib,
    /// The same, but its points are a percentage of the case's.
    TestlibPercent,
    /// The same, but its points are the case's score, whatever the case is worth.
    TestlibPoints,
    Kattis,
    Cms,
}

/// How an output is held against an answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub mode: Mode,
    /// With none, numbers are compared as text.
    pub tolerance: Option<Tolerance>,
    pub ignore_case: bool,
    /// Whether the right tokens in another layout are WA, and not PE.
    pub layout_is_wrong: bool,
}

/// Which white space counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Lines,
    Exact,
    Tokens,
}

/// A number is right if it is within either.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
}

impl Flow {
    pub fn is_interactive(&self) -> bool {
        !matches!(self, Flow::Batch(..))
    }

    /// The interactor and the checker.
    pub fn helpers(&self) -> [Option<&Helper>; 2] {
        match self {
            Flow::Batch(_, Check::Program(checker)) => [None, Some(checker)],
            Flow::Interactive(interactor, checker) => [Some(interactor), checker.as_ref()],
            Flow::Batch(..) | Flow::LacksInteractor => [None, None],
        }
    }

    pub fn streams(&self) -> Streams {
        match self {
            Flow::Batch(streams, _) => streams.clone(),
            _ => Streams::default(),
        }
    }
}

impl Comparison {
    pub const fn by(mode: Mode) -> Comparison {
        Comparison { mode, tolerance: None, ignore_case: false, layout_is_wrong: false }
    }
}

impl Tolerance {
    pub const fn both(tolerance: f64) -> Tolerance {
        Tolerance { absolute: tolerance, relative: tolerance }
    }
}
