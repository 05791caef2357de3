//! The tree under `data/`, with the settings that each folder hands down.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::Package;
use crate::engine::package::bounds::incomplete;
use crate::engine::package::described::{Field, Yaml};
use crate::engine::package::Outline;
use crate::engine::problem::{Arguments, Case, CaseId, CaseInput, Comparison, Mode, Tolerance};
use crate::support::disk::files;
use crate::support::error::{fault, shown, Result};
use crate::support::formats::DEEPEST;

const KEYS: &str = "on_reject grading grader_flags accept_score reject_score range scoring \
    max_score score_aggregation require_pass args input_validator_flags input_validator_args \
    output_validator_flags output_validator_args input_visualizer_args output_visualizer_args \
    full_feedback hint description";

pub struct Folder {
    /// Its path inside `data/`.
    pub name: String,
    pub settings: Inherited,
    /// Whether the last of those files is its own.
    pub has_settings: bool,
    pub members: Vec<Item>,
}

pub enum Item {
    Case(CaseId),
    Folder(Folder),
}

/// The settings files from `data/` down. The nearest one that has a key decides.
#[derive(Clone, Default)]
pub struct Inherited(Vec<Rc<Yaml>>);

impl Inherited {
    pub fn get(&self, key: &str) -> Option<Field<'_>> {
        self.either([key, key])
    }

    /// A setting that has another name in each version.
    fn either(&self, [a, b]: [&str; 2]) -> Option<Field<'_>> {
        self.0.iter().rev().find_map(|yaml| yaml.top().get(a).or(yaml.top().get(b)))
    }
}

impl Folder {
    /// A setting that is not inherited.
    pub fn own(&self, key: &str) -> Option<Field<'_>> {
        self.settings.0.last().filter(|_| self.has_settings)?.top().get(key)
    }
}

pub fn read(package: &Package, outline: &mut Outline) -> Result<Folder> {
    let compares = outline.checker.is_none() && outline.interactor.is_none();
    let (cases, first_with, incomplete_cases) = Default::default();
    let mut walk = Walk { package, compares, cases, first_with, incomplete_cases };
    let top = walk.enter(&package.folder.join("data"), String::new(), ungenerated(package)?)?;
    outline.comparison = walk.cases.last().and_then(|it| it.comparison).unwrap_or(DEFAULT);
    outline.about.missing_cases = incomplete(&walk.incomplete_cases);
    if outline.about.missing_cases.is_none() && walk.cases.iter().all(|case| case.is_sample) {
        let lack = "data/secret has no cases".to_string();
        if package.folder.join("generators/generators.yaml").exists() {
            let remedy =
                "generators/generators.yaml makes them, through `bt generate` of BAPCtools";
            outline.about.missing_cases = Some(format!("{lack}; {remedy}"));
        } else if package.is("scoring") {
            outline.about.missing_cases = Some(lack);
        } else {
            outline.warnings.push(lack);
        }
    }
    outline.cases = walk.cases;
    Ok(top)
}

/// Until `bt generate` has run, the settings for the samples are only in `generators.yaml`.
fn ungenerated(package: &Package) -> Result<Inherited> {
    let path = package.folder.join("generators/generators.yaml");
    let has_flags = fs::read_to_string(&path).is_ok_and(|text| text.contains("output_validator_"));
    if !has_flags || !files::under(&package.folder.join("data/secret"), &["in"]).is_empty() {
        return Ok(Inherited::default());
    }
    let yaml = Yaml::read(&path, &package.constants)?;
    let names = ["test_group.yaml", "testdata.yaml"];
    let places = ["", "data/sample/"].map(|folder| names.map(|name| format!("{folder}{name}")));
    Ok(Inherited(places.concat().iter().filter_map(|it| yaml.part(it)).map(Rc::new).collect()))
}

struct Walk<'a> {
    package: &'a Package<'a>,
    /// Whether the default validator is used.
    compares: bool,
    cases: Vec<Case>,
    first_with: HashMap<Identity, CaseId>,
    incomplete_cases: Vec<String>,
}

/// The real paths of a case's files, and the arguments that bear on its verdict.
type Identity = (PathBuf, Option<PathBuf>, [Vec<String>; 2]);

impl Walk<'_> {
    fn enter(&mut self, folder: &Path, name: String, mut settings: Inherited) -> Result<Folder> {
        self.package.bounds.resolve(folder)?;
        if name.matches('/').count() > DEEPEST / 4 {
            return Err(fault!("{} is nested too deep; is a link a loop?", shown(folder)));
        }
        let mut paths = files::list(folder)?;
        paths.retain(|path| !files::name(path).starts_with('.'));
        paths.sort_by_cached_key(|path| match path.is_dir() {
            true => files::name(path),
            false => files::stem(path),
        });
        let own = files::named(&paths, "test_group.yaml").or(files::named(&paths, "testdata.yaml"));
        self.hand_down(own, &mut settings)?;
        let mut members = Vec::new();
        for path in &paths {
            let below =
                |last: String| if name.is_empty() { last } else { format!("{name}/{last}") };
            match (name.as_str(), files::name(path).as_str(), files::extension(path).as_str()) {
                ("", other, _) if other != "sample" && other != "secret" => {}
                (.., "files") => {}
                (_, last, _) if path.is_dir() => {
                    let inner = self.enter(path, below(last.to_string()), settings.clone())?;
                    members.extend((!inner.members.is_empty()).then_some(Item::Folder(inner)));
                }
                (.., "in") => {
                    members.extend(self.case(path, below(files::stem(path)), &settings)?)
                }
                (.., "ans") if sibling(path, "in").is_none() => {
                    self.incomplete_cases.push(format!("data/{}", below(files::stem(path))))
                }
                _ => {}
            }
        }
        Ok(Folder { name, settings, has_settings: own.is_some(), members })
    }

    fn hand_down(&self, file: Option<&PathBuf>, settings: &mut Inherited) -> Result<()> {
        let Some(path) = file else { return Ok(()) };
        let yaml = Yaml::read(&followed(path), &self.package.constants)?;
        yaml.top().allow_only(KEYS).map(|()| settings.0.push(Rc::new(yaml)))
    }

    fn case(&mut self, path: &Path, name: String, settings: &Inherited) -> Result<Option<Item>> {
        let (bounds, name) = (&self.package.bounds, format!("data/{name}"));
        let resolve = |path: &Path| -> Result<Option<(PathBuf, PathBuf)>> {
            let path = followed(path);
            Ok(bounds.resolve(&path)?.filter(|real| real.is_file()).map(|real| (path, real)))
        };
        let answer = sibling(path, "ans").map_or(Ok(None), |path| resolve(&path))?;
        let is_whole = answer.is_some() || self.package.is("interactive");
        let Some((input, real_input)) = resolve(path)?.filter(|_| is_whole) else {
            self.incomplete_cases.push(name);
            return Ok(None);
        };
        let ((answer, real_answer), mut settings) = (answer.unzip(), settings.clone());
        self.hand_down(sibling(path, "yaml").as_ref(), &mut settings)?;
        let arguments = self.arguments(&settings)?;
        let comparison = self.compares.then(|| comparison(&arguments.checker)).transpose();
        let comparison = comparison.map_err(|mistake| fault!("{}: {mistake}", shown(path)))?;
        let own_files = sibling(path, "files");
        for file in own_files.iter().flat_map(|folder| files::all_under(folder)) {
            bounds.resolve(&file)?;
        }
        let key =
            (real_input, real_answer, [&arguments.solution, &arguments.checker].map(Vec::clone));
        let id = self.cases.len();
        let first = own_files.is_none().then(|| *self.first_with.entry(key).or_insert(id));
        self.cases.push(Case {
            is_sample: name.starts_with("data/sample/"),
            same_as: first.filter(|&first| first != id),
            arguments,
            comparison,
            files: own_files,
            ..Case::new(name, CaseInput::File(input), answer)
        });
        Ok(Some(Item::Case(id)))
    }

    fn arguments(&self, settings: &Inherited) -> Result<Arguments> {
        let words = |field: Option<Field>| field.map_or(Ok(Vec::new()), Field::words);
        let solution = words(settings.get("args"))?;
        let of_group = settings.either(["output_validator_args", "output_validator_flags"]);
        let of_group = of_group.and_then(|it| if it.is_map() { it.get("flags") } else { Some(it) });
        let checker = [words(self.package.settings.get("validator_flags"))?, words(of_group)?];
        let mut validators = Vec::new();
        match settings.either(["input_validator_args", "input_validator_flags"]) {
            Some(field) if field.is_map() => match field.get("name") {
                Some(name) => {
                    validators.push((Some(name.text()?.into()), words(field.get("flags"))?))
                }
                None => {
                    for entry in field.entries()? {
                        validators.push((Some(entry.key.to_string()), entry.words()?));
                    }
                }
            },
            field => validators.push((None, words(field)?)),
        }
        validators.push((None, Vec::new()));
        validators.iter_mut().for_each(|(_, words)| words.extend_from_slice(&solution));
        Ok(Arguments {
            solution,
            checker: checker.concat(),
            interactor: checker.concat(),
            validators,
        })
    }
}

/// The case's file with that extension, even if it is a link to nothing.
fn sibling(path: &Path, extension: &str) -> Option<PathBuf> {
    let spellings = [extension.to_string(), extension.to_uppercase()];
    spellings.map(|it| path.with_extension(it)).into_iter().find(|it| it.symlink_metadata().is_ok())
}

/// On Windows, git writes a symbolic link as a file that holds the path.
fn followed(path: &Path) -> PathBuf {
    let target = |path: &PathBuf| {
        path.metadata().ok().filter(|it| it.is_file() && it.len() < 256)?;
        let text = fs::read_to_string(path).ok().filter(|it| !it.contains('\n'))?;
        let target = files::without_dots(&path.with_file_name("").join(&text));
        let is_link =
            target.extension() == path.extension() && (text.starts_with("../") || target.is_file());
        is_link.then_some(target)
    };
    std::iter::successors(Some(path.to_path_buf()), target).take(8).last().unwrap_or_default()
}

const DEFAULT: Comparison =
    Comparison { ignore_case: true, layout_is_wrong: true, ..Comparison::by(Mode::Tokens) };

/// What the default validator does when it is given these flags.
fn comparison(flags: &[String]) -> std::result::Result<Comparison, String> {
    let (mut comparison, mut flags) = (DEFAULT, flags.iter());
    while let Some(flag) = flags.next() {
        match flag.as_str() {
            "case_sensitive" => comparison.ignore_case = false,
            "space_change_sensitive" => comparison.mode = Mode::Exact,
            "float_tolerance" | "float_absolute_tolerance" | "float_relative_tolerance" => {
                let value =
                    flags.next().and_then(|it| it.parse().ok()).filter(|it: &f64| *it >= 0.0);
                let value = value.ok_or(format!("the validator's flag {flag} needs a number"))?;
                let Tolerance { absolute, relative } =
                    comparison.tolerance.get_or_insert_with(Default::default);
                *absolute = if flag.contains("relative") { *absolute } else { value };
                *relative = if flag.contains("absolute") { *relative } else { value };
            }
            _ => return Err(format!("the default validator has no flag {flag}")),
        }
    }
    Ok(comparison)
}
