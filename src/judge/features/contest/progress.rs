//! Which problems the user has tried and solved, in practice and in all of their contests.

use std::collections::HashSet;

use super::tries;
use crate::engine::contest::{contests_folder, Contest, LeadersResults, Roster, Sitting};
use crate::engine::workspace::Workspace;
use crate::features::practice::History;
use crate::support::error::Result;

/// The problems that the user has solved in practice or in a contest, in lower case.
pub fn solved_problems(workspace: &Workspace) -> Result<HashSet<String>> {
    let mut solved = HashSet::new();
    for (name, standing) in History::of(workspace).standings()? {
        if standing.was_ever_solved() {
            solved.insert(name.to_lowercase());
        }
    }
    for sitting in own_sittings(workspace)? {
        let ever_solved = tries::ever_solved(&sitting);
        for (problem, is_solved) in sitting.contest.problems.iter().zip(ever_solved) {
            if is_solved {
                solved.insert(problem.name.to_lowercase());
            }
        }
    }
    Ok(solved)
}

/// The problems that the user has started in practice or submitted in a contest, in lower case.
pub fn tried_problems(workspace: &Workspace) -> Result<HashSet<String>> {
    let mut tried = HashSet::new();
    for (name, standing) in History::of(workspace).standings()? {
        if standing.started.is_some() {
            tried.insert(name.to_lowercase());
        }
    }
    for sitting in own_sittings(workspace)? {
        let submissions = sitting.record.submissions.iter();
        tried.extend(submissions.map(|submission| submission.problem.to_lowercase()));
    }
    Ok(tried)
}

fn own_sittings(workspace: &Workspace) -> Result<Vec<Sitting>> {
    let mut sittings = Vec::new();
    for entry in Roster::read(&workspace.root)?.entries() {
        let folder = contests_folder(&workspace.root).join(&entry.contest);
        // The contest may have been deleted since.
        let Ok(contest) = Contest::load(&folder) else { continue };
        let results = LeadersResults::read(&contest)?;
        sittings.push(Sitting::load(&contest, &entry.person)?.with_results(&results));
    }
    Ok(sittings)
}
