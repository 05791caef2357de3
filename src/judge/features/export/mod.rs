//! Writes a problem as a Kattis package, for DOMjudge and problemtools.
//!
//! The package is in the version 2023-07-draft, which takes Markdown. Its readers disagree on where
//! a validator's flags are, and each ignores the places that it does not know. So the package has no
//! flags: whatever decides a verdict is inside its output validator.
//!
//! What would be judged differently is refused. What changes no verdict and cannot be carried over
//! becomes a [`Caveat`]. The package is first listed in memory, then written as a draft, and then
//! loaded and tried. Only after that does it get its name.

mod cases;
mod caveat;
mod contents;
mod destination;
mod filing;
mod flatten;
mod input_validators;
mod metadata;
mod names;
mod output_validator;
mod program;
mod refusals;
mod scoring;
mod scripts;
mod statement;
mod submissions;
mod subtasks;
mod trial;

use std::path::Path;

pub use caveat::{Caveat, LeftOut};

use crate::engine::grade::{Judge, Plan, PlanOptions};
use crate::engine::problem::Problem;
use crate::support::disk::zips::Unpacker;
use crate::support::error::{fault, Error, Result};
use cases::Layout;
use contents::Contents;
use destination::Destination;

pub struct ExportRequest<'a> {
    pub problem: &'a Problem,
    /// The workspace's solution to the problem. It becomes a submission if it is accepted.
    pub own_solution: Option<&'a Path>,
    /// The package's folder, as an absolute path.
    pub folder: &'a Path,
    pub unpacker: &'a Unpacker<'a>,
}

/// What the package holds.
pub struct Exported {
    pub samples: usize,
    /// A case that is in several groups counts once for each.
    pub secret_cases: usize,
    pub submissions: usize,
    pub caveats: Vec<Caveat>,
}

/// What the parts of the package are made from, and what they are added to.
struct Exporter<'a> {
    judge: &'a Judge<'a>,
    plan: &'a Plan<'a>,
    problem: &'a Problem,
    layout: &'a Layout,
    contents: Contents,
    caveats: Vec<Caveat>,
}

pub fn export(judge: &Judge, request: &ExportRequest) -> Result<Exported> {
    let mut problem = request.problem.clone();
    problem.refuse_if_sealed("it cannot be exported")?;
    refusals::check(&problem)?;
    let destination = Destination::check(request.folder, &problem)?;
    // The package has one answer to each case, whichever solution is judged.
    for reference in &mut problem.references {
        reference.may_be_solution = true;
    }
    let plan = judge.plan(&problem, &PlanOptions::default())?;
    let layout = Layout::of(&plan)?;

    let mut exporter = Exporter {
        judge,
        plan: &plan,
        problem: &problem,
        layout: &layout,
        contents: Contents::default(),
        caveats: destination.caveats(),
    };
    output_validator::add(&mut exporter)?;
    input_validators::add(&mut exporter)?;
    let submissions = submissions::add(&mut exporter, request.own_solution)?;
    let files = cases::make_files(judge, &plan)?;
    cases::add(&mut exporter, &files);
    scoring::add(&mut exporter);
    statement::add(&mut exporter, &files)?;
    metadata::add(&mut exporter, &files, &submissions)?;

    let Exporter { contents, mut caveats, .. } = exporter;
    let draft = destination.draft()?;
    contents.write(draft.path(), judge.builder.session)?;
    caveats.extend(trial::run(judge, &problem.name, draft.path(), request.unpacker)?);
    judge.builder.session.check_cancelled()?;
    destination.publish(&draft)?;
    Ok(Exported {
        samples: layout.samples.len(),
        secret_cases: layout.secret.iter().map(|folder| folder.cases.len()).sum(),
        submissions: submissions.len(),
        caveats,
    })
}

/// The error for something that would be judged differently in a package.
fn refusal(problem: &Problem, cause: &str) -> Error {
    fault!(Unsupported, "{} cannot be exported: {cause}", problem.name)
}
