//! The settings in `testdata.yaml`, `test_group.yaml` and a case's own `.yaml`. A folder or a case
//! inherits the settings of the folders above it, and may override them.

use std::fs;
use std::path::Path;
use std::rc::Rc;

use super::KattisPackage;
use crate::engine::package::yaml_file::{Field, Yaml};
use crate::support::disk::files;
use crate::support::error::{Error, Result};

/// The names of a folder's settings file, in the current version and in the legacy one.
pub const FILE_NAMES: [&str; 2] = ["test_group.yaml", "testdata.yaml"];

const KEYS: &[&str] = &[
    // Scoring, in the legacy version.
    "on_reject",
    "grading",
    "grader_flags",
    "accept_score",
    "reject_score",
    "range",
    // Scoring, in the current version and its draft.
    "max_score",
    "score_aggregation",
    "require_pass",
    "scoring",
    // Arguments.
    "args",
    "input_validator_args",
    "input_validator_flags",
    "output_validator_args",
    "output_validator_flags",
    // The rest change no verdict. Answer validators come from BAPCtools.
    "answer_validator_args",
    "answer_validator_flags",
    "static_validator_args",
    "input_visualizer_args",
    "output_visualizer_args",
    "visualizer_args",
    "full_feedback",
    "hint",
    "description",
];
const DRAFT_SCORING_KEYS: &[&str] = &["score", "aggregation", "require_pass"];

/// The settings files that apply to a folder or a case.
#[derive(Clone, Default)]
pub struct GroupSettings {
    /// From the outermost folder inward.
    files: Vec<Rc<Yaml>>,
}

impl GroupSettings {
    /// The settings that apply before any file under `data/` is read.
    ///
    /// BAPCtools writes the settings files when it generates the cases. Until then, the flags for
    /// the samples are only in `generators.yaml`.
    pub fn initial(package: &KattisPackage) -> Result<GroupSettings> {
        let mut settings = GroupSettings::default();
        let path = package.folder.join("generators/generators.yaml");
        let text = fs::read_to_string(&path).unwrap_or_default();
        // A file with no such flags is not parsed, so that a mistake in it refuses no package.
        let mentions_flags = text.contains("output_validator_");
        if !mentions_flags || has_secret_cases(package) {
            return Ok(settings);
        }
        let generators = package.read_yaml_with_constants(&path)?;
        // The settings for all cases are at the top of that file, and those for the samples below.
        for folder in ["", "data/sample/"] {
            for name in FILE_NAMES {
                if let Some(yaml) = generators.part(&format!("{folder}{name}")) {
                    settings.files.push(Rc::new(yaml));
                }
            }
        }
        Ok(settings)
    }

    /// Adds a file that overrides the earlier ones, and returns its unknown keys.
    pub fn add_file(&mut self, path: &Path, package: &KattisPackage) -> Result<Vec<Error>> {
        let yaml = package.read_yaml_with_constants(path)?;
        let mut unknown_keys = yaml.top().unknown_keys(KEYS)?;
        if let Some(section) = yaml.top().get("scoring") {
            unknown_keys.extend(section.unknown_keys(DRAFT_SCORING_KEYS)?);
        }
        self.files.push(Rc::new(yaml));
        Ok(unknown_keys)
    }

    /// The value in the innermost file that has the key.
    pub fn get(&self, key: &str) -> Option<Field<'_>> {
        self.get_any(&[key])
    }

    /// Like [`GroupSettings::get`], for a setting whose key differs between versions of the format.
    pub fn get_any(&self, keys: &[&str]) -> Option<Field<'_>> {
        self.files.iter().rev().find_map(|yaml| yaml.top().get_any(keys))
    }

    /// The value in the file that was added last.
    pub fn get_innermost(&self, key: &str) -> Option<Field<'_>> {
        self.files.last()?.top().get(key)
    }
}

fn has_secret_cases(package: &KattisPackage) -> bool {
    !files::under(&package.folder.join(package.full_name("secret")), &["in"]).is_empty()
}
