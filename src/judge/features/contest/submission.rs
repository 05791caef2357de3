//! Hands a file in, and has it judged exactly once.
//!
//! A submission is recorded before it is judged, with the time at which it was handed in. Whoever
//! judges it holds a lock on its copy. So one that has no result and no lock was abandoned by a
//! crash or by Ctrl-C, and the next command takes it over.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use super::judgement::Judgement;

use super::tries;
use crate::engine::contest::{ContestProblem, HandedIn, Roster, Ruling, Sitting};
use crate::engine::grade::{error_without_details, Halt, Judge, Solution, Unobserved};
use crate::engine::problem::Problem;
use crate::engine::workspace::Solutions;
use crate::features::submit::{Site, SubmitRefusal, Upload};
use crate::support::disk::files;
use crate::support::disk::write::Draft;
use crate::support::error::{fault, Error, FileContext, Result};
use crate::support::process::{try_lock, Lock};

/// The right to judge one submission. It ends with this process, however that ends.
pub struct Claim {
    pub submission: HandedIn,
    pub problem: ContestProblem,
    copy: PathBuf,
    /// `None` if the copy is gone.
    _lock: Option<File>,
}

/// Joins a solution and its libraries into the one file that is handed in. A solution that does not
/// compile is handed in as it is, and so gets its verdict.
pub fn bundle(
    judge: &Judge,
    path: &Path,
    problem: Option<&Problem>,
) -> Result<std::result::Result<Upload, SubmitRefusal>> {
    // This judge provides no library, so the copy needs nothing else.
    let site = Site::default();
    let upload = match Upload::prepare(&judge.builder, path, &site, problem)? {
        Ok(upload) => upload,
        Err(SubmitRefusal::DidNotCompile(_)) => Upload::unbundled(path)?,
        Err(refusal) => return Ok(Err(refusal)),
    };
    Ok(upload.check(&site, None).map(|()| upload))
}

/// Keeps a copy of the file, and records the submission.
pub fn hand_in(
    sitting: &Sitting,
    problem: &ContestProblem,
    upload: &Upload,
    time: SystemTime,
) -> Result<Claim> {
    let folder = sitting.copies_folder();
    let ending = format!("{}.{}", problem.letter(), files::extension(&upload.source.main));
    let draft = Draft::of(&folder.join(&ending), upload.text().as_bytes())?;
    let record = sitting.reloaded()?.record;
    let mut number = record.submissions.len();
    let file = loop {
        number += 1;
        let file = format!("{number}-{ending}");
        if record.submission(&file).is_none() && draft.publish(&folder.join(&file))? {
            break file;
        }
    };
    let copy = folder.join(&file);
    let lock = File::open(&copy).reading(&copy)?;
    // Nobody else knows of the copy until it is recorded, so the lock is free.
    let _ = try_lock(&lock, Lock::Exclusive);

    let is_late = !sitting.is_running(time);
    let submission = HandedIn { file, problem: problem.name.clone(), time, is_late, ruling: None };
    record.add_submission(&submission)?;
    Ok(Claim { submission, problem: problem.clone(), copy, _lock: Some(lock) })
}

/// The finished contest that a submission follows up. That is the user's contest which holds the
/// file, or else their latest, if they have yet to solve the problem there.
pub fn followed_up(
    solutions: &Solutions,
    problem: &str,
    file: &Path,
) -> Result<Option<(Sitting, ContestProblem)>> {
    let root = &solutions.workspace().root;
    if let Some((sitting, entry)) = Sitting::holding(root, file)? {
        let is_users = Roster::read(root)?.has(&sitting.contest.name, &sitting.person);
        if is_users && sitting.is_over(solutions.now()) && entry.name == problem {
            return Ok(Some((sitting, entry)));
        }
    }
    let Some(sitting) = solutions.latest_sitting() else { return Ok(None) };
    let Some(index) = sitting.contest.position_of(problem) else { return Ok(None) };
    if tries::ever_solved(sitting)[index] {
        return Ok(None);
    }
    Ok(Some((sitting.clone(), sitting.contest.problems[index].clone())))
}

/// Takes over the submissions that have no result, and that nobody is judging.
pub fn claim_abandoned(sitting: &Sitting) -> Result<Vec<Claim>> {
    let mut claims = Vec::new();
    for submission in &sitting.record.submissions {
        if submission.ruling.is_some() {
            continue;
        }
        let Some(problem) = sitting.contest.problem_named(&submission.problem) else { continue };
        let copy = sitting.copies_folder().join(&submission.file);
        let lock = File::open(&copy).ok();
        let is_abandoned = match &lock {
            // Where there are no locks it may be judged twice, and the first result counts.
            Some(file) => try_lock(file, Lock::Exclusive).unwrap_or(true),
            None => true,
        };
        if is_abandoned {
            claims.push(Claim {
                submission: submission.clone(),
                problem: problem.clone(),
                copy,
                _lock: lock,
            });
        }
    }
    if !claims.is_empty() {
        // Another terminal may have finished one just before it let go of the lock.
        let record = sitting.reloaded()?.record;
        claims.retain(|claim| {
            record.submission(&claim.submission.file).is_some_and(|now| now.ruling.is_none())
        });
    }
    Ok(claims)
}

impl Claim {
    /// Whether handing this in would only repeat the submission.
    pub fn is_same_as(&self, problem: &ContestProblem, upload: &Upload) -> bool {
        self.problem == *problem
            && files::extension(&self.copy) == files::extension(&upload.source.main)
            && fs::read(&self.copy).is_ok_and(|bytes| bytes == upload.text().as_bytes())
    }

    /// Judges the submission, and records the result. With no `upload`, its copy is judged. Anything
    /// that keeps it from a verdict is the judge's error, except for Ctrl-C.
    pub fn judge(
        &self,
        judge: &Judge,
        sitting: &Sitting,
        problem: Result<&Problem>,
        upload: Option<&Upload>,
    ) -> Result<Judgement> {
        let judged = problem.and_then(|problem| self.run(judge, sitting, problem, upload));
        let judgement = match judged {
            Ok(judgement) => judgement,
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            Err(error) => Judgement::of_judge_error(Halt::Error(error_without_details(error))),
        };
        self.record(sitting, &judgement.ruling)?;
        Ok(judgement)
    }

    pub fn record(&self, sitting: &Sitting, ruling: &Ruling) -> Result<()> {
        sitting.record.add_ruling(&self.submission.file, ruling)
    }

    fn run(
        &self,
        judge: &Judge,
        sitting: &Sitting,
        problem: &Problem,
        upload: Option<&Upload>,
    ) -> Result<Judgement> {
        let source = match upload {
            Some(upload) => upload.source.clone(),
            None => self.upload_from_copy(judge, problem)?.source,
        };
        let plan = judge.plan_submission(problem, sitting.contest.rules())?;
        let outcome = judge.test(&plan, &Solution::from(source), &Unobserved)?;
        Ok(Judgement::of(outcome, plan.groups.as_ref()))
    }

    fn upload_from_copy(&self, judge: &Judge, problem: &Problem) -> Result<Upload> {
        if !self.copy.is_file() {
            return Err(fault!(Usage, "is gone, so it cannot be judged").about(&self.copy));
        }
        bundle(judge, &self.copy, Some(problem))?.or_else(|_| Upload::unbundled(&self.copy))
    }
}
