//! Gathers what is true of a failure whose cause is no known mistake.

use std::collections::HashMap;

use super::resemblance::{self, WrongOutput};
use super::survey::Survey;
use super::{habits, Advice, Evidence, Review, SMALL_INPUT};
use crate::engine::grade::{CaseResult, Judge, Outcome};
use crate::engine::package::{CaseNote, Statement};
use crate::engine::verdict::Verdict;

/// More notes would push the failure off the screen.
const MOST_NOTES: usize = 3;

pub fn gather(
    judge: &Judge,
    evidence: &Evidence,
    outcome: &Outcome,
    review: &Review,
) -> Vec<Advice> {
    let failure = evidence.failure;
    let wrong_output = WrongOutput::of(&review.failure);
    let is_float = wrong_output.is_some_and(|output| output.has_floats_for_integers());
    if is_float && evidence.tester.flow.checker().is_none() {
        return vec![Advice::FloatForInteger];
    }
    let has_hint = review.failure.advice().is_some();
    let mut facts = about_the_code(evidence, has_hint);

    let problem = evidence.tester.plan.problem;
    let notes = Statement::of(problem, &HashMap::new()).unwrap_or_default().case_notes;
    let mut failed_notes = Vec::new();
    if let Some(note) = notes.iter().find(|note| note.is_about(&failure.name)) {
        // A smaller input is shown in the place of the case that the note is about.
        failed_notes.push(match review.smaller_input {
            Some(_) => other_note(failure, note),
            None => Advice::Note(note.text.clone()),
        });
    }
    if !has_hint && failure.verdict == Verdict::WrongAnswer && !notes.is_empty() {
        let survey = Survey::of_small_cases(judge, evidence, outcome);
        if let Some(resemblance) = resemblance::among(&survey.wrong_outputs) {
            facts.push(Advice::Resemblance { resemblance, cases: survey.wrong_outputs.len() });
        }
        if survey.fails_all() {
            facts.push(Advice::FailsAllSmallCases { cases: survey.failures.len() });
            return facts;
        }
        for note in notes.iter().filter(|note| !note.is_about(&failure.name)) {
            let failed = survey.failures.iter().find(|case| note.is_about(&case.name));
            failed_notes.extend(failed.map(|case| other_note(case, note)));
        }
    }
    facts.extend(failed_notes.into_iter().take(MOST_NOTES));
    facts
}

fn about_the_code(evidence: &Evidence, has_hint: bool) -> Vec<Advice> {
    let CaseResult { verdict, input_size, .. } = *evidence.failure;
    // A hint on a slow attempt says where its time goes, and not why.
    if has_hint && verdict != Verdict::TimeLimit {
        return Vec::new();
    }
    let mut facts = habits::traps(evidence.attempt, verdict);
    if verdict == Verdict::MemoryLimit && input_size <= SMALL_INPUT {
        facts.push(Advice::MemoryOnTinyInput);
    }
    facts
}

fn other_note(case: &CaseResult, note: &CaseNote) -> Advice {
    Advice::OtherNote { case: case.name.clone(), text: note.text.clone() }
}
