//! Our own format: a folder of cases, programs that are known by their names, and `problem.toml`.

use std::path::{Path, PathBuf};

use super::problem_file::{GroupTable, ProblemFile};
use super::{bare, format, LoadRequest, Outline};
use crate::engine::problem::{
    Aggregation, Case, CaseId, CaseInput, Grader, Group, Member, Part, Reference, Source,
    Submission, Validator,
};
use crate::engine::verdict::Verdict::{self, *};
use crate::support::disk::files;
use crate::support::error::{fault, shown, Result};
use crate::support::formats::glob;
use crate::support::words::{choose, suggest};

/// A submission earns its folder's verdict at least once, and otherwise only AC.
const FOLDERS: [(&str, &[Verdict]); 5] = [
    ("accepted", &[]),
    ("wrong_answer", &[WrongAnswer, PresentationError, PartlyCorrect]),
    ("time_limit_exceeded", &[TimeLimit]),
    ("run_time_error", &[RuntimeError, MemoryLimit, OutputLimit]),
    ("partially_accepted", &Verdict::FAILURES),
];

pub fn load(request: &LoadRequest) -> Result<Outline> {
    let LoadRequest { folder, extensions, .. } = *request;
    let paths = files::list(folder)?;
    let file = ProblemFile::among(&paths)?;
    let is_declared = file.is_some();
    let file = file.unwrap_or_default();
    let mut outline = match &file.settings.package {
        Some(path) => package_at(&folder.join(path), &file, extensions)?,
        None => Outline::new(folder),
    };
    let cases_folder = request.cases_folder.unwrap_or(folder);
    outline.about.cases_folder = Some(cases_folder.to_path_buf());
    add_programs(&mut outline, &paths, extensions);
    add_submissions(&mut outline, &folder.join("submissions"), extensions)?;
    add_graders(&mut outline, folder, &file, extensions)?;

    let declared = file.settings.reference.as_ref().map(|path| folder.join(path));
    let reference = |source| Reference { source, is_declared: false, may_be_solution: false };
    outline.references.splice(
        ..0,
        declared.map(|it| Reference { is_declared: true, ..reference(Source::file(&it)) }),
    );
    outline.references.extend(request.trusted.as_deref().map(|it| reference(Source::file(it))));
    let accepted = outline.submissions.iter().filter(|submission| submission.is_accepted);
    outline.references.extend(accepted.map(|submission| reference(submission.source.clone())));

    if request.wants_cases && (request.beside.is_none() || folder.exists()) {
        if cases_folder == folder {
            let found = bare::find(folder, is_declared, &mut outline.warnings)?;
            outline.add_cases(found);
            add_generated(&mut outline, folder, &file)?;
            add_groups(&mut outline, &file)?;
        } else {
            outline = with_cases_of(cases_folder, outline)?;
        }
    }
    outline.limits.time_factors.extend(file.time_factors);
    outline.apply(&file.settings);
    Ok(outline)
}

/// A problem's rules, with the cases of another folder.
pub fn with_cases_of(folder: &Path, mut outline: Outline) -> Result<Outline> {
    let first = outline.cases.len();
    let found = bare::find(folder, false, &mut outline.warnings)?;
    outline.add_cases(found);
    (outline.listed, outline.groups) = (Some((first..outline.cases.len()).collect()), None);
    (outline.about.missing_cases, outline.about.cases_folder) = (None, Some(folder.to_path_buf()));
    Ok(outline)
}

fn package_at(folder: &Path, file: &ProblemFile, extensions: &[&str]) -> Result<Outline> {
    let folder = &files::without_dots(folder);
    match format::of(folder)? {
        Some(format) => format.load(folder, extensions),
        None => Err(fault!(
            "{}: there is no package at {}; if it has moved, import it again or correct `package`",
            shown(&file.path),
            folder.display()
        )),
    }
}

fn add_programs(outline: &mut Outline, paths: &[PathBuf], extensions: &[&str]) {
    let source = |stem: &str| files::sources_named(paths, stem, extensions).into_iter().next();
    // To pass over a checker in an unknown language would give wrong verdicts without a word.
    let program = |stem: &str| {
        source(stem).or_else(|| paths.iter().find(|path| may_be_program(path, stem)).cloned())
    };
    for (field, found) in [
        (&mut outline.checker, program("checker")),
        (&mut outline.interactor, program("interactor")),
        (&mut outline.generator, source("gen").or_else(|| source("generator"))),
    ] {
        *field = found.as_deref().map(Source::file).or(field.take());
    }
    let validator =
        |path: PathBuf| Validator { source: Source::file(&path), accepts_with: &[0, 42] };
    outline.validators.extend(source("validator").map(validator));
    outline.about.statement =
        files::named(paths, "README.md").cloned().or(outline.about.statement.take());
}

fn may_be_program(path: &Path, stem: &str) -> bool {
    const NOT_PROGRAMS: [&str; 12] =
        ["in", "out", "ans", "md", "txt", "log", "h", "hpp", "o", "class", "bak", "orig"];
    path.file_stem().is_some_and(|found| found.eq_ignore_ascii_case(stem))
        && !NOT_PROGRAMS.contains(&&*files::extension(path))
        && path.is_file()
}

fn add_submissions(outline: &mut Outline, top: &Path, extensions: &[&str]) -> Result<()> {
    let places: Vec<_> = FOLDERS.iter().zip(0..).map(|((name, _), index)| (*name, index)).collect();
    let mut folders = Vec::new();
    for folder in files::list(top)?.into_iter().filter(|path| path.is_dir()) {
        match choose::<usize>(&files::name(&folder), &places) {
            Ok(index) => folders.push((index, folder)),
            Err(mistake) => outline
                .about
                .unusable
                .push(format!("{} is passed over, as the folder's name {mistake}", shown(&folder))),
        }
    }
    folders.sort();
    for (index, folder) in folders {
        let (filed_as, required) = FOLDERS[index];
        let is_source = |path: &PathBuf| {
            extensions.contains(&&*files::extension(path)) && !files::name(path).starts_with('.')
        };
        outline.submissions.extend(files::list(&folder)?.into_iter().filter(is_source).map(
            |path| {
                let label = shown(path.strip_prefix(top).unwrap_or(&path));
                let permitted = [&[Accepted], required].concat();
                Submission::new(label, Source::file(&path), filed_as, &permitted, required)
            },
        ));
    }
    Ok(())
}

/// The first file of each language supplies `main`. Headers and the like go with every language.
fn add_graders(
    outline: &mut Outline,
    folder: &Path,
    file: &ProblemFile,
    extensions: &[&str],
) -> Result<()> {
    let paths: Vec<PathBuf> = file.settings.grader.iter().map(|name| folder.join(name)).collect();
    if let Some(missing) = paths.iter().find(|path| !path.is_file()) {
        return Err(fault!("{}: the grader {} is not there", shown(&file.path), shown(missing)));
    }
    let is_source = |path: &Path| extensions.contains(&&*files::extension(path));
    let graders = paths.iter().filter(|path| is_source(path)).map(|entry| {
        let language = files::extension(entry);
        let parts = paths.iter().filter(|it| !is_source(it) || files::extension(it) == language);
        Grader {
            parts: parts.map(|path| Part::file(path)).collect(),
            language: Some(language),
            entry: Some(files::name(entry)),
            search: vec![entry.with_file_name("")],
            is_required: true,
            ..Grader::default()
        }
    });
    outline.graders.splice(..0, graders);
    Ok(())
}

fn add_generated(outline: &mut Outline, folder: &Path, file: &ProblemFile) -> Result<()> {
    for table in &file.generated {
        let mistake = |message: String| file.mistake(table.line, message);
        let Some((program, arguments)) =
            table.command.split_first().filter(|_| !table.name.is_empty())
        else {
            return Err(mistake("a generated case needs a name and a command".into()));
        };
        if !folder.join(program).is_file() {
            return Err(mistake(format!(
                "there is no generator {program} in the problem's folder"
            )));
        } else if outline.cases.iter().any(|case| case.name == table.name) {
            return Err(mistake(format!("there is already a case {}; rename one", table.name)));
        }
        let input =
            CaseInput::Generated(Source::file(&folder.join(program)).into(), arguments.to_vec());
        outline.cases.push(Case::new(table.name.clone(), input, None));
    }
    Ok(())
}

fn add_groups(outline: &mut Outline, file: &ProblemFile) -> Result<()> {
    if file.groups.is_empty() {
        return Ok(());
    }
    let names: Vec<&String> = file.groups.iter().map(|table| &table.name).collect();
    let mut top = Group { points: Some(0.0), ..Group::default() };
    for (index, table) in file.groups.iter().enumerate() {
        let group = match table.needs.iter().find(|name| !names.contains(name)) {
            Some(name) => Err(format!("there is no group \"{name}\"; {}", suggest(name, &names))),
            None if names[..index].contains(&&table.name) => {
                Err(format!("there is already a group {}; rename one", table.name))
            }
            None => group_of(table, &mut outline.cases),
        };
        let group = group.map_err(|message| file.mistake(table.line, message))?;
        top.points = top.points.zip(group.points).map(|(sum, points)| sum + points);
        top.members.push(Member::Group(group));
    }
    outline.groups = Some(top);
    Ok(())
}

fn group_of(table: &GroupTable, cases: &mut [Case]) -> std::result::Result<Group, String> {
    let points = table.points.filter(|_| !table.name.is_empty() && !table.cases.is_empty());
    let points = points.ok_or("a group needs a name, points and cases")?;
    let is_idle = |pattern: &&String| !cases.iter().any(|case| glob::covers(pattern, &case.name));
    if let Some(pattern) = table.cases.iter().find(is_idle) {
        return Err(format!("no case matches \"{pattern}\"; a case's name has no .in"));
    }
    let is_member = |id: &CaseId| table.cases.iter().any(|it| glob::covers(it, &cases[*id].name));
    let ids: Vec<CaseId> = (0..cases.len()).filter(is_member).collect();
    let worth = if table.each_scores { points / ids.len() as f64 } else { points };
    for &id in &ids {
        cases[id].points = Some(cases[id].points.unwrap_or(0.0).max(worth));
    }
    Ok(Group {
        name: table.name.clone(),
        points: Some(points),
        members: ids.into_iter().map(|id| Member::Case(id, Some(worth))).collect(),
        aggregation: if table.each_scores { Aggregation::Sum } else { Aggregation::Min },
        needs: table.needs.clone(),
        ..Group::default()
    })
}
