//! What each of a problem's programs may read in the sandbox, and what a solution must never read.
//!
//! | program | reads, besides its own files and its toolchain |
//! |---|---|
//! | a solution | the headers beside the problem's grader, and those that the grader names |
//! | one of the problem's submissions, or its reference | also the sources near the problem that it names |
//! | a checker, a generator or another tool | also the problem's folder |

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};

use super::Judge;
use crate::engine::build::{holds_home, local_files, Role};
use crate::engine::problem::{Content, Grader, Problem, Source};
use crate::support::disk::{cache, files};
use crate::support::error::{fault, Result};
use crate::support::process::Access;

const HEADERS: [&str; 6] = ["h", "hh", "hpp", "hxx", "inc", "inl"];
const OTHER_SOURCES: [&str; 8] = ["c", "cc", "cpp", "cxx", "c++", "py", "rs", "go"];

impl Judge<'_> {
    /// What a solution may read. `complete` is its source with the problem's grader.
    pub(super) fn solution_access(
        &self,
        problem: &Problem,
        source: &Source,
        complete: &Source,
    ) -> Access {
        if is_submission(problem, source) {
            return self.tool_access(problem, Role::Reference, complete);
        }
        let mut access = Access::default();
        for grader in &problem.graders {
            access.reads.extend(self.headers_beside(grader, complete));
            access.reads.extend(self.headers_named_by(grader));
        }
        access
    }

    /// The headers in the grader's folders that the solution names. Those in a subfolder are left
    /// out, since the problem's own solutions are there.
    fn headers_beside(&self, grader: &Grader, solution: &Source) -> Vec<PathBuf> {
        let folders: Vec<&Path> = grader.search.iter().map(PathBuf::as_path).collect();
        let mut headers = self.named_files(solution, &folders, &HEADERS).reads;
        headers.retain(|header| {
            folders.iter().any(|folder| files::is_same_file(&header.with_file_name(""), folder))
        });
        headers
    }

    fn headers_named_by(&self, grader: &Grader) -> Vec<PathBuf> {
        let folders: Vec<&Path> = grader.search.iter().map(PathBuf::as_path).collect();
        let mut headers = Vec::new();
        for part in &grader.parts {
            let Content::File(path) = &part.content else { continue };
            let source = Source { search: grader.search.clone(), ..Source::file(path) };
            headers.extend(self.named_files(&source, &folders, &HEADERS).reads);
        }
        headers
    }

    pub(super) fn tool_access(&self, problem: &Problem, role: Role, source: &Source) -> Access {
        let problem_folder = problem.about.folder.as_path();
        let mut folders = vec![problem_folder];
        // The problems of a contest or a workspace share headers, as the track does `support.rs`.
        folders.extend(problem_folder.parent());
        folders.extend(source.main.parent());
        folders.extend(source.search.iter().map(PathBuf::as_path));
        folders.retain(|folder| !holds_home(folder));

        let mut access =
            self.named_files(source, &folders, &[&HEADERS[..], &OTHER_SOURCES].concat());
        if role != Role::Reference && folders.contains(&problem_folder) {
            access.reads.push(problem_folder.to_path_buf());
        }
        access
    }

    /// Of the files that a source includes or imports, those that are really under one of `folders`
    /// and have one of the extensions.
    fn named_files(&self, source: &Source, folders: &[&Path], extensions: &[&str]) -> Access {
        let mut access = Access::default();
        let Ok(language) = self.builder.languages.of(source) else { return access };
        if !self.builder.session.is_confined() || folders.is_empty() {
            return access;
        }
        for path in local_files::scan(language, source, &self.builder.folder) {
            let Ok(path) = path.canonicalize() else { continue };
            let extension = files::extension(&path);
            let is_near = folders.iter().any(|folder| files::holds(folder, &path));
            if !is_near || !extensions.contains(&extension.as_str()) {
                continue;
            }
            // Python finds a module by listing the folder that holds it, or that holds its package.
            if extension == "py" {
                let listable = folders.iter().filter(|folder| folder.is_dir());
                access.lists.extend(listable.map(|folder| folder.to_path_buf()));
            }
            access.reads.push(path);
        }
        access
    }

    /// Fails if every confined solution could read what it must not, whatever its language.
    pub fn check_granted_folders(&self, problem: &Problem) -> Result<()> {
        self.check_secrets(problem, &self.builder.languages.granted)
    }

    /// Fails if every confined solution could read `secret`. `name` says what that is.
    pub fn check_unreadable(&self, secret: &Path, name: &str) -> Result<()> {
        if !self.builder.session.is_confined() {
            return Ok(());
        }
        refuse_if_readable(&self.builder.languages.granted, &[(secret, name)])
    }

    /// Fails if a confined solution with this access could read what it must not.
    pub(super) fn check_secrets(&self, problem: &Problem, access: &Access) -> Result<()> {
        if !self.builder.session.is_confined() {
            return Ok(());
        }
        let mut answers = BTreeSet::from([problem.about.folder.as_path()]);
        for answer in problem.whole().cases.iter().filter_map(|case| case.answer.as_deref()) {
            // To resolve every answer's path would be slow, and its folder nearly always stands for it.
            let may_be_granted_alone =
                access.reads.iter().any(|path| path.file_name() == answer.file_name());
            if may_be_granted_alone || answer.is_symlink() {
                answers.insert(answer);
            }
            answers.extend(answer.parent());
        }
        let cache = cache::folder("")?;
        let home = PathBuf::from(env::var_os("HOME").unwrap_or_default());
        let mut secrets = Vec::from_iter(answers.into_iter().map(|path| (path, "the answers")));
        secrets.push((&cache, "the judge's cache"));
        secrets.push((self.builder.session.scratch(), "the judge's temporary files"));
        secrets.push((&home, "your home folder"));
        secrets.push((&self.builder.folder, "the workspace"));
        refuse_if_readable(access, &secrets)
    }
}

/// Whether the source is one of the problem's own solutions.
pub fn is_submission(problem: &Problem, source: &Source) -> bool {
    problem.submissions.iter().any(|submission| submission.source == *source)
}

/// Each secret is a path, with what a message calls it.
fn refuse_if_readable(access: &Access, secrets: &[(&Path, &str)]) -> Result<()> {
    let granted: BTreeSet<&Path> = access.readable().collect();
    let readable: Vec<PathBuf> = granted.iter().flat_map(|path| path.canonicalize()).collect();
    for (secret, name) in secrets {
        let Ok(secret) = secret.canonicalize() else { continue };
        if let Some(holder) = readable.iter().find(|path| secret.starts_with(path)) {
            let holder = holder.display();
            return Err(fault!(
                Usage,
                "a confined solution could read {holder}, which holds {name}"
            )
            .next_step("move them apart, or grant a smaller folder in dojang.toml"));
        }
    }
    Ok(())
}
