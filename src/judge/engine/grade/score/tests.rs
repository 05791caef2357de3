//! Checks that the scoreboard never leaves out a case that the score depends on.

use super::*;
use crate::engine::problem::{Case, CaseInput};
use crate::support::seeded::{rounds, Random};

fn result(id: CaseId, passes: bool) -> CaseResult {
    let case = Case::new(id.to_string(), CaseInput::File("1.in".into()), None);
    let verdict = if passes { Verdict::Accepted } else { Verdict::WrongAnswer };
    CaseResult { id, ..CaseResult::new(&case, verdict, String::new()) }
}

fn total_score(top: &Group, results: &[CaseResult]) -> Option<f64> {
    let ask_scorer: &mut AskScorer = &mut |_, _, _| panic!("no group has a program");
    let score = total(top, PartialCredit::StopsGroup, results, ask_scorer).unwrap();
    score.map(|score| score.total.score)
}

/// Runs the cases in order, as the judge does, and gives the results of those not left out.
fn run(top: &Group, passes: &[bool]) -> Vec<CaseResult> {
    let mut scoreboard = Scoreboard::new(top, PartialCredit::StopsGroup);
    let mut results = Vec::new();
    for (id, &passes) in passes.iter().enumerate() {
        if !scoreboard.leaves_out(id) {
            if !passes {
                scoreboard.record_failure(id, Verdict::WrongAnswer);
            }
            results.push(result(id, passes));
        }
    }
    results
}

/// A random tree. `cases` counts the cases made so far, and `finished` names the groups so far.
fn random_group(
    random: &mut Random,
    depth: usize,
    cases: &mut usize,
    finished: &mut Vec<String>,
) -> Group {
    let mut group = Group {
        stops_early: random.below(2) == 0,
        waits_for_needs: random.below(2) == 0,
        is_ignored: random.below(6) == 0,
        pass_rule: random.pick(&[PassRule::All, PassRule::All, PassRule::Any, PassRule::None]),
        aggregation: if random.below(2) == 0 { Aggregation::Sum } else { Aggregation::Min },
        ..Group::default()
    };
    if !finished.is_empty() && random.below(3) == 0 {
        group.needs.push(finished[random.below(finished.len())].clone());
    }
    for _ in 0..=random.below(3) {
        if depth > 0 {
            group.members.push(Member::Group(random_group(random, depth - 1, cases, finished)));
        } else {
            group.members.push(Member::Case(*cases, Some(1.0)));
            *cases += 1;
        }
    }
    group.name = format!("g{}", finished.len());
    finished.push(group.name.clone());
    group
}

#[test]
fn no_case_that_the_score_depends_on_is_left_out() {
    let mut random = Random(16);
    for _ in 0..rounds(3000) {
        let mut cases = 0;
        let top = random_group(&mut random, 2, &mut cases, &mut Vec::new());
        let passes: Vec<bool> = (0..cases).map(|_| random.below(4) > 0).collect();
        assert!(total_score(&top, &run(&top, &passes)).is_some(), "{top:?} {passes:?}");
    }
}

/// Each group is worth 1, and needs the one before it.
fn chain(length: usize, waits_for_needs: bool) -> Group {
    let mut top = Group::default();
    for id in 0..length {
        top.members.push(Member::Group(Group {
            name: id.to_string(),
            members: vec![Member::Case(id, Some(1.0))],
            needs: id.checked_sub(1).iter().map(usize::to_string).collect(),
            waits_for_needs,
            ..Group::default()
        }));
    }
    top
}

#[test]
fn a_failure_travels_down_a_long_chain_of_needs() {
    const LENGTH: usize = 50_000;
    let passes: Vec<bool> = (0..LENGTH).map(|id| id < 7 || id % 2 == 0).collect();
    for (waits_for_needs, cases_run) in [(true, 8), (false, LENGTH)] {
        let top = chain(LENGTH, waits_for_needs);
        let results = run(&top, &passes);
        assert_eq!(results.len(), cases_run);
        assert_eq!(total_score(&top, &results), Some(7.0));
    }
}
