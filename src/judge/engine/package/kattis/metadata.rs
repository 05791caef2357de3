//! Reads `problem.yaml`: its known keys, the version of the format, the type of the problem, and
//! its constants.

use std::path::Path;

use crate::engine::package::yaml_file::{words_of, Field, Yaml};
use crate::support::error::{Error, Result};

const TOP_KEYS: &[&str] = &[
    "problem_format_version",
    "type",
    "name",
    "uuid",
    "version",
    "author",
    "credits",
    "source",
    "source_url",
    "license",
    "rights_owner",
    "embargo_until",
    "embargo-until",
    "limits",
    "validation",
    "validator_flags",
    "grading",
    "scoring",
    "keywords",
    "languages",
    "libraries",
    "allow_file_writing",
    "constants",
    // These two belong in the settings of a group, but converters write them here too.
    "output_validator_flags",
    "output_validator_args",
    // These come from BAPCtools, and change no verdict.
    "comment",
    "verified",
    "ans_is_output",
];
const LIMIT_KEYS: &[&str] = &[
    "time_limit",
    "time_multiplier",
    "time_multipliers",
    "time_safety_margin",
    "time_resolution",
    "time_for_AC_submissions",
    "memory",
    "output",
    "code",
    "compilation_time",
    "compilation_memory",
    "validation_time",
    "validation_memory",
    "validation_output",
    "validation_passes",
    // These come from BAPCtools, and change no verdict.
    "visualizer_time",
    "generator_time",
];
const MULTIPLIER_KEYS: &[&str] = &["ac_to_time_limit", "time_limit_to_tle"];
const GRADING_KEYS: &[&str] = &[
    "objective",
    "show_test_data_groups",
    // These are older than the legacy version.
    "accept_score",
    "reject_score",
    "range",
    "on_reject",
    "custom_scoring",
];

/// The keys whose values are prose, and change no verdict.
const PROSE_KEYS: [&str; 4] = ["name", "source", "author", "rights_owner"];

/// Reads `problem.yaml`. Converters write lines such as `name: Game Sort: Part 1`, which is not YAML
/// but has only one meaning. So a file that does not parse is tried again with such values quoted.
pub fn read(path: &Path) -> Result<Yaml> {
    let first_error = match Yaml::read(path) {
        Ok(yaml) => return Ok(yaml),
        Err(error) => error,
    };
    let quote_lines = |text: String| text.lines().map(with_prose_quoted).collect();
    Yaml::read_edited(path, quote_lines).map_err(|_| first_error)
}

/// Turns `name: A: B` into `name: 'A: B'`, and ends the line.
fn with_prose_quoted(line: &str) -> String {
    if let Some((key, value)) = line.split_once(": ") {
        let value = value.trim();
        let is_plain = value.starts_with(char::is_alphanumeric);
        if PROSE_KEYS.contains(&key) && is_plain && value.contains(": ") {
            return format!("{key}: '{}'\n", value.replace('\'', "''"));
        }
    }
    format!("{line}\n")
}

pub fn unknown_keys(metadata: Field) -> Result<Vec<Error>> {
    let mut errors = metadata.unknown_keys(TOP_KEYS)?;
    for (section, known) in [
        ("limits", LIMIT_KEYS),
        ("limits/time_multipliers", MULTIPLIER_KEYS),
        ("grading", GRADING_KEYS),
        ("scoring", GRADING_KEYS),
    ] {
        if let Some(field) = metadata.get(section) {
            errors.extend(field.unknown_keys(known)?);
        }
    }
    Ok(errors)
}

/// A key under `grading`, which a draft of the format called `scoring`.
pub fn grading<'a>(metadata: Field<'a>, key: &str) -> Option<Field<'a>> {
    metadata.get(&format!("grading/{key}")).or(metadata.get(&format!("scoring/{key}")))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    Legacy,
    /// 2025-09, and its draft 2023-07.
    Current,
}

impl Version {
    pub fn read(metadata: Field) -> Result<Version> {
        let Some(field) = metadata.get("problem_format_version") else {
            return Ok(Version::Legacy);
        };
        match field.text()?.trim_end_matches("-draft") {
            "legacy" | "legacy-icpc" => Ok(Version::Legacy),
            "2023-07" | "2025-09" => Ok(Version::Current),
            other => Err(field.unsupported(&format!("{other} is not a known version"))),
        }
    }
}

/// What the words of `type` and `validation` say.
#[derive(Default)]
pub struct ProblemType {
    pub is_scored: bool,
    pub is_interactive: bool,
    pub is_multi_pass: bool,
    pub validation: Validation,
    /// Whether the output validator gives each case its score.
    pub validator_gives_scores: bool,
}

/// Which output validator the package asks for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Validation {
    #[default]
    Unstated,
    Default,
    Custom,
}

impl ProblemType {
    pub fn read(metadata: Field) -> Result<ProblemType> {
        let mut found = ProblemType::default();
        for key in ["type", "validation"] {
            let Some(field) = metadata.get(key) else { continue };
            for word in field.words()? {
                match word.as_str() {
                    "pass-fail" => {}
                    "scoring" => found.is_scored = true,
                    "interactive" => found.is_interactive = true,
                    "multi-pass" => found.is_multi_pass = true,
                    "default" => found.validation = Validation::Default,
                    "custom" => found.validation = Validation::Custom,
                    "score" => found.validator_gives_scores = true,
                    _ => return Err(field.unsupported(&format!("{word} cannot be judged here"))),
                }
            }
        }
        if found.is_interactive || found.is_multi_pass {
            found.validation = Validation::Custom;
        }
        found.validator_gives_scores |= grading(metadata, "custom_scoring").is_some();
        Ok(found)
    }
}

/// The arguments that the output validator gets on every case, before those of the case's group.
pub fn output_validator_arguments(metadata: Field) -> Result<Vec<String>> {
    let mut arguments = Vec::new();
    for key in ["validator_flags", "output_validator_flags", "output_validator_args"] {
        arguments.extend(words_of(metadata.get(key))?);
    }
    Ok(arguments)
}

/// Each placeholder with its value. `n: 5` gives `{{n}}` and `{{n.value}}`, and
/// `n: {value: 5, tex: five}` gives `{{n.tex}}` as well.
pub fn constants(metadata: Field) -> Result<Vec<(String, String)>> {
    let Some(section) = metadata.get("constants") else {
        return Ok(Vec::new());
    };
    let mut constants = Vec::new();
    for constant in section.entries()? {
        let name = constant.key;
        if !constant.is_map() {
            add_constant(name, "value", constant.text()?, &mut constants);
            continue;
        }
        for variant in constant.entries()? {
            add_constant(name, variant.key, variant.text()?, &mut constants);
        }
    }
    Ok(constants)
}

fn add_constant(name: &str, variant: &str, value: &str, constants: &mut Vec<(String, String)>) {
    constants.push((placeholder(&format!("{name}.{variant}")), value.to_string()));
    if variant == "value" {
        constants.push((placeholder(name), value.to_string()));
    }
}

fn placeholder(name: &str) -> String {
    ["{{", name, "}}"].concat()
}
