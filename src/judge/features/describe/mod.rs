//! Relates a problem's cases to a shape: guesses one from them, or checks them against one.

use std::path::Path;

pub use crate::engine::guess::NoGuess;

use crate::engine::data::{misfit, read_whole};
use crate::engine::grade::{Halt, Judge, Plan};
use crate::engine::guess::guess;
use crate::engine::problem::{Case, Problem};
use crate::engine::shape::{Misfit, Shape};
use crate::support::error::Result;
use crate::support::limits::Size;

/// How much of the cases a guess is made from, the smallest first. A draft to keep should fit them
/// all. A search must begin at once, and small inputs show the layout as well as large ones do.
pub const ALL_CASES: Size = Size::from_mib(256);
pub const SMALL_CASES: Size = Size::from_mib(1);

/// Why a problem has no guess.
#[derive(Clone, Copy)]
pub enum Unguessable {
    /// The interactor reads the input, so the samples do not show it.
    Interactive,
    Cases(NoGuess),
}

pub struct CaseMisfit {
    pub case: String,
    pub misfit: Misfit,
}

/// Guesses from the problem's stored cases, up to `budget` in all, and from `also`.
pub fn guess_shape(
    problem: &Problem,
    budget: Size,
    also: Option<&[u8]>,
) -> Result<std::result::Result<Shape, Unguessable>> {
    if problem.flow.is_interactive() {
        return Ok(Err(Unguessable::Interactive));
    }
    let mut texts = Vec::new();
    for path in smallest_inputs(problem, budget) {
        texts.push(read_whole(path)?);
    }
    let inputs: Vec<&[u8]> = texts.iter().map(Vec::as_slice).chain(also).collect();
    // A guess may be past a shape's limits, such as its length.
    let shape = guess(&inputs).and_then(|text| Shape::parse(&text).map_err(|_| NoGuess::NoLayout));
    Ok(shape.map_err(Unguessable::Cases))
}

/// The smallest input is taken even if it is over the budget.
fn smallest_inputs(problem: &Problem, budget: Size) -> Vec<&Path> {
    let size_of = |path: &Path| path.metadata().map_or(0, |metadata| metadata.len());
    let mut paths: Vec<&Path> = problem.listed_cases().filter_map(Case::input_file).collect();
    paths.sort_by_cached_key(|path| size_of(path));
    let mut total = 0;
    let is_within_budget = |path: &&&Path| {
        total += size_of(path);
        total <= budget.0
    };
    let count = paths.iter().take_while(is_within_budget).count();
    paths.truncate(count.max(1));
    paths
}

/// The cases that do not fit the shape. Generated cases are made for this.
pub fn misfits(
    judge: &Judge,
    problem: &Problem,
    shape: &Shape,
) -> std::result::Result<Vec<CaseMisfit>, Halt> {
    let mut misfits = Vec::new();
    if problem.listed.is_empty() {
        return Ok(misfits);
    }
    let plan = Plan::with_ample_time(problem, problem.listed.clone());
    let files = judge.files(&plan)?;
    for (id, case) in plan.each_case() {
        if let Some(misfit) = misfit(shape, &files[&id].input)? {
            misfits.push(CaseMisfit { case: case.name.clone(), misfit });
        }
    }
    Ok(misfits)
}

/// The first stored sample that does not fit the shape, which is then most likely mistaken.
pub fn misfit_sample(problem: &Problem, shape: &Shape) -> Result<Option<CaseMisfit>> {
    for case in problem.listed_cases().filter(|case| case.is_sample) {
        let Some(input) = case.input_file() else { continue };
        if let Some(misfit) = misfit(shape, input)? {
            return Ok(Some(CaseMisfit { case: case.name.clone(), misfit }));
        }
    }
    Ok(None)
}
