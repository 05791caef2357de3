//! Reads the cases under `data/`. Each case is added to the outline, and the folders are returned
//! as a tree, from which `scoring` makes the groups.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::arguments::{self, DEFAULT_COMPARISON};
use super::data_folder::{DataFolder, DataMember};
use super::group_settings::{GroupSettings, FILE_NAMES};
use super::layout::{has_legal_name, list_visible, CasesLayout};
use super::{git_links, KattisPackage};
use crate::engine::package::{bare, Outline};
use crate::engine::problem::{Case, CaseId, CaseInput};
use crate::support::disk::{compressed, files};
use crate::support::error::{fault, shown, Result};

/// How deep folders may nest under `data/`. It ends the walk when links form a loop.
const DEEPEST_FOLDER: usize = 8;

/// Adds the package's cases to the outline, and returns their tree.
pub fn add(package: &KattisPackage, outline: &mut Outline) -> Result<DataFolder> {
    outline.flow.comparison = DEFAULT_COMPARISON;
    if package.layout == CasesLayout::Loose {
        // The folder itself is a package, so packages must not be refused.
        let packages = bare::InnerPackages::ReadAsPlainFolders;
        outline.cases = bare::scan(package.folder, packages, &mut outline.warnings)?.cases;
        return Ok(DataFolder::default());
    }
    let mut reader =
        CaseReader { package, outline, first_cases: HashMap::new(), incomplete_names: Vec::new() };
    let data_path = package.folder.join(package.layout.prefix());
    let data = reader.read_folder(&data_path, String::new(), GroupSettings::initial(package)?)?;
    reader.outline.set_incomplete_cases(&reader.incomplete_names);

    // The cases that the user adds are compared as the package's last case is.
    if let Some(comparison) = outline.cases.last().and_then(|case| case.comparison) {
        outline.flow.comparison = comparison;
    }
    if outline.about.missing_cases.is_none() && outline.cases.iter().all(|case| case.is_sample) {
        report_no_secret_cases(package, outline);
    }
    Ok(data)
}

fn report_no_secret_cases(package: &KattisPackage, outline: &mut Outline) {
    let no_cases = format!("{} has no cases", package.full_name("secret"));
    if package.folder.join("generators/generators.yaml").exists() {
        let remedy = "generators/generators.yaml makes them, through `bt generate` of BAPCtools";
        outline.about.missing_cases = Some(format!("{no_cases}; {remedy}"));
    } else if package.problem_type.is_scored {
        outline.about.missing_cases = Some(no_cases);
    } else {
        outline.warnings.push(no_cases);
    }
}

struct CaseReader<'a> {
    package: &'a KattisPackage<'a>,
    outline: &'a mut Outline,
    /// The first case that had each identity. Groups share a case through links to its files.
    first_cases: HashMap<CaseIdentity, CaseId>,
    /// The names of the cases that lack their input or their answer.
    incomplete_names: Vec<String>,
}

/// Two cases with the same identity get the same verdict, so only the first is run.
#[derive(PartialEq, Eq, Hash)]
struct CaseIdentity {
    real_input: PathBuf,
    real_answer: Option<PathBuf>,
    solution_arguments: Vec<String>,
    checker_arguments: Vec<String>,
}

/// The input or the answer of a case.
struct ResolvedFile {
    path: PathBuf,
    /// The path with every link resolved.
    real_path: PathBuf,
}

impl CaseReader<'_> {
    fn read_folder(
        &mut self,
        path: &Path,
        name: String,
        mut settings: GroupSettings,
    ) -> Result<DataFolder> {
        self.package.bounds.resolve(path)?;
        if name.matches('/').count() > DEEPEST_FOLDER {
            let error = fault!(Unsupported, "is nested too deep");
            return Err(error.about(path).next_step("is a link a loop?"));
        }
        let mut paths = list_visible(path)?;
        paths.retain(|path| !compressed::has_plain_twin(path));
        // The format orders cases and groups together, by their plain names: `10` is before `9`.
        paths.sort_by_cached_key(|path| member_name(path));
        let settings_file = FILE_NAMES.iter().find_map(|name| files::named(&paths, name));
        if let Some(file) = settings_file {
            self.add_settings(file, &mut settings)?;
        }
        let has_settings_file = settings_file.is_some();
        let mut folder = DataFolder { name, settings, has_settings_file, members: Vec::new() };
        for path in &paths {
            let member = self.read_member(path, &folder)?;
            folder.members.extend(member);
        }
        Ok(folder)
    }

    /// Reads one entry of a folder. `None` if the entry is neither the input of a complete case nor
    /// a folder of cases.
    fn read_member(&mut self, path: &Path, parent: &DataFolder) -> Result<Option<DataMember>> {
        let name = if parent.name.is_empty() {
            // The other folders in `data/`, such as `invalid_input`, are tests of the validators.
            if !path.ends_with("sample") && !path.ends_with("secret") {
                return Ok(None);
            }
            member_name(path)
        } else {
            format!("{}/{}", parent.name, member_name(path))
        };
        let extension = files::extension(&compressed::plain_path(path));
        // A folder `1.files` belongs to the case `1`, and is not a group.
        if path.is_dir() && extension != "files" {
            let folder = self.read_folder(path, name, parent.settings.clone())?;
            if folder.members.is_empty() && !folder.is_empty_group() {
                return Ok(None);
            }
            return Ok(Some(DataMember::Folder(folder)));
        }
        if extension == "in" {
            let id = self.read_case(path, &name, parent.settings.clone())?;
            return Ok(id.map(DataMember::Case));
        }
        if extension == "ans" && case_file(path, "in").is_none() {
            self.note_incomplete(path, &name);
        }
        Ok(None)
    }

    fn add_settings(&mut self, file: &Path, settings: &mut GroupSettings) -> Result<()> {
        let unknown_keys = settings.add_file(&git_links::follow(file), self.package)?;
        self.outline.unknown_keys.extend(unknown_keys);
        Ok(())
    }

    /// Notes an input with no answer, or an answer with no input. If the format does not allow the
    /// name, as in `1 copy.in`, the file is a stray one and no case is missing.
    fn note_incomplete(&mut self, path: &Path, name: &str) {
        if has_legal_name(path) {
            self.incomplete_names.push(self.package.full_name(name));
        } else {
            let warning = format!("{} is passed over, as no case may have that name", shown(path));
            self.outline.warnings.push(warning);
        }
    }

    /// `None` if the case lacks a file.
    fn read_case(
        &mut self,
        path: &Path,
        name: &str,
        mut settings: GroupSettings,
    ) -> Result<Option<CaseId>> {
        let answer = self.answer_of(path)?;
        let may_lack_answer = self.package.problem_type.is_interactive && has_legal_name(path);
        let input = match self.resolve_file(path)? {
            Some(input) if answer.is_some() || may_lack_answer => input,
            _ => {
                self.note_incomplete(path, name);
                return Ok(None);
            }
        };
        if let Some(file) = sibling(path, "yaml") {
            self.add_settings(&file, &mut settings)?;
        }

        let answer_path = answer.as_ref().map(|answer| answer.path.clone());
        let mut case =
            Case::new(self.package.full_name(name), CaseInput::File(input.path), answer_path);
        case.is_sample = name.starts_with("sample/");
        case.arguments = arguments::of_case(self.package, &settings)?;
        case.files = self.files_folder_of(path)?;
        if !self.outline.flow.is_judged_by_program() {
            let comparison = arguments::comparison(&case.arguments.checker);
            case.comparison = Some(comparison.map_err(|error| error.in_file(path))?);
        }

        let id = self.outline.cases.len();
        // A case with its own files is never taken for a repeat, since those files may differ.
        if case.files.is_none() {
            let identity = CaseIdentity {
                real_input: input.real_path,
                real_answer: answer.map(|answer| answer.real_path),
                solution_arguments: case.arguments.solution.clone(),
                checker_arguments: case.arguments.checker.clone(),
            };
            case.same_as = self.first_cases.get(&identity).copied();
            self.first_cases.entry(identity).or_insert(id);
        }
        self.outline.cases.push(case);
        Ok(Some(id))
    }

    fn answer_of(&self, input: &Path) -> Result<Option<ResolvedFile>> {
        let mut path = case_file(input, "ans");
        // A package that has no `problem.yaml` may also name its answers `.out`.
        if path.is_none() && !self.package.has_problem_yaml {
            path = case_file(input, "out");
        }
        match path {
            Some(path) => self.resolve_file(&path),
            None => Ok(None),
        }
    }

    /// `None` if the path leads to no file.
    fn resolve_file(&self, path: &Path) -> Result<Option<ResolvedFile>> {
        let path = git_links::follow(path);
        match self.package.bounds.resolve(&path)? {
            Some(real_path) if real_path.is_file() => Ok(Some(ResolvedFile { path, real_path })),
            _ => Ok(None),
        }
    }

    /// The case's folder `NAME.files`. Every file in it must lie inside the package.
    fn files_folder_of(&self, input: &Path) -> Result<Option<PathBuf>> {
        let Some(folder) = sibling(input, "files") else {
            return Ok(None);
        };
        for file in files::all_under(&folder) {
            self.package.bounds.resolve(&file)?;
        }
        Ok(Some(folder))
    }
}

/// The name of a folder, or the stem of a file.
fn member_name(path: &Path) -> String {
    if path.is_dir() {
        files::name(path)
    } else {
        files::stem(&compressed::plain_path(path))
    }
}

/// Like [`sibling`], for an input or an answer, which may be compressed.
fn case_file(path: &Path, extension: &str) -> Option<PathBuf> {
    sibling(path, extension).or_else(|| sibling(path, &format!("{extension}.gz")))
}

/// The file with the same stem and another extension, even if it is a link to nothing.
fn sibling(path: &Path, extension: &str) -> Option<PathBuf> {
    let path = compressed::plain_path(path);
    let spellings = [path.with_extension(extension), path.with_extension(extension.to_uppercase())];
    spellings.into_iter().find(|path| path.symlink_metadata().is_ok())
}
