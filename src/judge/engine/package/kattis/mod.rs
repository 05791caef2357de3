//! The Kattis problem package format, which the ICPC uses too: its legacy version and 2025-09.
//!
//! Real packages mix the two, so each key is taken for what it means in the version that has it.

mod cases;
mod programs;
mod scoring;
mod statement;
mod submissions;

use std::path::Path;
use std::time::Duration;

use super::bounds::Bounds;
use super::described::{Field, Yaml};
use super::Outline;
use crate::engine::problem::{Protocol, TimeLimit, Validator};
use crate::support::disk::{files, text};
use crate::support::error::{fault, shown, Result};
use crate::support::limits::Size;

const KEYS: &str =
    "problem_format_version type name uuid version author credits source source_url \
    license rights_owner embargo_until embargo-until limits validation validator_flags grading \
    scoring keywords languages libraries allow_file_writing constants";
const LIMITS: &str = "time_limit time_multiplier time_multipliers time_safety_margin \
    time_resolution memory output code compilation_time compilation_memory validation_time \
    validation_memory validation_output validation_passes visualizer_time generator_time \
    time_for_AC_submissions";

/// What every part of the loader needs to know.
struct Package<'a> {
    folder: &'a Path,
    bounds: Bounds,
    /// `problem.yaml`.
    settings: Field<'a>,
    /// Those of the known languages.
    extensions: &'a [&'a str],
    is_legacy: bool,
    /// The words of `type` and of `validation`.
    kind: Vec<String>,
    /// Each `{{name}}`, with its value.
    constants: Vec<(String, String)>,
}

pub fn load(folder: &Path, extensions: &[&str]) -> Result<Outline> {
    let paths = files::list(folder)?;
    let yaml = Yaml::read(files::named(&paths, "problem.yaml").map_or(folder, |it| it), &[])?;
    let package = Package::open(folder, yaml.top(), extensions)?;
    let mut outline = Outline::new(folder);
    package.set_limits(&mut outline)?;
    package.set_validators(&mut outline)?;
    let data = cases::read(&package, &mut outline)?;
    if package.is("scoring") {
        outline.groups = Some(scoring::groups(&package, &data, &mut outline.cases)?);
    }
    outline.graders = package.included_files()?;
    submissions::add(&package, &mut outline)?;
    statement::add(&package, &mut outline)?;
    Ok(outline)
}

impl<'a> Package<'a> {
    fn open(folder: &'a Path, settings: Field<'a>, extensions: &'a [&str]) -> Result<Package<'a>> {
        let is_legacy = match settings.get("problem_format_version") {
            None => true,
            Some(version) => match version.text()?.trim_end_matches("-draft") {
                "legacy" | "legacy-icpc" => true,
                "2023-07" | "2025-09" => false,
                other => return Err(version.mistake(&format!("{other} is not a known version"))),
            },
        };
        settings.allow_only(KEYS)?;
        let mut kind = Vec::new();
        for field in ["type", "validation"].into_iter().filter_map(|key| settings.get(key)) {
            for word in field.words()? {
                const KNOWN: [&str; 7] = [
                    "pass-fail",
                    "scoring",
                    "interactive",
                    "multi-pass",
                    "default",
                    "custom",
                    "score",
                ];
                if !KNOWN.contains(&&*word) {
                    return Err(field.mistake(&format!("{word} cannot be judged here")));
                }
                kind.push(word);
            }
        }
        if folder.join("static_validator").exists() {
            return Err(fault!("{} has a static validator, which is not supported", shown(folder)));
        }
        let (bounds, constants) = (Bounds::of(folder)?, constants(settings)?);
        Ok(Package { folder, bounds, settings, extensions, is_legacy, kind, constants })
    }

    fn is(&self, word: &str) -> bool {
        self.kind.iter().any(|it| it == word)
    }

    fn limit(&self, key: &str, least: f64, most: f64) -> Result<Option<f64>> {
        self.settings.get(&format!("limits/{key}")).map(|it| it.within(least, most)).transpose()
    }

    fn set_limits(&self, outline: &mut Outline) -> Result<()> {
        self.settings.get("limits").map_or(Ok(()), |limits| limits.allow_only(LIMITS))?;
        let seconds = |key| Ok(self.limit(key, 0.001, 3600.0)?.map(Duration::from_secs_f64));
        let size = |key, usual| -> Result<Size> {
            Ok(Size::from_mib(self.limit(key, 1.0, 65_536.0)?.unwrap_or(usual) as u64))
        };
        let multiplier = self
            .limit("time_multiplier", 1.0, 1000.0)?
            .or(self.limit("time_multipliers/ac_to_time_limit", 1.0, 1000.0)?)
            .unwrap_or(if self.is_legacy { 5.0 } else { 2.0 });
        let resolution = seconds("time_resolution")?.unwrap_or(Duration::from_secs(1));
        let stated: Result<_> = seconds("time_limit");
        outline.limits.time = match stated?.or(self.domjudge_time_limit()?) {
            Some(time) => TimeLimit::Stated(time),
            None => TimeLimit::Derived { multiplier, resolution },
        };
        outline.limits.memory = size("memory", 2048.0)?;
        outline.limits.output = Some(size("output", 8.0)?);
        outline.limits.helper_time = seconds("validation_time")?.unwrap_or(Duration::from_secs(60));
        Ok(())
    }

    fn domjudge_time_limit(&self) -> Result<Option<Duration>> {
        for (name, key) in [(".timelimit", ""), ("domjudge-problem.ini", "timelimit")] {
            let Some(path) = self.bounds.file(self.folder.join(name))? else { continue };
            let text = text::read_small(&path, Size(64 << 10))?;
            let mut values = text.lines().filter_map(|line| line.trim().strip_prefix(key));
            let Some(value) = values.find(|value| !value.is_empty()) else { continue };
            let seconds = value.trim_matches([' ', '=', '"', '\'']).parse().ok();
            return match seconds.filter(|it| (0.001..=3600.0).contains(it)) {
                Some(seconds) => Ok(Some(Duration::from_secs_f64(seconds))),
                None => Err(fault!("{}: the time limit is no number of seconds", shown(&path))),
            };
        }
        Ok(None)
    }

    fn set_validators(&self, outline: &mut Outline) -> Result<()> {
        for folder in ["input_validators", "input_format_validators"] {
            let programs = self.programs_in(folder)?.into_iter();
            outline
                .validators
                .extend(programs.map(|source| Validator { source, accepts_with: &[42] }));
        }
        let own_folder = self.program(&self.folder.join("output_validator"), None)?;
        let is_declared = ["custom", "interactive", "multi-pass"].iter().any(|it| self.is(it));
        let is_default = self.is("default") || (self.is_legacy && own_folder.is_none());
        let mut found =
            own_folder.map_or_else(|| self.programs_in("output_validators"), |it| Ok(vec![it]))?;
        let package = shown(self.folder);
        let validator = match (found.pop(), found.is_empty()) {
            (None, _) if is_declared => {
                return Err(fault!("{package} declares an output validator, and has none in output_validator/ or output_validators/"))
            }
            (Some(_), _) if is_default && !is_declared => {
                let unused = "the output validator is unused, as problem.yaml has no `validation: custom`";
                outline.warnings.push(unused.to_string());
                None
            }
            (_, false) => return Err(fault!("{package} has several output validators, and only one can be run")),
            (validator, true) => validator,
        };
        *if self.is("interactive") { &mut outline.interactor } else { &mut outline.checker } =
            validator;
        outline.protocol = Some(Protocol::Kattis);
        let passes = self.limit("validation_passes", 1.0, 100.0)?.unwrap_or(2.0);
        outline.passes = Some(if self.is("multi-pass") { passes as usize } else { 1 });
        Ok(())
    }
}

fn constants(settings: Field) -> Result<Vec<(String, String)>> {
    let mut constants = Vec::new();
    for constant in settings.get("constants").map_or(Ok(Vec::new()), Field::entries)? {
        let name = constant.key;
        for variant in if constant.is_map() { constant.entries()? } else { vec![constant] } {
            let key = if constant.is_map() { variant.key } else { "value" };
            let value = variant.text()?.to_string();
            constants.push((format!("{{{{{name}.{key}}}}}"), value.clone()));
            constants.extend((key == "value").then(|| (format!("{{{{{name}}}}}"), value)));
        }
    }
    Ok(constants)
}
