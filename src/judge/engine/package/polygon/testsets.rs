//! A package's testsets. Every package has the one named `tests`, and some have more, such as
//! `pretests`. Each is judged, unless it only repeats tests of another.

use std::path::{Path, PathBuf};

use super::{generators, CheckerAbilities, Descriptor};
use crate::engine::package::Outline;
use crate::engine::problem::{Case, CaseId, CaseInput};
use crate::support::disk::text;
use crate::support::error::Result;
use crate::support::formats::xml::Element;

pub const MAIN_TESTSET: &str = "tests";
/// A bound on `<test-count>`, so that a typing mistake there does not fill the memory.
const MOST_TESTS: usize = 100_000;

pub struct Testset<'a> {
    pub name: &'a str,
    pub element: &'a Element,
    pub tests: Vec<PolygonTest<'a>>,
}

pub struct PolygonTest<'a> {
    pub group: Option<&'a str>,
    pub points: f64,
    /// The case that was made from this test. `None` if the package lacks its files.
    pub case: Option<CaseId>,
    /// The input's path inside the package.
    name: String,
    /// Its `<test>`. Old packages give only a `<test-count>`.
    element: Option<&'a Element>,
    stored_input: Option<PathBuf>,
    stored_answer: Option<PathBuf>,
}

/// The testsets to judge, with `tests` first. Each one that is left out is named in a warning.
pub fn to_judge<'a>(
    descriptor: &Descriptor,
    judging: &'a Element,
    checker: &CheckerAbilities,
    warnings: &mut Vec<String>,
) -> Result<Vec<Testset<'a>>> {
    let mut others = judging.all("testset");
    let is_main = |element: &&Element| element.attribute("name") == Some(MAIN_TESTSET);
    let Some(position) = others.iter().position(is_main) else {
        return Err(descriptor.invalid(judging, "has no testset named tests"));
    };
    let main = others.remove(position);

    let mut judged = vec![Testset::read(descriptor, main)?];
    for element in others {
        let testset = Testset::read(descriptor, element)?;
        if testset.tests.is_empty() {
            continue;
        }
        let name = testset.name;
        let limits = compare_limits(descriptor, element, main)?;
        let may_judge_differently = checker.reads_testset || limits == RelativeLimits::Stricter;
        if !may_judge_differently && testset.adds_nothing_to(&judged) {
            warnings.push(format!("the testset {name} only repeats other tests, so it is not run"));
        } else if limits == RelativeLimits::Same {
            judged.push(testset);
        } else {
            let cause = format!("{name} has other limits than tests, which is not supported");
            return Err(descriptor.unsupported(element, &cause));
        }
    }
    Ok(judged)
}

/// How the time and memory limits of a testset compare with those of the main testset.
#[derive(PartialEq)]
enum RelativeLimits {
    Same,
    /// At least one limit is lower.
    Stricter,
    /// At least one limit is higher, and none is lower.
    Looser,
}

fn compare_limits(
    descriptor: &Descriptor,
    testset: &Element,
    main: &Element,
) -> Result<RelativeLimits> {
    let mut relation = RelativeLimits::Same;
    for limit in ["time-limit", "memory-limit"] {
        let Some(own) = testset.first(limit) else { continue };
        let own = descriptor.number_in(own)?;
        let usual = descriptor.number_in(descriptor.child(main, limit)?)?;
        if own < usual {
            return Ok(RelativeLimits::Stricter);
        }
        if own > usual {
            relation = RelativeLimits::Looser;
        }
    }
    Ok(relation)
}

/// Adds a case for each test whose input and answer are stored or can be made.
pub fn add_cases(
    descriptor: &Descriptor,
    testsets: &mut [Testset],
    checker: &CheckerAbilities,
    outline: &mut Outline,
) -> Result<()> {
    let mut incomplete_names = Vec::new();
    for testset in testsets {
        for test in &mut testset.tests {
            let has_answer = test.stored_answer.is_some() || !outline.references.is_empty();
            let input = match test.input(descriptor)? {
                Some(input) if has_answer => input,
                _ => {
                    incomplete_names.push(test.name.clone());
                    continue;
                }
            };
            let mut case = Case::new(test.name.clone(), input, test.stored_answer.clone());
            case.is_sample =
                testset.name == MAIN_TESTSET && test.attribute("sample") == Some("true");

            // An interactor gets no options, since every version of testlib refuses them there.
            let options = testlib_options(testset.name, test.group);
            if checker.takes_options {
                case.arguments.checker = options.clone();
            }
            case.arguments.validators.push((None, options));

            test.case = Some(outline.cases.len());
            outline.cases.push(case);
        }
    }
    outline.set_incomplete_cases(&incomplete_names);
    Ok(())
}

fn testlib_options(testset: &str, group: Option<&str>) -> Vec<String> {
    let mut options = vec!["--testset".to_string(), testset.to_string()];
    if let Some(group) = group {
        options.extend(["--group".to_string(), group.to_string()]);
    }
    options
}

impl<'a> Testset<'a> {
    fn read(descriptor: &Descriptor, element: &'a Element) -> Result<Testset<'a>> {
        let name = element.attribute("name").unwrap_or_default();
        if name.is_empty() {
            return Err(descriptor.invalid(element, "has no name"));
        }
        let listed = element.all("tests/test");
        let count = declared_count(descriptor, element)?.max(listed.len());
        let mut tests = Vec::new();
        for index in 0..count {
            let test = listed.get(index).copied();
            tests.push(PolygonTest::read(descriptor, element, test, index + 1)?);
        }
        Ok(Testset { name, element, tests })
    }

    /// Pretests give a score only while a round lasts, so they are not part of the final one.
    pub fn counts_for_score(&self) -> bool {
        self.name != "pretests"
    }

    /// Whether it gives no points of its own, and each of its tests repeats an earlier one.
    fn adds_nothing_to(&self, earlier: &[Testset]) -> bool {
        if self.counts_for_score() && self.tests.iter().any(|test| test.points > 0.0) {
            return false;
        }
        let originals: Vec<&PolygonTest> =
            earlier.iter().flat_map(|testset| &testset.tests).collect();
        self.tests.iter().all(|test| test.repeats_one_of(&originals))
    }
}

fn declared_count(descriptor: &Descriptor, testset: &Element) -> Result<usize> {
    let Some(element) = testset.first("test-count") else { return Ok(0) };
    let count = descriptor.number_in(element)? as usize;
    if count > MOST_TESTS {
        return Err(descriptor.unsupported(element, &format!("is more than {MOST_TESTS}")));
    }
    Ok(count)
}

impl<'a> PolygonTest<'a> {
    /// Tests are numbered from 1.
    fn read(
        descriptor: &Descriptor,
        testset: &Element,
        element: Option<&'a Element>,
        number: usize,
    ) -> Result<PolygonTest<'a>> {
        let path_by = |pattern: &str| {
            let pattern = descriptor.child(testset, pattern)?;
            fill_pattern(pattern.text.trim(), number)
                .ok_or_else(|| descriptor.invalid(pattern, "must be like tests/%02d"))
        };
        let name = path_by("input-path-pattern")?;
        let mut test = PolygonTest {
            group: None,
            points: 0.0,
            case: None,
            element,
            stored_input: descriptor.file(&name)?,
            stored_answer: descriptor.file(path_by("answer-path-pattern")?)?,
            name,
        };
        if let Some(element) = element {
            test.group = element.attribute("group");
            test.points = descriptor.points(element)?;
        }
        Ok(test)
    }

    fn attribute(&self, name: &str) -> Option<&'a str> {
        self.element?.attribute(name)
    }

    /// The stored file, or else the command that makes it. `None` if the package has neither.
    fn input(&self, descriptor: &Descriptor) -> Result<Option<CaseInput>> {
        if let Some(path) = &self.stored_input {
            return Ok(Some(CaseInput::File(path.clone())));
        }
        let Some(element) = self.element else { return Ok(None) };
        generators::input(descriptor, element)
    }

    fn repeats_one_of(&self, originals: &[&PolygonTest]) -> bool {
        // The original is nearly always a file of the same size, and trying those first saves
        // opening the others.
        let size = self.input_size();
        let mut originals = originals.to_vec();
        originals.sort_by_cached_key(|original| original.input_size() != size);
        originals.into_iter().any(|original| self.repeats(original))
    }

    fn input_size(&self) -> Option<u64> {
        Some(self.stored_input.as_ref()?.metadata().ok()?.len())
    }

    fn repeats(&self, original: &PolygonTest) -> bool {
        let has_same_input = match (&self.stored_input, &original.stored_input) {
            (Some(own), Some(other)) => has_same_text(own, other),
            _ => self.has_same_command(original),
        };
        if !has_same_input {
            return false;
        }
        match (&self.stored_answer, &original.stored_answer) {
            (Some(own), Some(other)) => has_same_text(own, other),
            _ => true,
        }
    }

    fn has_same_command(&self, other: &PolygonTest) -> bool {
        self.attribute("cmd").is_some()
            && self.attribute("cmd") == other.attribute("cmd")
            && self.attribute("from-file") == other.attribute("from-file")
    }
}

/// A file that cannot be read counts as different. The error is reported when its case is judged.
fn has_same_text(a: &Path, b: &Path) -> bool {
    text::are_same(a, b).unwrap_or(false)
}

/// Fills a pattern as `printf` does: `tests/%02d.a` and 7 give `tests/07.a`.
fn fill_pattern(pattern: &str, number: usize) -> Option<String> {
    let (before, rest) = pattern.split_once('%')?;
    let (digits, after) = rest.split_once('d')?;
    let mut width = 0;
    if !digits.is_empty() {
        width = usize::from(digits.strip_prefix('0')?.parse::<u8>().ok()?);
    }
    Some(format!("{before}{number:0width$}{after}"))
}
