//! Polygon's packages, which Codeforces and many contests use.

mod groups;
pub mod stripped;

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::bounds::{incomplete, Bounds};
use super::described::{mistake_in, read_xml};
use super::{Outline, Settings};
use crate::engine::problem::{Case, CaseInput, Protocol, Reference, Source, Submission, Validator};
use crate::engine::verdict::Verdict::{self, *};
use crate::support::disk::files;
use crate::support::error::{Error, Result};
use crate::support::formats::toml::Value;
use crate::support::formats::xml::Element;
use crate::support::formats::{shell, Mistake};

/// A solution's tag, the failures that it permits, and whether it requires one.
const TAGS: [(&str, &[Verdict], bool); 10] = [
    ("main", &[], false),
    ("accepted", &[], false),
    ("rejected", &Verdict::FAILURES, true),
    ("wrong-answer", &[WrongAnswer, PresentationError, PartlyCorrect], true),
    ("presentation-error", &[PresentationError], true),
    ("time-limit-exceeded", &[TimeLimit], true),
    ("time-limit-exceeded-or-accepted", &[TimeLimit], false),
    ("time-limit-exceeded-or-memory-limit-exceeded", &[TimeLimit, MemoryLimit], true),
    ("memory-limit-exceeded", &[MemoryLimit], true),
    ("failed", &[RuntimeError], true),
];

struct Package<'a> {
    folder: &'a Path,
    bounds: Bounds,
    /// `problem.xml`, and what it holds.
    path: &'a Path,
    root: &'a Element,
}

pub fn load(folder: &Path, _extensions: &[&str]) -> Result<Outline> {
    let paths = files::list(folder)?;
    let path = files::named(&paths, "problem.xml").map_or(folder, |it| it);
    let package = Package { folder, bounds: Bounds::of(folder)?, path, root: &read_xml(path)? };
    let judging = package.child(package.root, "judging")?;
    let testset =
        judging.all("testset").into_iter().find(|it| it.attribute("name") == Some("tests"));
    let testset = testset.ok_or_else(|| package.mistake(judging, "has no testset named tests"))?;
    package.refuse_the_unknown(judging)?;

    let mut outline = Outline::new(folder);
    outline.limits.helper_time = Duration::from_secs(30);
    outline.apply(&package.settings(judging, testset)?);
    package.add_programs(&mut outline)?;
    let tests = package.add_cases(testset, &mut outline)?;
    outline.groups = groups::of(&package, testset, &tests, &mut outline.cases)?;
    let is_percent = [testset, judging, package.root].iter().any(|it| has_percent_points(it));
    outline.protocol = Some(if is_percent { Protocol::TestlibPercent } else { Protocol::Testlib });
    package.describe(&mut outline)?;
    Ok(outline)
}

/// Polygon has written this as an attribute, an element and a property.
fn has_percent_points(element: &Element) -> bool {
    const NAME: &str = "treat-points-from-checker-as-percent";
    let is_property = |it: &&Element| it.attribute("name") == Some(NAME);
    let property = element.all("properties/property").into_iter().find(is_property);
    let values = [
        element.attribute(NAME),
        element.first(NAME).map(|it| it.text.trim()),
        property.and_then(|it| it.attribute("value")),
    ];
    values.contains(&Some("true"))
}

impl Package<'_> {
    /// The message goes on from the element's name.
    fn mistake(&self, element: &Element, message: &str) -> Error {
        let message = format!("<{}> {message}", element.name);
        mistake_in(self.path, Mistake { line: element.line, message })
    }

    fn child<'e>(&self, parent: &'e Element, path: &str) -> Result<&'e Element> {
        parent.first(path).ok_or_else(|| self.mistake(parent, &format!("has no <{path}>")))
    }

    fn number(&self, element: &Element, text: &str) -> Result<f64> {
        let number = text.trim().parse().ok().filter(|it: &f64| it.is_finite() && *it >= 0.0);
        number.ok_or_else(|| self.mistake(element, &format!("has \"{text:.40}\" for a number")))
    }

    fn refuse_the_unknown(&self, judging: &Element) -> Result<()> {
        if let Some(count) = judging.attribute("run-count").filter(|it| *it != "1") {
            return Err(self.mistake(judging, &format!("has run-count=\"{count}\", and several runs of a Polygon problem are not supported")));
        }
        let is_grader = |file: &&Element| {
            file.all("assets/asset").iter().any(|it| it.attribute("name") == Some("solution"))
        };
        if let Some(file) = self.root.all("files/resources/file").into_iter().find(is_grader) {
            return Err(self.mistake(file, "is a grader, and Polygon's graders are not supported"));
        }
        let assets = self.root.first("assets").into_iter().flat_map(|it| &it.children);
        const KNOWN: [&str; 6] =
            ["checker", "interactor", "validator", "validators", "solutions", "programs"];
        let mut unknown = assets.filter(|it| !KNOWN.contains(&&*it.name));
        unknown.next().map_or(Ok(()), |it| Err(self.mistake(it, "is not supported")))
    }

    /// The limits and file names are checked as our own keys are.
    fn settings(&self, judging: &Element, testset: &Element) -> Result<Settings> {
        let mut settings = Settings::default();
        let mut set = |element, key, value| {
            settings.set(key, &value).map_err(|mistake| self.mistake(element, &mistake))
        };
        for (name, key, unit) in
            [("time-limit", "time_limit", 1e3), ("memory-limit", "memory_limit", 1_048_576.0)]
        {
            let element = self.child(testset, name)?;
            set(element, key, Value::Number(self.number(element, &element.text)? / unit))?;
        }
        for (name, key) in [("input-file", "input_file"), ("output-file", "output_file")] {
            if let Some(file) =
                judging.attribute(name).filter(|it| !["", "stdin", "stdout"].contains(it))
            {
                set(judging, key, Value::Text(file.to_string()))?;
            }
        }
        Ok(settings)
    }

    /// The program whose `<source>` an element holds. It need not be there.
    fn source(&self, element: &Element) -> Result<Source> {
        let path = self.child(element, "source")?.attribute("path").unwrap_or_default();
        Ok(Source {
            search: vec![self.folder.join("files")],
            ..Source::file(&self.folder.join(path))
        })
    }

    fn needed_source(&self, element: &Element) -> Result<Source> {
        let source = self.source(element)?;
        match source.main.is_file() {
            true => Ok(source),
            false => {
                Err(self.mistake(element, &format!("is {}, which the package lacks", source.place)))
            }
        }
    }

    fn add_programs(&self, outline: &mut Outline) -> Result<()> {
        let checker = self.child(self.root, "assets/checker")?;
        if let Some(kind) = checker.attribute("type").filter(|it| *it != "testlib") {
            return Err(
                self.mistake(checker, &format!("is of the type {kind}, and only testlib is known"))
            );
        }
        outline.checker = Some(self.needed_source(checker)?);
        outline.interactor =
            self.root.first("assets/interactor").map(|it| self.needed_source(it)).transpose()?;
        for element in
            [self.root.all("assets/validators/validator"), self.root.all("assets/validator")]
                .concat()
        {
            match self.needed_source(element) {
                Ok(source) => outline.validators.push(Validator { source, accepts_with: &[0] }),
                Err(error) => outline.about.unusable.push(error.to_string()),
            }
        }
        for element in self.root.all("assets/solutions/solution") {
            let tag = element.attribute("tag").unwrap_or_default();
            let found = TAGS.iter().find(|(known, ..)| *known == tag);
            let found = found.ok_or_else(|| {
                self.mistake(element, &format!("is passed over, for its tag {tag}"))
            });
            match found.and_then(|found| Ok((found, self.needed_source(element)?))) {
                Ok(((_, failures, must_fail), source)) => {
                    let reference = Reference {
                        source: source.clone(),
                        is_declared: true,
                        may_be_solution: true,
                    };
                    outline.references.extend((tag == "main").then_some(reference));
                    let (permitted, label) =
                        ([&[Accepted], *failures].concat(), source.place.clone());
                    let required = if *must_fail { *failures } else { &[] };
                    let submission = Submission::new(label, source, tag, &permitted, required);
                    outline.submissions.push(Submission { stops_when_slow: true, ..submission });
                }
                Err(error) => outline.about.unusable.push(error.to_string()),
            }
        }
        outline.submissions.sort_by_key(|it| TAGS.iter().position(|(tag, ..)| *tag == it.filed_as));
        Ok(())
    }

    /// Gives each case's `<test>`.
    fn add_cases<'e>(
        &self,
        testset: &'e Element,
        outline: &mut Outline,
    ) -> Result<Vec<&'e Element>> {
        let (mut kept, mut lacking) = (Vec::new(), Vec::new());
        for (number, test) in (1..).zip(testset.all("tests/test")) {
            let path = |role: &str| {
                let pattern = self.child(testset, &format!("{role}-path-pattern"))?;
                let name = numbered(pattern.text.trim(), number);
                let name = name.ok_or_else(|| self.mistake(pattern, "must be like tests/%02d"))?;
                Ok::<_, Error>((self.bounds.file(self.folder.join(&name))?, name))
            };
            let ((stored, name), (answer, _)) = (path("input")?, path("answer")?);
            let input =
                stored.map_or_else(|| self.generated(test), |it| Ok(Some(CaseInput::File(it))))?;
            let Some(input) = input.filter(|_| answer.is_some() || !outline.references.is_empty())
            else {
                lacking.push(name);
                continue;
            };
            let mut case = Case::new(name, input, answer);
            case.is_sample = test.attribute("sample") == Some("true");
            let group = test.attribute("group").into_iter().flat_map(|it| ["--group", it]);
            let words = ["--testset", "tests"].into_iter().chain(group).map(String::from);
            case.arguments.validators.push((None, words.collect()));
            outline.cases.push(case);
            kept.push(test);
        }
        outline.about.missing_cases = incomplete(&lacking);
        Ok(kept)
    }

    fn generated(&self, test: &Element) -> Result<Option<CaseInput>> {
        let words = shell::split(test.attribute("cmd").unwrap_or_default());
        let words = words.map_err(|mistake| self.mistake(test, &mistake))?;
        let Some((name, arguments)) = words.split_first() else { return Ok(None) };
        if test.attribute("from-file").is_some() {
            return Err(self.mistake(test, "comes from a generator that writes several files, which is not supported; download the full package"));
        }
        for element in self.root.all("files/executables/executable") {
            if files::stem(&self.source(element)?.main) == *name {
                return Ok(Some(CaseInput::Generated(
                    self.needed_source(element)?.into(),
                    arguments.to_vec(),
                )));
            }
        }
        Err(self.mistake(test, &format!("needs the generator {name}, which the package lacks")))
    }

    /// In English, if there is a choice.
    fn describe(&self, outline: &mut Outline) -> Result<()> {
        let is_foreign = |it: &&Element| it.attribute("language") != Some("english");
        let name = self.root.all("names/name").into_iter().min_by_key(is_foreign);
        outline.about.title = name.and_then(|it| it.attribute("value")).map(String::from);
        let mut statements = self.root.all("statements/statement");
        statements.sort_by_key(is_foreign);
        let mut paths: Vec<PathBuf> = Vec::new();
        for path in statements.iter().filter_map(|it| it.attribute("path")) {
            paths.extend(self.bounds.file(self.folder.join(path))?);
        }
        let of_kind = |kind| paths.iter().find(|path| files::extension(path) == kind).cloned();
        outline.about.statement = of_kind("tex").or(of_kind("pdf"));
        // What the statement shows may differ from the test, and must for an interactive one.
        let beside = of_kind("tex").map(|path| files::list(&path.with_file_name("")));
        for path in beside.transpose()?.unwrap_or_default() {
            let Some(rest) = files::name(&path).strip_prefix("example.").map(String::from) else {
                continue;
            };
            let (number, role) =
                rest.strip_suffix(".a").map_or((&*rest, "input"), |it| (it, "answer"));
            let title = format!("example {number}, {role}");
            outline.about.samples.extend(self.bounds.file(path)?.map(|path| (title, path)));
        }
        Ok(())
    }
}

/// Fills a pattern such as `tests/%02d.a`.
fn numbered(pattern: &str, number: usize) -> Option<String> {
    let (before, rest) = pattern.split_once('%')?;
    let (digits, after) = rest.split_once('d')?;
    let width =
        if digits.is_empty() { 0 } else { digits.strip_prefix('0')?.parse::<u8>().ok()?.into() };
    Some(format!("{before}{number:0width$}{after}"))
}
