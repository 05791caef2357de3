//! Works out which verdicts and scores a submission must get, from the name of its folder and from
//! the rules in `submissions.yaml`.

use super::metadata::Version;
use super::KattisPackage;
use crate::engine::package::yaml_file::Field;
use crate::engine::package::Outline;
use crate::engine::problem::{CaseId, CaseScope, Expectation};
use crate::engine::verdict::Verdict;
use crate::support::error::{Error, Result};
use crate::support::formats::glob;

/// The format's four verdicts.
const ALL_CODES: &[&str] = &["AC", "WA", "TLE", "RTE"];

/// The keys of a rule in `submissions.yaml`. Any other key is a pattern for cases, and holds a rule
/// for those cases.
const RULE_KEYS: &[&str] = &[
    "language",
    "entrypoint",
    "authors",
    "model_solution",
    "permitted",
    "required",
    "score",
    "message",
    "use_for_time_limit",
];

/// Every case must get a permitted verdict. If any verdicts are required, some case must get one.
#[derive(Clone)]
pub struct VerdictRule {
    pub permitted: Vec<Verdict>,
    pub required: Vec<Verdict>,
}

impl VerdictRule {
    pub fn anything() -> VerdictRule {
        VerdictRule::of_codes(ALL_CODES, &[])
    }

    pub fn only_accepted() -> VerdictRule {
        VerdictRule::of_codes(&["AC"], &[])
    }

    /// The rule that a folder in `submissions/` has by its name, if the format knows that name.
    pub fn of_folder(name: &str, version: Version) -> Option<VerdictRule> {
        let is_legacy = version == Version::Legacy;
        let rule = VerdictRule::of_codes;
        Some(match name {
            "accepted" => VerdictRule::only_accepted(),
            "partially_accepted" => VerdictRule::anything(),
            "wrong_answer" => rule(&["AC", "WA"], &["WA"]),
            "time_limit_exceeded" if is_legacy => rule(&["AC", "WA", "TLE"], &["TLE"]),
            "time_limit_exceeded" => rule(&["AC", "TLE"], &["TLE"]),
            "run_time_error" | "runtime_error" if is_legacy => rule(ALL_CODES, &["RTE"]),
            "run_time_error" | "runtime_error" => rule(&["AC", "RTE"], &["RTE"]),
            "rejected" => rule(ALL_CODES, &["WA", "TLE", "RTE"]),
            "brute_force" => rule(&["AC", "TLE", "RTE"], &["TLE", "RTE"]),
            _ => return None,
        })
    }

    fn of_codes(permitted: &[&str], required: &[&str]) -> VerdictRule {
        VerdictRule {
            permitted: verdicts_of_codes(permitted),
            required: verdicts_of_codes(required),
        }
    }
}

fn verdicts_of_codes(codes: &[&str]) -> Vec<Verdict> {
    let mut verdicts = Vec::new();
    for code in codes {
        verdicts.extend(verdicts_of_code(code).unwrap_or_default());
    }
    verdicts
}

/// Our verdicts for one of the format's four codes. Judges report too much output as WA, TLE or
/// RTE, depending on the judge, so OLE counts as each of the three.
pub fn verdicts_of_code(code: &str) -> Option<Vec<Verdict>> {
    use Verdict::*;
    match code {
        "AC" => Some(vec![Accepted]),
        "WA" => Some(vec![WrongAnswer, PresentationError, PartlyCorrect, OutputLimit]),
        "TLE" => Some(vec![TimeLimit, OutputLimit]),
        "RTE" => Some(vec![RuntimeError, MemoryLimit, OutputLimit]),
        _ => None,
    }
}

/// One error for each unknown key in a rule of `submissions.yaml`.
pub fn unknown_keys(rule: Field) -> Result<Vec<Error>> {
    let mut known = RULE_KEYS.to_vec();
    let mut errors = Vec::new();
    for scoped_rule in scoped_rules(rule)? {
        known.push(scoped_rule.key);
        errors.extend(scoped_rule.unknown_keys(RULE_KEYS)?);
    }
    errors.extend(rule.unknown_keys(&known)?);
    Ok(errors)
}

/// The rules inside a rule. The key of each is a pattern for the cases that it applies to.
fn scoped_rules(rule: Field) -> Result<Vec<Field>> {
    let mut entries = rule.entries()?;
    entries.retain(|entry| entry.is_map() && !RULE_KEYS.contains(&entry.key));
    Ok(entries)
}

/// Collects what the rules that match one submission expect of it.
pub struct ExpectationReader<'a> {
    package: &'a KattisPackage<'a>,
    outline: &'a Outline,
    pub expectations: Vec<Expectation>,
    /// The cases on which the submission's time sets a derived time limit. A case may be repeated.
    pub timed_cases: Vec<CaseId>,
}

impl<'a> ExpectationReader<'a> {
    pub fn new(package: &'a KattisPackage<'a>, outline: &'a Outline) -> ExpectationReader<'a> {
        ExpectationReader { package, outline, expectations: Vec::new(), timed_cases: Vec::new() }
    }

    /// Adds a rule of `submissions.yaml`. `default` gives the verdicts where the rule names none, or
    /// where there is no rule.
    pub fn add_rule(&mut self, rule: Option<Field>, default: VerdictRule) -> Result<()> {
        self.add_for_scope(rule, None, default)?;
        let Some(rule) = rule else {
            return Ok(());
        };
        for scoped_rule in scoped_rules(rule)? {
            self.add_for_scope(Some(scoped_rule), Some(scoped_rule.key), VerdictRule::anything())?;
        }
        Ok(())
    }

    /// `scope` is a pattern for cases, such as `secret/*-easy`. `None` is all the cases.
    fn add_for_scope(
        &mut self,
        rule: Option<Field>,
        scope: Option<&str>,
        mut verdicts: VerdictRule,
    ) -> Result<()> {
        let setting = |key: &str| rule.and_then(|rule| rule.get(key));
        let ids = self.cases_in(scope);
        if let Some(field) = setting("permitted") {
            verdicts.permitted = read_verdicts(field)?;
        }
        if let Some(field) = setting("required") {
            verdicts.required = read_verdicts(field)?;
        }

        let time_limit_use = setting("use_for_time_limit").map(Field::text).transpose()?;
        // The submission's time is an upper bound for the limit, so it must time out.
        if time_limit_use == Some("upper") {
            verdicts.required = vec![Verdict::TimeLimit];
        }
        if self.sets_time_limit(time_limit_use, &verdicts) {
            self.timed_cases.extend(&ids);
        }

        if let Some(field) = setting("score") {
            self.add_scores(field, scope)?;
        }
        if let Some(field) = setting("message") {
            let text = field.text()?.to_string();
            self.expectations.push(Expectation::Message { cases: ids.clone(), text });
        }
        if !ids.is_empty() {
            self.expectations.push(Expectation::Cases {
                scope: scope.map(|pattern| CaseScope { name: pattern.to_string(), cases: ids }),
                permitted: verdicts.permitted,
                required: verdicts.required,
            });
        }
        Ok(())
    }

    /// A score is about the total, or about each group that the scope names.
    fn add_scores(&mut self, field: Field, scope: Option<&str>) -> Result<()> {
        let (least, most) = read_score(field)?;
        let Some(pattern) = scope else {
            self.expectations.push(Expectation::Score { group: None, least, most });
            return Ok(());
        };
        let Some(top) = &self.outline.groups else { return Ok(()) };
        for group in top.tree().into_iter().skip(1) {
            if names_group(pattern, &group.name) {
                let group = Some(group.name.clone());
                self.expectations.push(Expectation::Score { group, least, most });
            }
        }
        Ok(())
    }

    fn cases_in(&self, scope: Option<&str>) -> Vec<CaseId> {
        let mut ids: Vec<CaseId> = (0..self.outline.cases.len()).collect();
        if let Some(scope) = scope {
            let pattern = self.package.full_name(scope);
            ids.retain(|&id| glob::covers(&pattern, &self.outline.cases[id].name));
        }
        ids
    }

    /// Whether a derived time limit must leave room for the submission. `time_limit_use` is the value
    /// of `use_for_time_limit`.
    fn sets_time_limit(&self, time_limit_use: Option<&str>, verdicts: &VerdictRule) -> bool {
        match time_limit_use {
            Some("lower") => true,
            Some("upper") => false,
            Some(word) if word.eq_ignore_ascii_case("false") => false,
            _ => match self.package.version {
                Version::Legacy => verdicts.permitted == [Verdict::Accepted],
                Version::Current => !verdicts.permitted.contains(&Verdict::TimeLimit),
            },
        }
    }
}

fn read_verdicts(field: Field) -> Result<Vec<Verdict>> {
    let mut verdicts = Vec::new();
    for code in field.words()?.iter().flat_map(|item| item.split_whitespace()) {
        match verdicts_of_code(code) {
            Some(meant) => verdicts.extend(meant),
            None => return Err(field.invalid("must be a list of AC, WA, TLE and RTE")),
        }
    }
    Ok(verdicts)
}

/// Whether a pattern matches the group itself. `secret` covers `secret/g1`, but does not name it.
fn names_group(pattern: &str, group: &str) -> bool {
    let covers_parent =
        group.rsplit_once('/').is_some_and(|(parent, _)| glob::covers(pattern, parent));
    glob::covers(pattern, group) && !covers_parent
}

/// Reads `score: 80` or `score: [70, 90]`, as the least score and the greatest.
fn read_score(field: Field) -> Result<(f64, f64)> {
    let bounds: Vec<_> = field.words()?.iter().map(|word| word.parse::<f64>()).collect();
    match bounds[..] {
        [Ok(score)] => Ok((score, score)),
        [Ok(least), Ok(most)] => Ok((least, most)),
        _ => Err(field.invalid("must be a number, or a list of two")),
    }
}
