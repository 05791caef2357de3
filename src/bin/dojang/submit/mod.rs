//! Checks a file the way that an online judge will meet it: alone, and under the name `Main`.

pub mod clipboard;

use std::fs;
use std::path::Path;

use crate::build::{java, local_files, Languages};
use crate::disk::files;
use crate::error::{shown, FileContext, Result};
use crate::formats::url;
use crate::model::Size;
use crate::problem::{Problem, Source};

/// Baekjoon's limit. Few judges take more.
const LARGEST: Size = Size(512 << 10);
/// Codeforces's.
const LARGEST_EVERYWHERE: Size = Size(64 << 10);

pub struct Submission {
    /// What gets pasted. It is read once, so it is also what was judged.
    pub text: String,
    /// A copy that stands for the user's file.
    pub source: Source,
}

/// Why no judge would take a file, as far as can be told without reading it.
pub fn oversize(path: &Path) -> Result<Option<String>> {
    let length = path.metadata().reading(path)?.len();
    Ok((length > LARGEST.0)
        .then(|| format!("it is {length} bytes, and judges take at most {} KiB", LARGEST.kib())))
}

impl Submission {
    /// Copies the file into `folder`, which is empty.
    pub fn isolate(path: &Path, folder: &Path) -> Result<Submission> {
        let text =
            fs::read_to_string(path).reading(path)?.trim_start_matches('\u{feff}').to_string();
        let main = folder.join(format!("Main.{}", files::extension(path)));
        fs::write(&main, &text).writing(&main)?;
        Ok(Submission { text, source: Source { main, ..Source::file(path) } })
    }

    /// What a judge would refuse although it builds here.
    pub fn objection(&self, problem: &Problem, languages: &Languages) -> Result<Option<String>> {
        let language = languages.of(&self.source)?;
        let outside = local_files::reachable(language, vec![self.source.main.clone()], &[]);
        let drawn_in = outside.first().map(|path| {
            format!(
                "it draws in {}, which the judge will not have; paste that code in",
                shown(path)
            )
        });
        Ok(self.wrong_class(problem).filter(|_| language.extension == "java").or(drawn_in))
    }

    /// Kattis runs whichever class has `main`, and a grader brings its own.
    fn wrong_class(&self, problem: &Problem) -> Option<String> {
        let is_on_kattis =
            problem.about.url.as_ref().is_some_and(|it| url::is_on(it, "kattis.com"));
        let wanted = problem
            .about
            .java_class
            .as_ref()
            .filter(|_| !is_on_kattis && problem.graders.is_empty())?;
        let java::Classes { main, file } = java::Classes::of(&self.text);
        let found =
            [main].into_iter().chain((file != "Main").then_some(file)).find(|it| it != wanted)?;
        Some(format!("judges want `public class {wanted}`, in no package, and this has `{found}`; if yours does not, set java_class in problem.toml"))
    }

    pub fn warning(&self) -> Option<String> {
        let size = Size(self.text.len() as u64);
        (size > LARGEST_EVERYWHERE).then(|| {
            format!(
                "it is {} KiB, and some judges take only {}",
                size.kib(),
                LARGEST_EVERYWHERE.kib()
            )
        })
    }
}
