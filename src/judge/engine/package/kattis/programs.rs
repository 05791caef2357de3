//! A package's programs, each a file or a folder, and the files that it adds to every solution.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::layout::{has_legal_name, list_visible};
use super::{languages, KattisPackage};
use crate::engine::package::lookup::{place_in, read_lossy};
use crate::engine::problem::{Content, Grader, Part, Source, Standard};
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::formats::lex::is_word_part;

const HEADER_EXTENSIONS: [&str; 3] = ["h", "hpp", "hh"];
const NOTE_EXTENSIONS: [&str; 3] = ["md", "txt", "yaml"];

/// How likely a file is to be where its program starts. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct MainRank {
    is_declared_entry: bool,
    is_runnable: bool,
    files_in_its_language: usize,
    is_python_main: bool,
    is_named_main: bool,
    has_main_function: bool,
    has_python_main_guard: bool,
}

impl KattisPackage<'_> {
    /// The programs in a folder at the top of the package.
    pub fn programs_in(&self, folder: &str) -> Result<Vec<Source>> {
        let mut programs = Vec::new();
        for path in files::list(&self.folder.join(folder))? {
            programs.extend(self.program(&path, None)?);
        }
        Ok(programs)
    }

    /// The program in a file or a folder. `None` if the path is clearly not a program, such as a
    /// README. `entry` is the name or the stem of the file where the program starts, if the package
    /// declares it.
    pub fn program(&self, path: &Path, entry: Option<&str>) -> Result<Option<Source>> {
        if files::name(path).starts_with('.') || !path.exists() {
            return Ok(None);
        }
        if path.is_dir() {
            return self.folder_program(path, entry);
        }
        if is_header_or_note(path) {
            return Ok(None);
        }
        Ok(Some(self.with_package_rules(Source::file(path))))
    }

    fn folder_program(&self, folder: &Path, entry: Option<&str>) -> Result<Option<Source>> {
        // Some packages wrap the program's folder in another: `output_validator/validate/`.
        if let [only] = &list_visible(folder)?[..] {
            if only.is_dir() && !only.is_symlink() {
                return self.folder_program(only, entry);
            }
        }
        let paths = self.without_stray_sources(sorted_files_under(folder));
        let scripts = [folder.join("build"), folder.join("run")];
        let script = scripts.iter().find(|script| script.is_file());
        let main = script
            .or_else(|| self.main_among(&paths, entry))
            .or_else(|| paths.iter().find(|path| !is_header_or_note(path)));
        let Some(main) = main else {
            return Ok(None);
        };
        let other_paths = paths.iter().filter(|path| *path != main);
        Ok(Some(self.with_package_rules(Source {
            origin: folder.to_path_buf(),
            main: main.clone(),
            place: place_in(folder, main),
            linked: other_paths.map(|path| part(folder, path)).collect(),
            has_scripts: script.is_some(),
            ..Source::default()
        })))
    }

    /// Leaves out a source such as `main copy.cpp`, which would be built along with the real one.
    fn without_stray_sources(&self, mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
        let is_source = |path: &PathBuf| languages::is_source(path, self.extensions);
        if paths.iter().any(|path| is_source(path) && has_legal_name(path)) {
            paths.retain(|path| !is_source(path) || has_legal_name(path));
        }
        paths
    }

    /// Sets a program's language and the package's constants. The program also gets copies of its
    /// own files in the folder where it runs, since it may open them.
    fn with_package_rules(&self, mut source: Source) -> Source {
        source.language = languages::of_file(&source.main, self.extensions);
        source.standard = Standard::NewestThatBuilds;
        source.constants.clone_from(&self.constants);

        let main =
            Part { place: source.place.clone(), content: Content::File(source.main.clone()) };
        let parts = source.linked.iter().chain([&main]);
        source.runtime_files = parts.map(|part| self.with_constants_replaced(part)).collect();
        source
    }

    fn with_constants_replaced(&self, part: &Part) -> Part {
        let Content::File(path) = &part.content else {
            return part.clone();
        };
        if self.constants.is_empty() {
            return part.clone();
        }
        match fs::read_to_string(path) {
            Ok(text) if text.contains("{{") => Part {
                place: part.place.clone(),
                content: Content::Text(self.replace_constants(text)),
            },
            _ => part.clone(),
        }
    }

    /// The source file where a program most likely starts. If several are equally likely, the first
    /// is taken.
    fn main_among<'p>(&self, paths: &'p [PathBuf], entry: Option<&str>) -> Option<&'p PathBuf> {
        let sources = paths.iter().filter(|path| languages::is_source(path, self.extensions));
        // `max_by_key` would take the last of equal files.
        sources.min_by_key(|path| Reverse(self.main_rank(path, paths, entry)))
    }

    fn main_rank(&self, path: &Path, all_paths: &[PathBuf], entry: Option<&str>) -> MainRank {
        let name = files::name(path);
        let stem = files::stem(path);
        let extension = files::extension(path);
        let text = read_lossy(path);
        let same_language = all_paths.iter().filter(|other| files::extension(other) == extension);
        MainRank {
            is_declared_entry: entry == Some(&name) || entry == Some(&stem),
            is_runnable: languages::is_runnable(path, self.extensions),
            files_in_its_language: same_language.count(),
            is_python_main: stem.eq_ignore_ascii_case("__main__"),
            is_named_main: stem.eq_ignore_ascii_case("main"),
            has_main_function: mentions_main_function(&text),
            has_python_main_guard: text.contains("__main__"),
        }
    }

    /// The files that `include/LANGUAGE/` and `include/default/` add to a solution.
    pub fn included_files(&self) -> Result<Vec<Grader>> {
        let mut graders = Vec::new();
        for folder in files::list(&self.folder.join("include"))? {
            let code = files::name(&folder);
            let language = languages::extension_of_code(&code);
            if language.is_some() || code == "default" {
                graders.push(self.grader(&folder, language));
            }
        }
        Ok(graders)
    }

    fn grader(&self, folder: &Path, language: Option<&str>) -> Grader {
        let mut grader = Grader {
            language: language.map(String::from),
            constants: self.constants.clone(),
            ..Grader::default()
        };
        for path in sorted_files_under(folder) {
            grader.parts.push(part(folder, &path));
            if languages::is_runnable(&path, self.extensions) {
                // This matches `main.cpp`, `Main.java` and `__main__.py`.
                let is_main = files::stem(&path).trim_matches('_').eq_ignore_ascii_case("main");
                // `include/default/` goes with solutions in any language, so it cannot start them.
                if is_main && language.is_some() && grader.entry.is_none() {
                    grader.entry = Some(place_in(folder, &path));
                }
            } else if !HEADER_EXTENSIONS.contains(&files::extension(&path).as_str()) {
                grader.runtime_files.push(part(folder, &path));
            }
        }
        grader
    }
}

/// Whether the text has `main(`, other than at the end of a longer name such as `domain(`.
fn mentions_main_function(text: &str) -> bool {
    text.match_indices("main(").any(|(at, _)| !text[..at].ends_with(is_word_part))
}

fn is_header_or_note(path: &Path) -> bool {
    let extension = files::extension(path);
    HEADER_EXTENSIONS.contains(&extension.as_str()) || NOTE_EXTENSIONS.contains(&extension.as_str())
}

fn sorted_files_under(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::all_under(folder);
    paths.retain(|path| path.is_file());
    paths.sort();
    paths
}

fn part(folder: &Path, path: &Path) -> Part {
    Part { place: place_in(folder, path), content: Content::File(path.to_path_buf()) }
}
