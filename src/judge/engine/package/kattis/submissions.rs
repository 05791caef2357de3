//! The example submissions, with what their folder, `submissions.yaml` and their comments declare.

use std::fs;

use super::Package;
use crate::engine::package::described::{Field, Yaml};
use crate::engine::package::Outline;
use crate::engine::problem::{CaseId, Expectation, Group, Member, Reference, Source, Submission};
use crate::engine::verdict::Verdict::{self, *};
use crate::support::disk::files;
use crate::support::error::{shown, Result};
use crate::support::formats::glob;

const ANY: &str = "AC WA TLE RTE";
/// A folder, what it permits, what the legacy version permits there, and what it requires.
const FOLDERS: [(&str, &str, &str, &str); 8] = [
    ("accepted", "AC", "AC", ""),
    ("partially_accepted", ANY, ANY, ""),
    ("wrong_answer", "AC WA", "AC WA", "WA"),
    ("time_limit_exceeded", "AC TLE", "AC WA TLE", "TLE"),
    ("run_time_error", "AC RTE", ANY, "RTE"),
    ("runtime_error", "AC RTE", ANY, "RTE"),
    ("rejected", ANY, ANY, "WA TLE RTE"),
    ("brute_force", "AC TLE RTE", "AC TLE RTE", "TLE RTE"),
];
/// Any other key of a rule names the cases that a rule of its own applies to.
const KEYS: [&str; 9] = [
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

pub fn add(package: &Package, outline: &mut Outline) -> Result<()> {
    let paths = files::list(&package.folder.join("submissions"))?;
    let yaml = files::named(&paths, "submissions.yaml").map(|path| Yaml::read(path, &[]));
    let yaml = yaml.transpose()?.unwrap_or_default();
    let rules = yaml.top().entries()?;
    let mut folders: Vec<_> = paths.iter().filter(|path| path.is_dir()).collect();
    let place = |name: &str| FOLDERS.iter().position(|(known, ..)| *known == name);
    folders.sort_by_key(|folder| place(&files::name(folder)).unwrap_or(usize::MAX));
    for folder in folders {
        let filed_as = files::name(folder);
        for path in files::list(folder)? {
            let label = format!("{filed_as}/{}", files::name(&path));
            let rules =
                Vec::from_iter(rules.iter().copied().filter(|it| glob::covers(it.key, &label)));
            let entry = rules.iter().find_map(|rule| rule.get("entrypoint")).map(Field::text);
            let Some(source) = package.program(&path, entry.transpose()?)? else { continue };
            if place(&filed_as).is_none() && rules.is_empty() {
                outline.about.unusable.push(format!(
                    "{} is passed over, as its folder declares no verdict",
                    shown(&path)
                ));
                continue;
            }
            let submission = Submission {
                expectations: Vec::new(),
                ..Submission::new(label, source, &filed_as, &[], &[])
            };
            let submission = Declared { package, outline, submission }.by(&rules)?;
            outline.submissions.push(submission);
        }
    }
    let accepted = outline.submissions.iter().filter(|it| it.is_accepted).map(|it| &it.source);
    let mut sources: Vec<&Source> = accepted.filter(|it| package.is_source(&it.main)).collect();
    // The likeliest to be fast, and to have a compiler here.
    sources.sort_by_key(|source| !files::extension(&source.main).starts_with('c'));
    let reference =
        |it: &Source| Reference { source: it.clone(), is_declared: false, may_be_solution: false };
    outline.references = sources.into_iter().map(reference).collect();
    Ok(())
}

struct Declared<'a> {
    package: &'a Package<'a>,
    outline: &'a Outline,
    submission: Submission,
}

impl Declared<'_> {
    fn by(mut self, rules: &[Field]) -> Result<Submission> {
        let filed_as = self.submission.filed_as.clone();
        let usual = FOLDERS.iter().find(|(name, ..)| *name == filed_as);
        let (_, current, legacy, required) = usual.unwrap_or(&("", ANY, ANY, ""));
        let permitted = if self.package.is_legacy { legacy } else { current };
        // A rule under the folder's own name replaces the folder's, and any other adds to it.
        let (replacing, adding): (Vec<Field>, _) = rules.iter().partition(|it| it.key == filed_as);
        self.apply(replacing.last().copied(), None, [permitted, required])?;
        for rule in adding {
            self.apply(Some(rule), None, [ANY, ""])?;
        }
        if let Some(top) = &self.outline.groups {
            self.expect_scores(top);
        }
        let Submission { expectations, timed_cases, .. } = &mut self.submission;
        timed_cases.sort_unstable();
        timed_cases.dedup();
        let on_all = expectations.iter().map(|expectation| match expectation {
            Expectation::Cases { scope: None, permitted, .. } => Some(permitted),
            _ => None,
        });
        Ok(Submission {
            is_accepted: on_all.clone().flatten().any(|it| it[..] == [Accepted]),
            stops_when_slow: on_all.clone().all(|it| it.is_some()) && self.outline.groups.is_none(),
            ..self.submission.clone()
        })
    }

    /// `scope` is a pattern for cases, and `usual` is what is permitted and required if the rule
    /// does not say.
    fn apply(&mut self, rule: Option<Field>, scope: Option<&str>, usual: [&str; 2]) -> Result<()> {
        let setting = |key| rule?.get(key);
        let read = |key, usual: &str| match setting(key) {
            Some(field) => verdicts(&field.words()?.join(" "))
                .ok_or_else(|| field.mistake("must be a list of AC, WA, TLE and RTE")),
            None => Ok(verdicts(usual).unwrap_or_default()),
        };
        let (permitted, mut required) = (read("permitted", usual[0])?, read("required", usual[1])?);
        let cases = &self.outline.cases;
        let is_covered = |id: &CaseId| {
            scope.map_or(true, |it| glob::covers(&format!("data/{it}"), &cases[*id].name))
        };
        let ids: Vec<CaseId> = (0..cases.len()).filter(is_covered).collect();

        let is_timed = match setting("use_for_time_limit").map(Field::text).transpose()? {
            Some("lower") => true,
            Some("upper") => {
                required = vec![TimeLimit];
                false
            }
            Some(word) if word.eq_ignore_ascii_case("false") => false,
            _ if self.package.is_legacy => permitted == [Accepted],
            _ => !permitted.contains(&TimeLimit),
        };
        let Submission { expectations, timed_cases, .. } = &mut self.submission;
        timed_cases.extend(ids.iter().filter(|_| is_timed));
        if let Some(field) = setting("score") {
            let bounds: Option<Vec<f64>> =
                field.words()?.iter().map(|it| it.parse().ok()).collect();
            let Some([least, .., most] | [least @ most]) = bounds.as_deref() else {
                return Err(field.mistake("must be a number, or a list of two"));
            };
            expectations.push(Expectation::Score(scope.map(String::from), *least, *most));
        }
        if let Some(field) = setting("message") {
            expectations.push(Expectation::Message(ids.clone(), field.text()?.to_string()));
        }
        if !ids.is_empty() {
            let scope = scope.map(|name| (name.to_string(), ids));
            expectations.push(Expectation::Cases { scope, permitted, required });
        }
        for inner in rule.map_or(Ok(Vec::new()), Field::entries)? {
            if !KEYS.contains(&inner.key) {
                inner.allow_only(&KEYS.join(" "))?;
                self.apply(Some(inner), Some(inner.key), [ANY, ""])?;
            }
        }
        Ok(())
    }

    /// A comment `@EXPECTED_GRADES@ AC WA` has a verdict for each group in `secret`.
    fn expect_scores(&mut self, top: &Group) {
        let Submission { expectations, filed_as, source, .. } = &mut self.submission;
        if filed_as == "partially_accepted" {
            let objective = self.package.settings.get("grading/objective").map(Field::text);
            expectations
                .push(Expectation::Partial(top.points.filter(|_| objective != Some(Ok("min")))));
        }
        let text =
            String::from_utf8_lossy(&fs::read(&source.main).unwrap_or_default()).into_owned();
        let line = text.split_once("@EXPECTED_GRADES@").and_then(|(_, rest)| rest.lines().next());
        let secret = top.tree().into_iter().find(|group| group.name == "secret");
        let mut names: Vec<&String> = (secret.iter().flat_map(|group| &group.members))
            .filter_map(|member| match member {
                Member::Group(group) => Some(&group.name),
                Member::Case(..) => None,
            })
            .collect();
        names.sort_by(|a, b| files::natural_order(a.as_bytes(), b.as_bytes()));
        let grades = line.unwrap_or_default().split_whitespace().map_while(verdicts);
        expectations.extend(
            names.into_iter().zip(grades).map(|(name, it)| Expectation::Group(name.clone(), it)),
        );
    }
}

/// The format has four verdicts, and each stands for several of ours. Judges end a flood of
/// output in different ways, so OLE fits any failure.
fn verdicts(codes: &str) -> Option<Vec<Verdict>> {
    let meant = |code| match code {
        "AC" => Some(&[Accepted][..]),
        "WA" => Some(&[WrongAnswer, PresentationError, PartlyCorrect, OutputLimit][..]),
        "TLE" => Some(&[TimeLimit, OutputLimit][..]),
        "RTE" => Some(&[RuntimeError, MemoryLimit, OutputLimit][..]),
        _ => None,
    };
    Some(codes.split_whitespace().map(meant).collect::<Option<Vec<_>>>()?.concat())
}
