//! Finds the shape by which a failing input is edited.

use std::path::Path;

use super::Trials;
use crate::engine::data::read_whole;
use crate::engine::shape::Shape;
use crate::features::describe::{guess_shape, SMALL_CASES};
use crate::support::error::Result;

/// What is known of the layout of the input.
pub enum Layout {
    Written(Shape),
    Guessed(Shape),
    Unknown,
}

impl Layout {
    /// The written shape if the input fits it, and otherwise a guess that the input is part of.
    pub fn of(trials: &Trials, input: &Path) -> Result<Layout> {
        let problem = trials.problem();
        let text = read_whole(input)?;
        match &problem.shape {
            Some(shape) if shape.check(&text).is_ok() => Ok(Layout::Written(shape.clone())),
            _ => match guess_shape(problem, SMALL_CASES, Some(&text))? {
                Ok(shape) => Ok(Layout::Guessed(shape)),
                Err(_) => Ok(Layout::Unknown),
            },
        }
    }

    /// The layout, if edits by it can be trusted.
    pub fn trusted_for(trials: &Trials, input: &Path) -> Option<Layout> {
        if !trials.trusts_validators() && trials.problem().shape.is_none() {
            return None;
        }
        Layout::of(trials, input).ok().filter(|layout| layout.is_trusted(trials))
    }

    /// Whether an edit by this layout that gets past the validators is known to be legal.
    pub fn is_trusted(&self, trials: &Trials) -> bool {
        trials.trusts_validators() || matches!(self, Layout::Written(_))
    }
}
