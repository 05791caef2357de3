//! The one file that an online judge gets, and the reasons to hold it back.

use std::path::{Path, PathBuf};

use super::Site;
use crate::engine::build::{rules_for, Builder};
use crate::engine::bundle::{bundle_solution, Bundle, BundleFailure, BundleRequest, FileShare};
use crate::engine::problem::{Content, Problem, Source};
use crate::support::disk::{files, write};
use crate::support::error::{FileContext, Result};
use crate::support::limits::Size;

/// A solution with its libraries, as one file.
pub struct Upload {
    /// The user's files are read once, so the text that is judged is the text that is handed over.
    pub bundle: Bundle,
    /// The bundle as a source that can be built, with no access to the user's other files.
    pub source: Source,
}

/// Why a file is not fit to submit.
pub enum SubmitRefusal {
    /// The text says which library cannot be bundled, and what to do about it.
    CannotBundle(String),
    /// The text is what the compiler printed.
    DidNotCompile(String),
    TooLarge {
        size: Size,
        limit: Size,
        /// This is empty for a solution that uses no library.
        largest_files: Vec<FileShare>,
    },
    /// The judge runs a class of a fixed name, and the solution's class has another.
    WrongClass { wanted: String, found: String },
}

/// Why a file that passes here may still fail on the judge.
pub enum SubmitWarning {
    /// The judge's limit is not known, and some judges take no more than `safe_size`.
    MayBeTooLarge { size: Size, safe_size: Size },
    /// The header comes from a folder that the user has declared a system folder. It is therefore
    /// not bundled, and this judge is known to have no extra libraries.
    JudgeLacksHeader { header: String, judge: &'static str },
    /// The judge may reach the `#include` of this header, which could not be inlined.
    HeaderLeftOut { header: String },
}

impl Upload {
    /// Bundles the solution at `path`. The files of the problem's graders stay out of the bundle,
    /// because the judge has them too.
    pub fn prepare(
        builder: &Builder,
        path: &Path,
        site: &Site,
        problem: Option<&Problem>,
    ) -> Result<std::result::Result<Upload, SubmitRefusal>> {
        let size = Size(path.metadata().reading(path)?.len());
        if site.is_far_too_large(size) {
            let limit = site.largest_size();
            return Ok(Err(SubmitRefusal::TooLarge { size, limit, largest_files: Vec::new() }));
        }

        let mut source = Source::file(path);
        let mut provided = site.provided_libraries(builder.languages.of(&source)?);
        let graders = problem.iter().flat_map(|problem| &problem.graders);
        for part in graders.flat_map(|grader| &grader.parts) {
            provided.push(part.place.clone());
            // Python and Rust name a module without its file's extension.
            provided.push(files::stem(Path::new(&part.place)));
            if let Content::File(grader_file) = &part.content {
                source.search.push(grader_file.with_file_name(""));
            }
        }

        let request = BundleRequest {
            builder,
            source: &source,
            provided: &provided,
            compact_above: site.safe_size(),
            defines_online_judge: site.defines_online_judge(),
        };
        match bundle_solution(&request) {
            Ok(bundle) => Ok(Ok(Upload::new(bundle, &source))),
            Err(BundleFailure::Refused(reason)) => Ok(Err(SubmitRefusal::CannotBundle(reason))),
            Err(BundleFailure::DidNotCompile(errors)) => {
                Ok(Err(SubmitRefusal::DidNotCompile(errors)))
            }
            Err(BundleFailure::Error(error)) => Err(error),
        }
    }

    /// The solution's own file, for a user who insists on submitting what cannot be bundled.
    pub fn unbundled(path: &Path) -> Result<Upload> {
        let source = Source::file(path);
        Ok(Upload::new(Bundle::unchanged(&source)?, &source))
    }

    fn new(bundle: Bundle, original: &Source) -> Upload {
        Upload { source: bundle.standing_for(original), bundle }
    }

    pub fn text(&self) -> &str {
        &self.bundle.merged.text
    }

    fn size(&self) -> Size {
        Size(self.text().len() as u64)
    }

    pub fn is_bundled(&self) -> bool {
        !self.bundle.merged.origins.is_empty()
    }

    /// Writes the file into an empty folder. A judge's client tells the language from its name.
    pub fn save_in(&self, folder: &Path) -> Result<PathBuf> {
        let solution = &self.source.main;
        let required_name = rules_for(solution).required_file_name(self.text());
        let path = folder.join(required_name.unwrap_or_else(|| files::name(solution)));
        write::create(&path, self.text())?;
        Ok(path)
    }

    /// Finds what the judge would refuse in a file that builds here.
    pub fn check(
        &self,
        site: &Site,
        problem: Option<&Problem>,
    ) -> std::result::Result<(), SubmitRefusal> {
        if self.size() > site.largest_size() {
            return Err(SubmitRefusal::TooLarge {
                size: self.size(),
                limit: site.largest_size(),
                largest_files: self.bundle.largest_files(),
            });
        }
        let Some(wanted) = problem.and_then(|problem| required_class(problem, site)) else {
            return Ok(());
        };
        match rules_for(&self.source.main).misnamed_class(self.text(), wanted) {
            Some(found) => Err(SubmitRefusal::WrongClass { wanted: wanted.to_string(), found }),
            None => Ok(()),
        }
    }

    pub fn warnings(&self, site: &Site) -> Vec<SubmitWarning> {
        let mut warnings = Vec::new();
        let size = self.size();
        if site.safe_size() < size && size <= site.largest_size() {
            warnings.push(SubmitWarning::MayBeTooLarge { size, safe_size: site.safe_size() });
        }
        if let (Some(judge), Some(header)) = (site.known, self.bundle.system_headers.first()) {
            if judge.has_no_extra_libraries {
                let header = header.clone();
                warnings.push(SubmitWarning::JudgeLacksHeader { header, judge: judge.name });
            }
        }
        for header in &self.bundle.headers_left_out {
            warnings.push(SubmitWarning::HeaderLeftOut { header: header.clone() });
        }
        warnings
    }
}

/// The class that the judge runs. None is required if the judge looks for the class that has
/// `main`, or if a grader brings that class.
fn required_class<'a>(problem: &'a Problem, site: &Site) -> Option<&'a str> {
    let takes_any_class = site.known.is_some_and(|judge| judge.finds_main_class);
    if takes_any_class || !problem.graders.is_empty() {
        return None;
    }
    problem.about.java_class.as_deref()
}
