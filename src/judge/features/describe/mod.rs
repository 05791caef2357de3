//! Relates a problem's cases to a shape: guesses one from them, or checks them against one.

pub use crate::engine::guess::NoGuess;

use crate::engine::data::{misfit, read_whole};
use crate::engine::grade::{Halt, Judge, Plan};
use crate::engine::guess::guess;
use crate::engine::problem::{Case, Problem};
use crate::engine::shape::{Misfit, Shape};
use crate::support::disk::compressed;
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
    for path in smallest_cases(problem, budget).into_iter().filter_map(Case::input_file) {
        texts.push(read_whole(path)?);
    }
    let inputs: Vec<&[u8]> = texts.iter().map(Vec::as_slice).chain(also).collect();
    // A guess may be past a shape's limits, such as its length.
    let shape = guess(&inputs).and_then(|text| Shape::parse(&text).map_err(|_| NoGuess::NoLayout));
    Ok(shape.map_err(Unguessable::Cases))
}

/// The stored cases, from the smallest on. That one is taken even if it is over the budget.
pub fn smallest_cases(problem: &Problem, budget: Size) -> Vec<&Case> {
    let mut sized = Vec::new();
    for case in problem.listed_cases() {
        if let Some(input) = case.input_file() {
            sized.push((compressed::stated_size(input).unwrap_or_default(), case));
        }
    }
    sized.sort_by_key(|(size, _)| *size);
    let mut cases = Vec::new();
    let mut total = Size(0);
    for (size, case) in sized {
        total += size;
        if total > budget && !cases.is_empty() {
            break;
        }
        cases.push(case);
    }
    cases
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

/// The first of the small stored cases that does not fit the shape, if none of them fits. The shape
/// is then either narrow on purpose, or mistaken.
pub fn misfit_of_all(problem: &Problem, shape: &Shape) -> Result<Option<CaseMisfit>> {
    let mut first = None;
    for case in smallest_cases(problem, SMALL_CASES) {
        // What an earlier search saved may well fit a mistaken shape.
        if is_found_by_search(case) {
            continue;
        }
        let Some(input) = case.input_file() else { continue };
        let Some(misfit) = misfit(shape, input)? else { return Ok(None) };
        first.get_or_insert(CaseMisfit { case: case.name.clone(), misfit });
    }
    Ok(first)
}

/// Whether a case's name is one that `stress` or `probe` gives.
pub fn is_found_by_search(case: &Case) -> bool {
    case.has_prefix(Case::STRESS_PREFIX) || case.has_prefix(Case::PROBE_PREFIX)
}
