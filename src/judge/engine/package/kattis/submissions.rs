//! Reads the example solutions in `submissions/`. The results that each one must get come from its
//! folder, from `submissions.yaml` and from its own comments.

use std::path::{Path, PathBuf};

use super::annotations::Annotations;
use super::expectations::{self, ExpectationReader, VerdictRule};
use super::layout::has_legal_name;
use super::{languages, metadata, KattisPackage};
use crate::engine::package::lookup::is_c_or_cpp;
use crate::engine::package::yaml_file::{Field, Yaml};
use crate::engine::package::Outline;
use crate::engine::problem::{Expectation, Group, Member, Reference, Source, Submission};
use crate::engine::verdict::Verdict;
use crate::support::disk::files;
use crate::support::error::{shown, Result};
use crate::support::formats::glob;

/// Folders are read in this order, and any others after them.
const FOLDER_ORDER: [&str; 8] = [
    "accepted",
    "partially_accepted",
    "wrong_answer",
    "time_limit_exceeded",
    "run_time_error",
    "runtime_error",
    "rejected",
    "brute_force",
];
/// In these folders DOMjudge and BAPCtools ignore `@EXPECTED_RESULTS@`.
const FIXED_FOLDERS: [&str; 4] =
    ["accepted", "wrong_answer", "time_limit_exceeded", "run_time_error"];

pub fn add(package: &KattisPackage, outline: &mut Outline) -> Result<()> {
    let paths = files::list(&package.folder.join("submissions"))?;
    let yaml = match files::named(&paths, "submissions.yaml") {
        Some(path) => Yaml::read(path)?,
        None => Yaml::default(),
    };
    let rules = yaml.top().entries()?;
    for rule in rules.iter().filter(|rule| rule.is_map()) {
        outline.unknown_keys.extend(expectations::unknown_keys(*rule)?);
    }

    let mut folders: Vec<&PathBuf> = paths.iter().filter(|path| path.is_dir()).collect();
    folders.sort_by_key(|folder| folder_rank(folder));
    for folder in folders {
        for path in files::list(folder)? {
            if let Some(submission) = DeclaredSubmission::read(package, &path, &rules)? {
                submission.add_to(outline)?;
            }
        }
    }
    outline.references = references(package, &outline.submissions);
    Ok(())
}

fn folder_rank(folder: &Path) -> usize {
    FOLDER_ORDER.iter().position(|name| folder.ends_with(name)).unwrap_or(FOLDER_ORDER.len())
}

/// The accepted submissions, which can give the answer to a case that the user adds.
fn references(package: &KattisPackage, submissions: &[Submission]) -> Vec<Reference> {
    let mut references = Vec::new();
    for Submission { source, is_accepted, .. } in submissions {
        if *is_accepted && languages::is_runnable(&source.main, package.extensions) {
            references.push(Reference::undeclared(source.clone()));
        }
    }
    // C and C++ come first, as the likeliest to be fast and to have a compiler here.
    references.sort_by_key(|reference| !is_c_or_cpp(&files::extension(&reference.source.main)));
    references
}

/// One submission, with all that is declared about it.
struct DeclaredSubmission<'a> {
    package: &'a KattisPackage<'a>,
    /// The name of its folder, such as `accepted`.
    filed_as: String,
    /// Its path inside `submissions/`.
    label: String,
    source: Source,
    /// The rules of `submissions.yaml` whose patterns match it.
    rules: Vec<Field<'a>>,
    annotations: Annotations,
}

impl<'a> DeclaredSubmission<'a> {
    /// `None` if the path is not a program.
    fn read(
        package: &'a KattisPackage<'a>,
        path: &Path,
        all_rules: &[Field<'a>],
    ) -> Result<Option<DeclaredSubmission<'a>>> {
        let filed_as = files::name(&path.with_file_name(""));
        let label = format!("{filed_as}/{}", files::name(path));
        let mut rules = all_rules.to_vec();
        rules.retain(|rule| glob::covers(rule.key, &label));

        let Some(mut source) = package.program(path, first_text(&rules, "entrypoint")?)? else {
            return Ok(None);
        };
        let declared_language = first_text(&rules, "language")?;
        if let Some(extension) = declared_language.and_then(languages::extension_of_declared) {
            source.language = Some(extension.to_string());
        }
        // An editor's backup, such as `a.cpp~`, is skipped without a warning.
        if source.language.is_none() && !has_legal_name(path) {
            return Ok(None);
        }
        let annotations = Annotations::read(package, &source);
        Ok(Some(DeclaredSubmission { package, filed_as, label, source, rules, annotations }))
    }

    fn add_to(self, outline: &mut Outline) -> Result<()> {
        let origin = shown(&self.source.origin);
        let default_rule = match self.default_rule() {
            Ok(rule) => rule,
            Err(reason) => {
                outline.about.unusable.push(format!("{origin} is passed over, as {reason}"));
                return Ok(());
            }
        };
        if self.has_fixed_folder() && !self.annotations.results.is_empty() {
            self.note_contradicting_results(&default_rule, outline);
        }
        let submission = self.into_submission(default_rule, outline)?;
        outline.submissions.push(submission);
        Ok(())
    }

    fn has_fixed_folder(&self) -> bool {
        FIXED_FOLDERS.contains(&self.filed_as.as_str())
    }

    /// Whether `@EXPECTED_RESULTS@` says what the submission must get, in place of its folder.
    fn follows_expected_results(&self) -> bool {
        !self.annotations.results.is_empty() && !self.has_fixed_folder()
    }

    /// The verdicts that the cases must get where `submissions.yaml` does not say. The error says
    /// why the submission cannot be checked.
    fn default_rule(&self) -> std::result::Result<VerdictRule, String> {
        if self.follows_expected_results() {
            return match self.annotations.overall_verdicts() {
                Ok(verdicts) if verdicts == [Verdict::Accepted] => Ok(VerdictRule::only_accepted()),
                // DOMjudge stops at the first failure, so any later case may get any verdict.
                Ok(_) => Ok(VerdictRule::anything()),
                Err(result) => Err(format!("its expected result {result} is not checked")),
            };
        }
        if let Some(rule) = VerdictRule::of_folder(&self.filed_as, self.package.version) {
            return Ok(rule);
        }
        if self.rules.is_empty() && self.annotations.score.is_none() {
            return Err("its folder declares no verdict".to_string());
        }
        Ok(VerdictRule::anything())
    }

    /// Adds a note if the folder's verdict is not among the submission's own expected results.
    fn note_contradicting_results(&self, folder_rule: &VerdictRule, outline: &mut Outline) {
        let Ok(own_verdicts) = self.annotations.overall_verdicts() else { return };
        let folder_verdict = folder_rule.required.first().unwrap_or(&Verdict::Accepted);
        if !own_verdicts.contains(folder_verdict) {
            outline.about.unusable.push(format!(
                "the @EXPECTED_RESULTS@ of {} is ignored, as its folder decides",
                shown(&self.source.origin)
            ));
        }
    }

    fn into_submission(self, default_rule: VerdictRule, outline: &Outline) -> Result<Submission> {
        let mut reader = ExpectationReader::new(self.package, outline);
        // A rule under the folder's own name changes the folder's rule. Any other rule adds to it.
        let folder_rule = self.rules.iter().rfind(|rule| rule.key == self.filed_as);
        reader.add_rule(folder_rule.copied(), default_rule)?;
        for rule in self.rules.iter().filter(|rule| rule.key != self.filed_as) {
            reader.add_rule(Some(*rule), VerdictRule::anything())?;
        }
        let ExpectationReader { mut expectations, mut timed_cases, .. } = reader;
        timed_cases.sort_unstable();
        timed_cases.dedup();
        if self.follows_expected_results() {
            if let Ok(permitted) = self.annotations.overall_verdicts() {
                expectations.push(Expectation::Overall { permitted });
            }
        }
        if let Some(top) = &outline.groups {
            expectations.extend(self.score_expectations(top));
        }

        let is_accepted = expectations.iter().any(permits_only_accepted);
        let stops_when_slow =
            outline.groups.is_none() && expectations.iter().all(is_about_the_whole_run);
        Ok(Submission {
            expectations,
            timed_cases,
            is_accepted,
            stops_when_slow,
            ..Submission::new(self.label, self.source, &self.filed_as, &[], &[])
        })
    }

    fn score_expectations(&self, top: &Group) -> Vec<Expectation> {
        let mut expectations = Vec::new();
        if self.filed_as == "partially_accepted" {
            let objective = metadata::grading(self.package.metadata, "objective");
            let is_minimised = objective.is_some_and(|field| field.text() == Ok("min"));
            let best_score = if is_minimised { None } else { top.points };
            expectations.push(Expectation::Partial { best_score });
        }
        if let Some(score) = self.annotations.score {
            expectations.push(Expectation::Score { group: None, least: score, most: score });
        }
        for (name, verdicts) in secret_group_names(top).into_iter().zip(&self.annotations.grades) {
            expectations.push(Expectation::Group { name, permitted: verdicts.clone() });
        }
        expectations
    }
}

/// The value of a key in the first rule that has the key.
fn first_text<'a>(rules: &[Field<'a>], key: &str) -> Result<Option<&'a str>> {
    rules.iter().find_map(|rule| rule.get(key)).map(Field::text).transpose()
}

fn is_about_the_whole_run(expectation: &Expectation) -> bool {
    matches!(expectation, Expectation::Cases { scope: None, .. } | Expectation::Overall { .. })
}

fn permits_only_accepted(expectation: &Expectation) -> bool {
    match expectation {
        Expectation::Cases { scope: None, permitted, .. } => *permitted == [Verdict::Accepted],
        _ => false,
    }
}

/// The names of the groups directly in `secret`, with `group2` before `group10`.
fn secret_group_names(top: &Group) -> Vec<String> {
    let Some(secret) = top.tree().into_iter().find(|group| group.name == "secret") else {
        return Vec::new();
    };
    let mut names = Vec::new();
    for member in &secret.members {
        if let Member::Group(group) = member {
            names.push(group.name.clone());
        }
    }
    names.sort_by(|left, right| files::natural_order(left.as_bytes(), right.as_bytes()));
    names
}
