//! Chooses the code that a learner reads: its language, and the solution that ends an editorial.

use std::path::PathBuf;

use super::attempt::preferred_extension;
use super::comments;
use crate::engine::build::Languages;
use crate::engine::problem::Problem;
use crate::engine::workspace::{shipped, Solutions};
use crate::support::disk::{files, text};
use crate::support::error::Result;
use crate::support::limits::Size;
use crate::support::locale::Locale;

/// What is shown if no solution is in the learner's language, the first choice first.
const OTHER_LANGUAGES: [&str; 3] = ["cpp", "py", "rs"];
const LARGEST_SOLUTION: Size = Size::from_mib(1);

pub struct SolutionToRead {
    /// The extension of its language.
    pub language: String,
    /// The learner's language, if the problem has no solution in it.
    pub in_place_of: Option<String>,
    pub code: String,
}

/// The usual extension of the language that [`preferred_extension`] gives.
pub fn learners_language(
    chosen: Option<&str>,
    problem: &str,
    solutions: Option<&Solutions>,
    languages: &Languages,
) -> Result<String> {
    let extension = preferred_extension(chosen, problem, solutions, languages)?;
    Ok(languages.get(extension)?.family().to_string())
}

/// An accepted submission is preferred to the shipped solution, which may be tuned for speed. A file
/// that is not text gives `None`, since the editorial is worth showing without it.
pub fn solution_to_read(
    problem: &Problem,
    solutions: Option<&Solutions>,
    language: &str,
    locale: Locale,
) -> Option<SolutionToRead> {
    // A published package's submissions were not written to teach.
    if problem.policy.has_foreign_submissions {
        return None;
    }
    let accepted = problem.submissions.iter().filter(|submission| submission.is_accepted);
    let mut candidates: Vec<PathBuf> =
        accepted.map(|submission| submission.source.main.clone()).collect();
    if let Some(solutions) = solutions {
        let trusted = solutions.trusted(&problem.name, None).ok()?;
        candidates.extend(trusted.filter(|path| shipped::is_as_shipped(path)));
    }

    let written_in = |wanted| candidates.iter().find(|path| files::extension(path) == wanted);
    let path = written_in(language).or_else(|| OTHER_LANGUAGES.into_iter().find_map(written_in))?;
    let shown_language = files::extension(path);
    Some(SolutionToRead {
        in_place_of: if shown_language == language { None } else { Some(language.to_string()) },
        language: shown_language,
        code: comments::in_locale(&text::read_small(path, LARGEST_SOLUTION).ok()?, locale),
    })
}
