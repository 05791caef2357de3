//! Decides which files are watched.
//!
//! This goes by file names, and loads no problem. So a problem that fails to load is still watched,
//! and is judged again when the user corrects it.

use std::path::{Path, PathBuf};

use crate::engine::build::{self, Languages};
use crate::engine::grade::Solution;
use crate::engine::package::{self, settings_in};
use crate::engine::workspace::{self, Scope, Solutions, Workspace};
use crate::support::disk::config::WORKSPACE_FILE;
use crate::support::disk::{files, zips};
use crate::support::formats::shell;

/// The extensions of cases and of the settings that other tools keep beside them.
const CASE_EXTENSIONS: [&str; 7] = ["in", "out", "ans", "txt", "prob", "yml", "toml"];
/// The extensions, besides those of the languages, that count in a problem's folder.
const PROBLEM_EXTENSIONS: [&str; 13] =
    ["in", "out", "ans", "sol", "gz", "zip", "toml", "yaml", "yml", "xml", "ini", "h", "hpp"];

pub struct WatchList<'a> {
    pub workspace: Option<&'a Workspace>,
    pub languages: &'a Languages,
    /// The workspace's root, or else the current folder.
    pub root: &'a Path,
    pub problems: WatchedProblems,
    /// The solutions that the user named.
    pub solutions: Vec<Solution>,
    /// Whether the problems' own solutions are watched. They are not if the user named another.
    pub includes_own_solutions: bool,
    /// The folder of cases and the problem's programs that the user named.
    pub cases_folder: Option<PathBuf>,
    pub programs: Vec<PathBuf>,
}

pub enum WatchedProblems {
    Named(Vec<String>),
    /// All that the workspace has at the time, since `listen` may add some.
    All,
    /// The problem whose solution was saved last.
    SavedLast,
}

impl WatchList<'_> {
    /// The files to watch now, some of which may not exist. This is called at each poll, since
    /// files come and go.
    pub(super) fn paths(&self) -> Vec<PathBuf> {
        let (sources, folders) = self.sources_and_folders();
        let mut paths = vec![self.root.join(WORKSPACE_FILE)];
        for folder in &folders {
            paths.extend(self.files_of_problem(folder));
        }
        // With no problem and no `--data`, the cases are looked for next to the solution.
        if folders.is_empty() {
            paths.extend(sources.iter().flat_map(|source| cases_beside(source)));
        }
        paths.extend(self.files_of_programs(sources));
        paths
    }

    /// The few paths that a save most often changes: the solutions, what they include, and the
    /// folders in which a new solution would appear.
    pub(super) fn likely_paths(&self) -> Vec<PathBuf> {
        let (sources, _) = self.sources_and_folders();
        let mut paths: Vec<PathBuf> =
            sources.iter().filter_map(|source| source.parent()).map(PathBuf::from).collect();
        if let Some(workspace) = self.workspace {
            paths.extend([workspace.solutions_folder(), workspace.practice_folder()]);
        }
        paths.extend(self.files_of_programs(sources));
        paths
    }

    /// The watched solutions, and the folders that hold their cases.
    fn sources_and_folders(&self) -> (Vec<PathBuf>, Vec<PathBuf>) {
        let mut sources = Vec::new();
        let mut folders: Vec<PathBuf> = self.cases_folder.iter().cloned().collect();
        match self.workspace {
            Some(workspace) => self.add_problems(workspace, &mut sources, &mut folders),
            None if self.includes_own_solutions => {
                let extensions = self.languages.extensions();
                sources.extend(workspace::loose_file_saved_last(self.root, &extensions));
            }
            None => {}
        }
        sources.extend(self.solutions.iter().filter_map(Solution::origin).map(PathBuf::from));
        (sources, folders)
    }

    /// These sources and the programs that the user named, with the files that they include.
    fn files_of_programs(&self, mut sources: Vec<PathBuf>) -> Vec<PathBuf> {
        sources.extend(self.solutions.iter().flat_map(files_in_command));
        sources.extend_from_slice(&self.programs);
        let mut paths = Vec::new();
        for source in sources {
            paths.extend(build::files_to_watch(self.languages, &source, self.root));
            paths.push(source);
        }
        paths
    }

    /// Adds the watched problems' solutions to `sources`, and their folders to `folders`.
    fn add_problems(
        &self,
        workspace: &Workspace,
        sources: &mut Vec<PathBuf>,
        folders: &mut Vec<PathBuf>,
    ) {
        let Ok(solutions) = Solutions::list(workspace, &self.languages.extensions()) else {
            return;
        };
        let names = match &self.problems {
            WatchedProblems::Named(names) => names.clone(),
            WatchedProblems::All => solutions.names_with_borrowed().unwrap_or_default(),
            WatchedProblems::SavedLast => {
                let all = solutions.names_with_borrowed().unwrap_or_default();
                let saved_last = solutions.saved_last(&all, Scope::WithAttempts);
                saved_last.map(|saved| saved.problem).into_iter().collect()
            }
        };
        for name in names {
            // Of a borrowed problem, only the cases that the user has added can change.
            let folder = workspace.added_cases_folder(&name);
            folders.push(folder.unwrap_or_else(|| workspace.problem_folder(&name)));
            if let Some(sitting) = solutions.latest_sitting() {
                let problem = sitting.contest.problem_named(&name);
                folders.extend(problem.map(|problem| sitting.own_folder(problem)));
            }
            if self.includes_own_solutions {
                sources.extend(solutions.contest_files(&name));
                sources.extend(solutions.own(&name));
                sources.extend(solutions.attempts(&name));
            }
        }
    }

    /// The files that may affect a verdict in a problem's folder, and in the package that it
    /// points at.
    fn files_of_problem(&self, folder: &Path) -> Vec<PathBuf> {
        let mut folders = vec![folder.to_path_buf()];
        if let Some(package) = settings_in(folder).ok().and_then(|settings| settings.package) {
            folders.push(folder.join(package));
        }
        let extensions = self.languages.extensions();
        let mut paths = Vec::new();
        for folder in folders {
            let mut found = files::all_under(&folder);
            found.retain(|path| may_affect_verdict(path, &extensions));
            paths.extend(found);
            // DOMjudge keeps the time limit in this file, which the listing skips as hidden.
            paths.push(folder.join(".timelimit"));
            paths.extend(zips::zip_holding(&files::without_dots(&folder)).map(PathBuf::from));
        }
        paths
    }
}

/// Whether a file in a problem's folder may be a case, a setting or a program.
fn may_affect_verdict(path: &Path, language_extensions: &[&str]) -> bool {
    let extension = files::extension(path);
    if PROBLEM_EXTENSIONS.contains(&extension.as_str())
        || language_extensions.contains(&extension.as_str())
    {
        return true;
    }
    let name = files::name(path);
    let is_backup = name.ends_with(['~', '#'])
        || ["bak", "swp", "tmp", "log", "pyc"].contains(&extension.as_str());
    // In the other layouts a case is known by its folder, or by its number: `01`, `01.a`,
    // `input1.txt`, `dat.1`.
    let folder = path.parent().map(files::name).unwrap_or_default();
    let has_number = name.contains(|character: char| character.is_ascii_digit());
    (has_number || package::is_case_folder(&folder)) && !is_backup
}

/// The files near a source that may be its cases. This is for a source that belongs to no problem.
fn cases_beside(source: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for folder in package::folders_beside(source) {
        paths.extend(files::list(&folder).unwrap_or_default());
    }
    paths.retain(|path| CASE_EXTENSIONS.contains(&files::extension(path).as_str()));
    paths
}

/// For a solution that is given as a command, each word of the command, since any of them may be a
/// file.
fn files_in_command(solution: &Solution) -> Vec<PathBuf> {
    let Solution::Command { line, folder } = solution else { return Vec::new() };
    shell::split(line).unwrap_or_default().iter().map(|word| folder.join(word)).collect()
}
