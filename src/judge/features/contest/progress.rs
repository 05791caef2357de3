//! Which problems the user has tried and solved, in practice and in all of their contests.

use std::collections::HashSet;

use super::tries;
use crate::engine::contest::{contests_folder, Contest, LeadersResults, Roster, Sitting};
use crate::engine::workspace::Workspace;
use crate::features::practice::History;
use crate::support::error::Result;

/// Each name is in lower case.
#[derive(Default)]
pub struct UsersProgress {
    /// The problems that the user has started in practice, or submitted in a contest.
    pub tried: HashSet<String>,
    pub solved: HashSet<String>,
}

impl UsersProgress {
    pub fn read(workspace: &Workspace) -> Result<UsersProgress> {
        let mut progress = UsersProgress::default();
        for (name, standing) in History::of(workspace).standings()? {
            if standing.started.is_some() {
                progress.tried.insert(name.to_lowercase());
            }
            if standing.was_ever_solved() {
                progress.solved.insert(name.to_lowercase());
            }
        }
        for sitting in own_sittings(workspace)? {
            progress.add_sitting(&sitting);
        }
        Ok(progress)
    }

    fn add_sitting(&mut self, sitting: &Sitting) {
        for submission in &sitting.record.submissions {
            self.tried.insert(submission.problem.to_lowercase());
        }
        let ever_solved = tries::ever_solved(sitting);
        for (problem, is_solved) in sitting.contest.problems.iter().zip(ever_solved) {
            if is_solved {
                self.solved.insert(problem.name.to_lowercase());
            }
        }
    }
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
