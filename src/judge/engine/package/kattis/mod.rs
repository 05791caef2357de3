//! The Kattis problem package format, which the ICPC uses too: its legacy version and 2025-09, with
//! what DOMjudge and BAPCtools add to them.
//!
//! Real packages mix the versions, so each key means what it means in the version that has it. Some
//! packages are published without their `problem.yaml`. Their rules are inferred from their files.

mod annotations;
mod arguments;
mod cases;
mod data_folder;
mod domjudge;
mod expectations;
mod git_links;
mod group_settings;
mod inferred;
mod languages;
mod layout;
mod limits;
mod metadata;
mod programs;
mod scoring;
mod statement;
mod submissions;
mod time_limit;
mod validators;

use std::path::{Path, PathBuf};

use super::bounds::Bounds;
use super::yaml_file::{Field, Yaml};
use super::Outline;
use crate::support::disk::files;
use crate::support::error::{fault, Result};
use domjudge::ProblemIni;
pub use layout::has_layout;
use layout::CasesLayout;
use metadata::{ProblemType, Version};

/// The facts about a package that every part of this loader needs.
struct KattisPackage<'a> {
    folder: &'a Path,
    /// The files and folders at the top of the package.
    paths: Vec<PathBuf>,
    bounds: Bounds,
    layout: CasesLayout,
    has_problem_yaml: bool,
    /// The contents of `problem.yaml`, which are empty if there is no such file.
    metadata: Field<'a>,
    version: Version,
    problem_type: ProblemType,
    /// Each placeholder `{{name}}`, with its value.
    constants: Vec<(String, String)>,
    /// The extensions of the known languages.
    extensions: &'a [&'a str],
}

pub fn load(folder: &Path, extensions: &[&str]) -> Result<Outline> {
    let paths = files::list(folder)?;
    let yaml = match files::named(&paths, "problem.yaml") {
        Some(path) => metadata::read(path)?,
        None => Yaml::default(),
    };
    let package = KattisPackage::open(folder, paths, yaml.top(), extensions)?;
    let ini = ProblemIni::read(&package)?;

    let mut outline = Outline::of_package(folder);
    outline.unknown_keys = metadata::unknown_keys(package.metadata)?;
    time_limit::set(&package, &ini, &mut outline)?;
    validators::add(&package, &mut outline)?;
    ini.report_unsupported_keys(&mut outline);
    let data = cases::add(&package, &mut outline)?;
    limits::set(&package, &mut outline)?;
    scoring::add_groups(&package, &data, &mut outline)?;
    outline.graders = package.included_files()?;
    submissions::add(&package, &mut outline)?;
    statement::add(&package, &ini, &mut outline)?;
    if !package.has_problem_yaml {
        inferred::add_assumptions(&package, &mut outline);
    }
    Ok(outline)
}

impl<'a> KattisPackage<'a> {
    fn open(
        folder: &'a Path,
        paths: Vec<PathBuf>,
        metadata: Field<'a>,
        extensions: &'a [&str],
    ) -> Result<KattisPackage<'a>> {
        let version = Version::read(metadata)?;
        let has_problem_yaml = files::named(&paths, "problem.yaml").is_some();
        let layout = CasesLayout::of(folder, has_problem_yaml);
        let problem_type = if has_problem_yaml {
            ProblemType::read(metadata)?
        } else {
            inferred::infer_type(&folder.join(layout.prefix()))?
        };
        if folder.join("static_validator").exists() {
            let error = fault!(Unsupported, "has a static validator, which is not supported");
            return Err(error.about(folder));
        }
        Ok(KattisPackage {
            folder,
            paths,
            bounds: Bounds::of(folder)?,
            layout,
            has_problem_yaml,
            metadata,
            version,
            problem_type,
            constants: metadata::constants(metadata)?,
            extensions,
        })
    }

    /// The file of that name at the top of the package, in any letter case.
    fn top_file(&self, name: &str) -> Result<Option<PathBuf>> {
        match files::named(&self.paths, name) {
            Some(path) => self.bounds.file(path.clone()),
            None => Ok(None),
        }
    }

    /// Reads a YAML file in which the package's constants may be used.
    fn read_yaml_with_constants(&self, path: &Path) -> Result<Yaml> {
        Yaml::read_edited(path, |text| self.replace_constants(text))
    }

    /// Replaces each placeholder `{{name}}` in a text with the value of that constant.
    fn replace_constants(&self, mut text: String) -> String {
        for (placeholder, value) in &self.constants {
            text = text.replace(placeholder, value);
        }
        text
    }

    /// The name that reports give to a case or a folder: `data/secret/1` for `secret/1`.
    fn full_name(&self, name_in_data: &str) -> String {
        format!("{}{name_in_data}", self.layout.prefix())
    }
}
