//! `dojang import`: adds packages and folders of cases to the workspace as problems. A published
//! contest also becomes a contest.

use std::fs;
use std::path::{Path, PathBuf};

use super::context::Context;
use super::Call;
use crate::engine::package::{self, FoundProblem, Settings};
use crate::engine::verdict::Status;
use crate::engine::workspace::scaffold::{self, Changes};
use crate::features::configure::{self, Setting};
use crate::features::contest::edit;
use crate::features::import::{contest_folders, contest_in, ImportedProblem, PackageImporter};
use crate::interface::report::{error_message, Event};
use crate::support::error::{fault, shown, Error, FileContext, Result};
use crate::support::words::count;

pub struct ImportCommand {
    pub paths: Vec<String>,
    /// With a language, each problem also gets a blank solution.
    pub language: Option<String>,
    /// The name for the problem, if there is only one.
    pub name: Option<String>,
    pub settings: Settings,
    /// The same settings, as each problem's `problem.toml` is to keep them.
    pub to_save: Vec<Setting>,
}

impl ImportCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let context = Context::load(call)?;
        let workspace = context.workspace()?;
        let extension = match &self.language {
            Some(language) => Some(context.languages.for_new_file(Some(language))?),
            None => None,
        };
        let mut status = Status::Passed;
        let packages = self.find_packages(&context, &mut status)?;
        if self.name.is_some() && packages.len() > 1 {
            let error =
                fault!(Usage, "--name is for one problem, and there are {}", packages.len());
            return Err(error.next_step("name the folder or the zip of one"));
        }
        let extensions = context.languages.extensions();
        let mut importer = PackageImporter::new(workspace, extensions, &context.unpacker)?;

        let mut imported_problems = Vec::new();
        for package in packages {
            let imported = match importer.import(&package, self.name.as_deref(), &self.settings) {
                Ok(imported) => imported,
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                // An error in one package does not stop the import of the others.
                Err(error) => {
                    call.reporter.error(&error);
                    status = Status::Fault;
                    continue;
                }
            };
            let name = &imported.name;
            if !self.to_save.is_empty() && !imported.is_in_testdata {
                configure::save(&workspace.problem_folder(name), &self.to_save)?;
            }
            if let Some(extension) = extension {
                scaffold::add_solution(workspace, name, extension, &mut Changes::default())?;
            }
            call.reporter.report(Event::PackageImported(&imported));
            let is_scored = imported.problem.groups.is_some();
            imported_problems.push(ImportedProblem {
                found: package,
                name: imported.name,
                is_scored,
            });
        }
        let contests = self.add_contests(&context, &imported_problems)?;
        suggest_next(call, &contests, &imported_problems);
        Ok(status)
    }

    /// Gives the contests' names. A mistake in a contest's files is only a warning, since its
    /// problems are of use without it.
    fn add_contests(
        &self,
        context: &Context,
        imported_problems: &[ImportedProblem],
    ) -> Result<Vec<String>> {
        let paths: Vec<PathBuf> = self.paths.iter().map(|typed| context.here.join(typed)).collect();
        let mut names = Vec::new();
        for folder in contest_folders(&paths, imported_problems) {
            match add_contest(context, &folder, imported_problems) {
                Ok(name) => names.extend(name),
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                Err(error) => context.reporter.warn(&format!(
                    "no contest was written for {}: {}",
                    shown(&folder),
                    error_message(&error)
                )),
            }
        }
        Ok(names)
    }

    /// A zip that cannot be searched is reported, and makes `status` a fault.
    fn find_packages(&self, context: &Context, status: &mut Status) -> Result<Vec<FoundProblem>> {
        if self.paths.is_empty() {
            let dojang = &context.call.dojang;
            return Err(fault!(
                Usage,
                "name a package or a folder of them, as in `{dojang} import ../nwerc`"
            ));
        }
        let workspace = context.workspace()?;
        let users_folders = [workspace.problems_folder(), workspace.practice_folder()];
        let mut packages = Vec::new();
        for typed in &self.paths {
            let path = context.here.join(typed);
            fs::metadata(context.unpacker.open(&path)?).reading(&path)?;
            let found = package::find_problems(&path, &users_folders, &context.unpacker)?;
            for error in &found.errors {
                context.reporter.error(error);
                *status = Status::Fault;
            }
            if found.problems.is_empty() && found.errors.is_empty() {
                return Err(nothing_in(&path));
            }
            note_passed_over(context, &found.passed_over);
            packages.extend(found.problems);
        }
        Ok(packages)
    }
}

fn add_contest(
    context: &Context,
    folder: &Path,
    imported_problems: &[ImportedProblem],
) -> Result<Option<String>> {
    let Some(contest) = contest_in(folder, imported_problems, &context.unpacker)? else {
        return Ok(None);
    };
    let mut changes = Changes::default();
    let name = edit::add_imported(context.root(), &contest, &mut changes)?;
    context.reporter.report(Event::Changed(&changes));
    if !contest.missing.is_empty() {
        context
            .reporter
            .warn(&format!("{name} lacks what was not imported: {}", contest.missing.join(", ")));
    }
    Ok(Some(name))
}

fn suggest_next(call: &Call, contests: &[String], imported_problems: &[ImportedProblem]) {
    let dojang = &call.dojang;
    if let Some(name) = contests.first() {
        call.reporter.note(&format!(
            "Next: `{dojang} contest start {name}`. To have its real contestants too, first \
             `{dojang} contest set {name} --ghosts FILE`."
        ));
    } else if let Some(ImportedProblem { name, .. }) = imported_problems.first() {
        call.reporter.note(&format!(
            "Next: `{dojang} practice {name}`, or `{dojang} test {name} --solution FILE`."
        ));
    }
}

fn nothing_in(path: &Path) -> Error {
    fault!(Usage, "holds no package, and no input with an answer")
        .about(path)
        .next_step("judge inputs alone with --data")
}

fn note_passed_over(context: &Context, folders: &[PathBuf]) {
    let Some(first) = folders.first() else { return };
    context.reporter.note(&format!(
        "Passing over {} of samples or stray cases, such as {}. To have one, import it by itself.",
        count(folders.len(), "folder"),
        shown(first)
    ));
}
