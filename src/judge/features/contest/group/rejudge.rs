//! Lists everybody's submissions: those in their records, and those that the leader has collected.

use super::{read_upload, Batch, Entry};
use crate::engine::build::Languages;
use crate::engine::contest::{
    Contest, LeadersResults, Ruling, Sitting, SubmissionId, SubmissionKind,
};
use crate::support::error::{fault, Result};

pub fn batch(contest: &Contest, results: &LeadersResults, languages: &Languages) -> Result<Batch> {
    let (sittings, left_out) = Sitting::of_everybody(contest, results)?;
    let mut batch = Batch { left_out, ..Batch::default() };
    for sitting in sittings {
        for submission in &sitting.record.submissions {
            let id = sitting.id_of(submission);
            add(&mut batch, contest, languages, id, submission.ruling.clone());
        }
        for collected in sitting.collected {
            let id = SubmissionId {
                kind: SubmissionKind::Collected,
                person: sitting.person.clone(),
                problem: collected.problem,
                file: collected.file,
            };
            add(&mut batch, contest, languages, id, Some(collected.ruling));
        }
    }
    Ok(batch)
}

fn add(
    batch: &mut Batch,
    contest: &Contest,
    languages: &Languages,
    id: SubmissionId,
    earlier: Option<Ruling>,
) {
    let path = id.copy_in(contest);
    // Such a submission is not in the standings either.
    let Some(problem) = contest.problem_named(&id.problem).cloned() else {
        let error = fault!(
            Invalid,
            "is for \"{:.40}\", which is no problem of {}",
            id.problem,
            contest.name
        );
        batch.left_out.push(error.about(&path));
        return;
    };
    let upload = match contest.refuse_link(&path) {
        Ok(()) if !path.exists() => {
            Err(fault!(Invalid, "is missing").about(&path).next_step("have it committed too"))
        }
        Ok(()) => read_upload(&path, languages),
        Err(error) => Err(error),
    };
    batch.entries.push(Entry { id, problem, path, upload, earlier });
}
