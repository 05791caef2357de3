//! `rustc` reports the files and the variables that it read with `--emit=dep-info`.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::engine::build::languages::{HeaderLookup, Report, ReportRequest, Reporting};

pub struct DepInfo;

impl Reporting for DepInfo {
    fn request(&self, arguments: &[OsString], file: &Path) -> Option<ReportRequest> {
        let path = file.to_str()?;
        let emits_already =
            arguments.iter().any(|word| word.to_string_lossy().starts_with("--emit"));
        // A comma would end the path, since it separates the kinds of output.
        if emits_already || path.contains(',') {
            return None;
        }
        let options = vec![format!("--emit=link,dep-info={path}").into()];
        Some(ReportRequest::WhileCompiling { options, file: file.to_path_buf() })
    }

    /// After the rules for its outputs, the report has a line for each file and each variable.
    ///
    /// ```text
    /// my\ lib/dsu.rs:
    ///
    /// # env-dep:SEED=7
    /// ```
    fn parse(&self, text: &str) -> Report {
        let mut report = Report::default();
        for line in text.lines() {
            if let Some(variable) = line.strip_prefix("# env-dep:") {
                let (name, _value) = variable.split_once('=').unwrap_or((variable, ""));
                report.variables.push(name.to_string());
            } else if let Some(path) = line.strip_suffix(':') {
                report.files.push(path.replace("\\ ", " ").into());
            }
        }
        report
    }

    /// A module is in `dsu.rs` or in `dsu/mod.rs`, and it is an error if both exist.
    fn shadowing_files(
        &self,
        read: &[PathBuf],
        _tested_names: &BTreeSet<String>,
        _lookup: &HeaderLookup,
    ) -> BTreeSet<PathBuf> {
        let mut shadowing = BTreeSet::new();
        for path in read {
            let other = match path.parent() {
                Some(module) if path.ends_with("mod.rs") => module.with_extension("rs"),
                _ => path.with_extension("").join("mod.rs"),
            };
            if other.is_file() {
                shadowing.insert(other);
            }
        }
        shadowing
    }
}
