//! How a solution is run on a case, and who decides whether it was right.

use super::Source;

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant)] // A problem has only one.
pub enum Flow {
    /// The solution reads the input and writes an output.
    Batch(Streams, Check),
    /// The solution talks with the first helper, an interactor. The second helper is a checker, which
    /// then judges the file that the interactor wrote.
    Interactive(Helper, Option<Helper>),
    /// The problem is interactive, and has no interactor. Its solutions cannot be judged.
    LacksInteractor,
}

/// The names of the files that a solution uses in place of stdin and stdout.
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
    /// As testlib, but the points that the program gives are a percentage of the case's.
    TestlibPercent,
    /// As testlib, but those points are the case's score, whatever the case is worth.
    TestlibPoints,
    Kattis,
    Cms,
}

/// How an output is held against an answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub mode: Mode,
    /// With no tolerance, numbers are compared as text.
    pub tolerance: Option<Tolerance>,
    pub ignore_case: bool,
    /// Whether the right tokens in another layout are WA, and not PE.
    pub layout_is_wrong: bool,
}

/// Which white space counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// All of it, except at the end of a line and at the end of the text.
    Lines,
    /// All of it, except a CR before an LF.
    Exact,
    /// It only separates tokens.
    Tokens,
}

/// A number is right if its absolute error or its relative error is within these.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
}

impl Flow {
    pub fn is_interactive(&self) -> bool {
        !matches!(self, Flow::Batch(..))
    }

    pub fn interactor(&self) -> Option<&Helper> {
        match self {
            Flow::Interactive(interactor, _) => Some(interactor),
            Flow::Batch(..) | Flow::LacksInteractor => None,
        }
    }

    pub fn checker(&self) -> Option<&Helper> {
        match self {
            Flow::Batch(_, Check::Program(checker)) => Some(checker),
            Flow::Interactive(_, checker) => checker.as_ref(),
            Flow::Batch(_, Check::Compare(_)) | Flow::LacksInteractor => None,
        }
    }

    /// An interactive solution always uses stdin and stdout.
    pub fn streams(&self) -> &Streams {
        static STANDARD: Streams = Streams { input_file: None, output_file: None };
        match self {
            Flow::Batch(streams, _) => streams,
            Flow::Interactive(..) | Flow::LacksInteractor => &STANDARD,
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
