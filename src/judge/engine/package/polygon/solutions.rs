//! A package's solutions, and the verdicts that their tags declare.
//!
//! A solution has one tag. An `<extra-tag>` replaces it on one testset or one group.

use super::testsets::{PolygonTest, Testset};
use super::{graders, groups, programs, Descriptor};
use crate::engine::package::Outline;
use crate::engine::problem::{CaseId, CaseScope, Expectation, Protocol, Reference, Submission};
use crate::engine::verdict::Verdict::{self, *};
use crate::support::formats::xml::Element;

/// A tag that Polygon puts on a solution, such as `wrong-answer`.
struct Tag {
    name: &'static str,
    /// The verdicts that it permits besides AC.
    failures: &'static [Verdict],
    /// Whether some case must get one of those.
    must_fail: bool,
}

/// In the order in which `verify` lists the solutions.
const TAGS: [Tag; 10] = [
    Tag::may_get("main", &[]),
    Tag::may_get("accepted", &[]),
    Tag::must_get("rejected", &Verdict::FAILURES),
    Tag::must_get("wrong-answer", &[WrongAnswer, PresentationError, PartlyCorrect]),
    Tag::must_get("presentation-error", &[PresentationError]),
    Tag::must_get("time-limit-exceeded", &[TimeLimit]),
    Tag::may_get("time-limit-exceeded-or-accepted", &[TimeLimit]),
    Tag::must_get("time-limit-exceeded-or-memory-limit-exceeded", &[TimeLimit, MemoryLimit]),
    Tag::must_get("memory-limit-exceeded", &[MemoryLimit]),
    Tag::must_get("failed", &[RuntimeError]),
];

/// A solution with this tag is passed over. As an extra tag, it permits any verdict.
const DO_NOT_RUN: Tag = Tag::may_get("do-not-run", &Verdict::FAILURES);

/// Makes the `main` solution the reference, which gives the answers that the package does not
/// store.
pub fn add_reference(descriptor: &Descriptor, outline: &mut Outline) {
    for element in descriptor.root.all("assets/solutions/solution") {
        if element.attribute("tag") != Some("main") {
            continue;
        }
        let Some(source) = programs::declared_source(descriptor, element) else { continue };
        if source.main.is_file() {
            outline.references.push(Reference::official(source));
        }
    }
}

/// Adds the solutions that `verify` judges, and names those that it cannot.
pub fn add_submissions(descriptor: &Descriptor, testsets: &[Testset], outline: &mut Outline) {
    for element in descriptor.root.all("assets/solutions/solution") {
        match submission(descriptor, element, testsets, outline) {
            Ok(submission) => outline.submissions.push(submission),
            Err(cause) => outline.about.unusable.push(descriptor.warning(element, &cause)),
        }
    }
    let rank =
        |submission: &Submission| TAGS.iter().position(|tag| tag.name == submission.filed_as);
    outline.submissions.sort_by_key(rank);
}

/// The error says why the solution is passed over.
fn submission(
    descriptor: &Descriptor,
    element: &Element,
    testsets: &[Testset],
    outline: &Outline,
) -> Result<Submission, String> {
    let tag = Tag::of(element)?;
    let source = programs::usable_source(descriptor, element)?;
    if graders::is_needed_and_unusable(&source, outline) {
        return Err(format!("is {}, and no grader is supported for Python 2", source.place));
    }
    let label = source.place.clone();
    let required = tag.required(outline);
    let mut submission = Submission::new(label, source, tag.name, &tag.permitted(), &required);

    let parts = parts_with_extra_tags(element, testsets)?;
    if parts.is_empty() {
        submission.stops_when_slow = true;
    } else {
        submission.is_accepted &= parts.iter().all(|part| part.tag.failures.is_empty());
        submission.expectations = expectations(tag, &parts, outline);
    }
    Ok(submission)
}

/// The cases of one group or testset, with the extra tag that a solution has there.
struct TaggedPart {
    name: String,
    tag: &'static Tag,
    cases: Vec<CaseId>,
}

/// Each case is in one part at most: a group's tag wins over its testset's.
fn parts_with_extra_tags(
    solution: &Element,
    testsets: &[Testset],
) -> Result<Vec<TaggedPart>, String> {
    let mut extra_tags = solution.all("extra-tags/extra-tag");
    // The tags for groups come first, and so get their cases first.
    extra_tags.sort_by_key(|extra| extra.attribute("group").is_none());

    let mut parts: Vec<TaggedPart> = Vec::new();
    for extra in extra_tags {
        let is_not_run = extra.attribute("tag") == Some(DO_NOT_RUN.name);
        let tag = if is_not_run { &DO_NOT_RUN } else { Tag::of(extra)? };
        let mut cases = cases_covered_by(extra, testsets);
        for earlier in &parts {
            cases.retain(|id| !earlier.cases.contains(id));
        }
        if !cases.is_empty() {
            let testset = extra.attribute("testset").unwrap_or(testsets[0].name);
            let name = groups::full_name(testset, extra.attribute("group"));
            parts.push(TaggedPart { name, tag, cases });
        }
    }
    Ok(parts)
}

fn cases_covered_by(extra_tag: &Element, testsets: &[Testset]) -> Vec<CaseId> {
    let named_testset = extra_tag.attribute("testset");
    let named_group = extra_tag.attribute("group");
    let is_covered = |test: &&PolygonTest| named_group.is_none() || test.group == named_group;

    let mut cases = Vec::new();
    for testset in testsets {
        if named_testset.is_none() || named_testset == Some(testset.name) {
            cases.extend(testset.tests.iter().filter(is_covered).filter_map(|test| test.case));
        }
    }
    cases
}

/// What a solution must get in each tagged part, and on the cases that are left to its own tag.
fn expectations(own_tag: &Tag, parts: &[TaggedPart], outline: &Outline) -> Vec<Expectation> {
    let mut expectations = Vec::new();
    let mut other_cases: Vec<CaseId> = (0..outline.cases.len()).collect();
    for part in parts {
        other_cases.retain(|id| !part.cases.contains(id));
        let mut required = part.tag.required(outline);
        if !required.is_empty() && is_scored_group(&part.name, outline) {
            // A scored group is not run once a group that it depends on has failed, so none of its
            // cases can be required to fail. The tag is checked only if the group is run.
            expectations.push(Expectation::Group { name: part.name.clone(), permitted: required });
            required = Vec::new();
        }
        expectations.push(Expectation::Cases {
            scope: Some(CaseScope { name: part.name.clone(), cases: part.cases.clone() }),
            permitted: part.tag.permitted(),
            required,
        });
    }
    if !other_cases.is_empty() {
        expectations.push(Expectation::Cases {
            scope: Some(CaseScope {
                name: "the tests with no extra tag".to_string(),
                cases: other_cases,
            }),
            permitted: own_tag.permitted(),
            required: Vec::new(),
        });
        // The failure that the solution's own tag asks for may also come in a tagged part. So this
        // expectation covers all the cases, and permits any verdict.
        expectations.push(Expectation::Cases {
            scope: None,
            permitted: DO_NOT_RUN.permitted(),
            required: own_tag.required(outline),
        });
    }
    expectations
}

fn is_scored_group(name: &str, outline: &Outline) -> bool {
    let Some(top) = &outline.groups else { return false };
    top.tree().iter().any(|group| group.name == name)
}

impl Tag {
    const fn may_get(name: &'static str, failures: &'static [Verdict]) -> Tag {
        Tag { name, failures, must_fail: false }
    }

    const fn must_get(name: &'static str, failures: &'static [Verdict]) -> Tag {
        Tag { name, failures, must_fail: true }
    }

    fn of(element: &Element) -> Result<&'static Tag, String> {
        let name = element.attribute("tag").unwrap_or_default();
        let tag = TAGS.iter().find(|tag| tag.name == name);
        tag.ok_or_else(|| format!("is passed over, for its tag {name}"))
    }

    fn permitted(&self) -> Vec<Verdict> {
        [&[Accepted], self.failures].concat()
    }

    /// The verdicts of which some case must get one. It is empty if the solution may pass.
    fn required(&self, outline: &Outline) -> Vec<Verdict> {
        // Where the checker's points are the score, no case has a full score to fall short of. A
        // solution that Polygon counts as partly correct is then AC with few points.
        let may_only_score_less = outline.flow.protocol == Some(Protocol::TestlibPoints)
            && self.failures.contains(&PartlyCorrect);
        if self.must_fail && !may_only_score_less {
            self.failures.to_vec()
        } else {
            Vec::new()
        }
    }
}
