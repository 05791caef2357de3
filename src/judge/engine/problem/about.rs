//! What is shown of a problem: its title, its statement and samples, and the loader's remarks.

use std::path::PathBuf;

use crate::support::formats::document::FormulasInCode;
use crate::support::locale::Locale;

/// Facts about a problem that are mostly for showing to the user.
#[derive(Clone, Debug, Default)]
pub struct About {
    /// The name of the package's format, or `None` for Dojang's own format. Outside `package/` it
    /// is only shown, and [`Policy`](super::Policy) decides what differs between formats.
    pub format: Option<&'static str>,
    pub title: Option<String>,
    pub url: Option<String>,
    pub statement: Option<PathBuf>,
    /// The same statement as a PDF, if the format keeps one under another name.
    pub statement_pdf: Option<PathBuf>,
    /// The language of those two.
    pub statement_locale: Locale,
    /// Loading for a Korean reader puts this in the place of the title and the statement.
    pub korean: Option<Translation>,
    /// From 1 to 5.
    pub difficulty: Option<u8>,
    /// Each placeholder in the statement, with the text that it stands for.
    pub statement_values: Vec<(String, String)>,
    /// Turns the statement into plain Markdown, if the format has its own dialect of Markdown.
    pub statement_filter: Option<fn(&str) -> String>,
    pub formulas_in_code: FormulasInCode,
    /// The files that the statement shows in place of the sample cases. If this is empty, the
    /// statement shows the sample cases.
    pub samples: Vec<SampleFile>,
    /// The files that the contestants were given to fill in, each in another language.
    pub starters: Vec<PathBuf>,
    pub folder: PathBuf,
    /// Where new cases go. A package has no such place, since it is never written to.
    pub cases_folder: Option<PathBuf>,
    /// The Java class that the online judge runs. `None` if the judge accepts any class name.
    pub java_class: Option<String>,
    /// What the loader assumed where the package says nothing, for the first line of a report.
    pub assumptions: Vec<String>,
    /// If the package lacks some of its cases, a sentence that says which. Such a package gives
    /// neither AC nor a score.
    pub missing_cases: Option<String>,
    /// One sentence for each submission or validator that cannot be used. Only `verify` shows them.
    pub unusable: Vec<String>,
}

/// A statement in a second language.
#[derive(Clone, Debug)]
pub struct Translation {
    pub title: Option<String>,
    pub statement: PathBuf,
    pub pdf: Option<PathBuf>,
}

/// One file that a statement shows as part of a sample.
#[derive(Clone, Debug)]
pub struct SampleFile {
    pub title: SampleTitle,
    pub path: PathBuf,
}

/// The heading above a sample's file, such as `example 01, input`.
#[derive(Clone, Debug, PartialEq)]
pub struct SampleTitle {
    /// The sample's name, which its files share.
    pub name: String,
    pub part: SamplePart,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SamplePart {
    Input,
    Answer,
    Interaction,
}

impl SampleTitle {
    pub fn new(name: &str, part: SamplePart) -> SampleTitle {
        SampleTitle { name: name.to_string(), part }
    }

    pub fn text(&self, locale: Locale) -> String {
        let part = match self.part {
            SamplePart::Input => locale.pick("input", "예제 입력"),
            SamplePart::Answer => locale.pick("answer", "예제 출력"),
            SamplePart::Interaction => locale.pick("interaction", "상호작용 예제"),
        };
        format!("{}, {part}", self.name)
    }
}
