//! Judges in the way that helps a learner most.
//!
//! Before judging, [`adapt_plan`] puts the small cases first. After a failure, [`review`] chooses
//! one failure to show, and gathers [`Advice`]. After a success, [`remarks`] says what another judge
//! might still object to.
//!
//! The coach must never say what is false. So it names a cause only on strong evidence, and
//! otherwise states facts: what the failing cases are about, and what the wrong outputs share.

mod facts;
mod habits;
mod layout;
mod mistakes;
mod order;
mod resemblance;
mod slowness;
mod smaller;
mod survey;

pub use order::adapt_plan;
pub use resemblance::Resemblance;
pub use slowness::{InputSize, Slowness};

use super::ShippedTime;
use crate::engine::build::{SlowCall, Trap};
use crate::engine::grade::{
    CaseResult, FilesByCase, Judge, KeptCase, Outcome, Plan, Solution, Tester,
};
use crate::engine::verdict::Verdict;
use crate::features::explain::Explainer;
use crate::support::error::Result;
use crate::support::locale::Locale;
use crate::support::process::Worker;

/// An input of at most this many bytes can be worked through by hand.
const SMALL_INPUT: u64 = 160;
/// An accepted attempt is told of faster calls if it takes this many times the shipped solution's time.
const NOTICEABLY_SLOWER: f64 = 1.5;

/// What to tell a learner whose attempt has failed.
pub struct Review {
    /// The one failure to show.
    pub failure: CaseResult,
    /// The files of a smaller failing input, if one was generated. `failure` is then about that
    /// input.
    pub smaller_input: Option<KeptCase>,
    pub advice: Vec<Advice>,
}

/// An attempt, and the failure that it had.
struct Evidence<'a> {
    attempt: &'a Solution,
    /// The attempt's tester, and the files of its cases.
    tester: &'a Tester<'a>,
    files: &'a FilesByCase,
    failure: &'a CaseResult,
}

/// One thing that the coach says. `report/coach.rs` words it.
pub enum Advice {
    Slowness(Slowness),
    /// The sentence of a known mistake that fails in the same way.
    Mistake(String),
    /// What the wrong outputs of this many small cases share.
    Resemblance {
        resemblance: Resemblance,
        cases: usize,
    },
    /// What the problem's author says of the case that is shown.
    Note(String),
    /// The attempt fails this case too, and this is its note.
    OtherNote {
        case: String,
        text: String,
    },
    /// The source has a trap on the line with this number.
    Trap {
        trap: Trap,
        line: usize,
    },
    /// The output has a floating-point number where the answer has an integer.
    FloatForInteger,
    /// Even a tiny input takes more memory than the limit.
    MemoryOnTinyInput,
    /// It fails so many small cases that none of their notes is likelier than another.
    FailsAllSmallCases {
        cases: usize,
    },
    /// The source has a slow call, and a case has this many lines or words for it.
    SlowCall {
        call: SlowCall,
        count: usize,
    },
    /// The output is accepted word by word, but its lines are not those of this case's answer.
    OtherLines {
        case: String,
    },
}

/// Reviews a judged attempt. `None` unless a case has failed by the attempt's own fault.
pub fn review(
    judge: &Judge,
    plan: &Plan,
    attempt: &Solution,
    outcome: &Outcome,
    locale: Locale,
) -> Result<Option<Review>> {
    let Some(failure) = failure_to_show(outcome) else { return Ok(None) };
    let explainer = Explainer::new(judge, attempt);
    // The attempt has just been judged, so its build and the cases' files come from the cache.
    let Ok(tester) = judge.prepare_with_reference(plan, attempt) else { return Ok(None) };
    let Ok(files) = judge.files_with_answers(&tester) else { return Ok(None) };

    let mut review = Review { failure: failure.clone(), smaller_input: None, advice: Vec::new() };
    // The statement explains a sample, so no other input is easier to learn from.
    let is_secret = !failure.is_sample;
    let is_too_slow = failure.verdict == Verdict::TimeLimit;
    if is_secret && is_too_slow {
        review.advice.extend(slowness::measure(outcome, failure, &files).map(Advice::Slowness));
    } else if is_secret && failure.input_size > SMALL_INPUT {
        if let Some(found) = smaller::find_input(judge, plan, attempt, failure.input_size) {
            if let Some(kept) = smaller::keep_files(&found) {
                review.smaller_input = Some(kept);
                review.failure = found.result.clone();
            }
        }
    }

    if is_too_slow && failure.hint.is_none() {
        let case = &plan.problem.cases[failure.id];
        let mut worker = Worker::new(judge.builder.session)?;
        review.failure.hint =
            explainer.explain_stall(&tester, &mut worker, case, &files[&failure.id], failure);
    }

    let evidence = Evidence { attempt, tester: &tester, files: &files, failure };
    match mistakes::recognise(judge, &evidence, locale) {
        Some(mistake) => review.advice.push(Advice::Mistake(mistake)),
        None => review.advice.extend(facts::gather(judge, &evidence, outcome, &review)),
    }
    if is_too_slow {
        review.advice.extend(habits::slow_calls(attempt, &files[&failure.id]));
    }
    judge.builder.session.check_cancelled()?;
    Ok(Some(review))
}

/// What to tell a learner whose attempt is accepted.
pub fn remarks(
    judge: &Judge,
    plan: &Plan,
    attempt: &Solution,
    outcome: &Outcome,
    shipped: Option<&ShippedTime>,
) -> Vec<Advice> {
    let mut remarks = Vec::new();
    let Ok(tester) = judge.prepare_with_reference(plan, attempt) else { return remarks };
    let Ok(files) = judge.files_with_answers(&tester) else { return remarks };
    remarks.extend(layout::check(judge, &tester, &files));
    let slowest = outcome.cases.iter().max_by_key(|case| case.usage.cpu);
    if let (Some(slowest), Some(shipped)) = (slowest, shipped) {
        if slowest.usage.cpu > shipped.cpu.mul_f64(NOTICEABLY_SLOWER) {
            remarks.extend(habits::slow_calls(attempt, &files[&slowest.id]));
        }
    }
    remarks
}

/// Of the failures that are of the same kind as the first, the one that is easiest to learn from.
fn failure_to_show(outcome: &Outcome) -> Option<&CaseResult> {
    let first = outcome.first_failure()?;
    if first.verdict == Verdict::JudgeError || outcome.halt.is_some() {
        return None;
    }
    outcome.notable.iter().find(|notable| notable.is_like(first))
}
