//! Makes the one file that an online judge gets, and finds what that judge would refuse in it.

pub mod clipboard;
pub mod send;
mod site;

use std::path::{Path, PathBuf};

pub use site::Site;

use crate::engine::build::{java, Builder};
use crate::engine::bundle::{bundle, Bundle, Failure, Request};
use crate::engine::problem::{Content, Problem, Source};
use crate::support::disk::{files, write};
use crate::support::error::{FileContext, Result};
use crate::support::formats::url;

pub struct Submission {
    /// Its text is read once, so what is judged is what is handed over.
    pub bundle: Bundle,
    /// Stands for the user's file, and is built alone.
    pub source: Source,
}

impl Submission {
    /// What a problem's graders bring, the judge has too.
    pub fn of(
        builder: &Builder,
        path: &Path,
        site: &Site,
        problem: Option<&Problem>,
    ) -> std::result::Result<Submission, Failure> {
        refuse_oversize(path.metadata().reading(path)?.len(), site, "")?;
        let (mut source, mut provided) = (Source::file(path), site.provides.clone());
        for part in problem.iter().flat_map(|it| &it.graders).flat_map(|grader| &grader.parts) {
            provided.extend([part.place.clone(), files::stem(part.place.as_ref())]);
            if let Content::File(path) = &part.content {
                source.search.push(path.with_file_name(""));
            }
        }
        let request = Request {
            builder,
            source: &source,
            provided: &provided,
            roomy_up_to: site.safe_size(),
        };
        Ok(Submission::new(bundle(&request)?, &source))
    }

    /// The file as it is, for `--force`.
    pub fn unbundled(path: &Path) -> Result<Submission> {
        let source = Source::file(path);
        Ok(Submission::new(Bundle::unchanged(&source)?, &source))
    }

    fn new(bundle: Bundle, original: &Source) -> Submission {
        Submission { source: bundle.standing_for(original), bundle }
    }

    pub fn text(&self) -> &str {
        &self.bundle.merged.text
    }

    pub fn is_bundled(&self) -> bool {
        !self.bundle.merged.origins.is_empty()
    }

    /// Writes it into an empty folder, under a name that a judge's client can go by.
    pub fn save_in(&self, folder: &Path) -> Result<PathBuf> {
        let path = folder.join(match files::extension(&self.source.main).as_str() {
            "java" => format!("{}.java", java::Classes::of(self.text()).file),
            _ => files::name(&self.source.main),
        });
        write::create(&path, self.text()).map(|_| path)
    }

    /// What a judge would refuse although it builds here.
    pub fn check(
        &self,
        site: &Site,
        problem: Option<&Problem>,
    ) -> std::result::Result<(), Failure> {
        let parts = self
            .bundle
            .largest_parts()
            .into_iter()
            .map(|(name, bytes)| format!("\n{bytes:>9}  {name}"));
        let largest = format!(
            ", even without indentation; the largest parts are{}",
            String::from_iter(parts)
        );
        refuse_oversize(
            self.text().len() as u64,
            site,
            if self.is_bundled() { &largest } else { "" },
        )?;
        problem.and_then(|it| self.wrong_class(it)).map_or(Ok(()), |it| Err(Failure::Refused(it)))
    }

    /// Kattis runs whichever class has `main`, and a grader brings its own.
    fn wrong_class(&self, problem: &Problem) -> Option<String> {
        let is_on_kattis =
            problem.about.url.as_ref().is_some_and(|it| url::is_on(it, "kattis.com"));
        let is_bound = files::extension(&self.source.main) == "java"
            && !is_on_kattis
            && problem.graders.is_empty();
        let wanted = problem.about.java_class.as_ref().filter(|_| is_bound)?;
        let java::Classes { main, file } = java::Classes::of(self.text());
        let found =
            [main].into_iter().chain((file != "Main").then_some(file)).find(|it| it != wanted)?;
        Some(format!("judges want `public class {wanted}`, in no package, and this has `{found}`; if yours does not, set java_class in problem.toml"))
    }

    pub fn warnings(&self, site: &Site) -> Vec<String> {
        let (length, safe) = (self.text().len() as u64, site.safe_size());
        let is_large = (safe.0 + 1..=site.largest_size().0).contains(&length);
        let large = is_large.then(|| {
            format!("it is {} KiB, and some judges take only {}", length >> 10, safe.kib())
        });
        let is_codeforces = url::is_on(&format!("https://{}", site.host), "codeforces.com");
        let lacking = self.bundle.system_headers.first().filter(|_| is_codeforces).map(|name| {
            format!("<{name}> comes from an -isystem folder, and Codeforces lacks it; to bundle it, name that folder under [library] paths")
        });
        large.into_iter().chain(lacking).collect()
    }
}

fn refuse_oversize(length: u64, site: &Site, more: &str) -> std::result::Result<(), Failure> {
    match site.largest_size() {
        most if length > most.0 => Err(Failure::Refused(format!(
            "it is {length} bytes, and the judge takes at most {} KiB{more}",
            most.kib()
        ))),
        _ => Ok(()),
    }
}
