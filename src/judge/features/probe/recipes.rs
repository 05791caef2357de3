//! Which inputs each stage asks for.

use super::{InputSources, Stage};
use crate::engine::shape::{Pattern, Sample, FULL_SIZE};

const SMALL_SIZES: [u32; 3] = [1, 2, 3];
const SEEDS_FOR_EACH_SMALL_SIZE: u64 = 4;
const SEEDS_AT_FULL_SIZE: u64 = 4;
const SEEDS_OF_MIXED: u64 = 40;
/// So many halvings bring any count down to its least.
const ALL_HALVINGS: u32 = 32;
/// At this size counts are still small, and some seeds give values from all of their range.
const SIZE_OF_EXTREMES: u32 = 15;
const SEEDS_OF_EXTREMES: u64 = 16;

/// How one input is made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recipe {
    Shape(Sample),
    Generator { seed: u64, size: u32 },
}

impl Recipe {
    /// The same input with its counts halved so many more times. A generator has no such input.
    pub(super) fn halved(self, times: u32) -> Option<Recipe> {
        let Recipe::Shape(sample) = self else { return None };
        Some(Recipe::Shape(Sample { halvings: sample.halvings + times, ..sample }))
    }
}

pub fn smallest(sources: InputSources) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    if sources.shape.is_some() {
        for pattern in [Pattern::OneTest, Pattern::Least, Pattern::Greatest] {
            recipes.push(of_pattern(sources, pattern, 1, ALL_HALVINGS));
            recipes.push(of_pattern(sources, pattern, 3, 0));
        }
    }
    let mut seed = sources.seed;
    for size in SMALL_SIZES {
        for _ in 0..SEEDS_FOR_EACH_SMALL_SIZE {
            if sources.shape.is_some() {
                recipes.push(Recipe::Shape(Sample::new(seed, size)));
            }
            if sources.generator.is_some() {
                recipes.push(Recipe::Generator { seed, size });
            }
            seed = seed.wrapping_add(1);
        }
    }
    recipes
}

/// The generator comes first, so that a pattern which is slow alone is known to be so.
pub fn at_the_limits(sources: InputSources) -> Vec<(Stage, Vec<Recipe>)> {
    let mut recipes = Vec::new();
    if sources.generator.is_some() {
        for index in 0..SEEDS_AT_FULL_SIZE {
            let seed = sources.seed.wrapping_add(index);
            let recipe = Recipe::Generator { seed, size: FULL_SIZE };
            recipes.push((Stage::Generated(index + 1), vec![recipe]));
        }
    }
    if sources.shape.is_some() {
        for (_, pattern) in Pattern::ALL {
            recipes.push((Stage::Pattern(pattern), all_of_pattern(sources, pattern)));
        }
    }
    recipes
}

/// Each seed of `mixed` is another kind of input. The seeds of any other pattern are much alike.
fn all_of_pattern(sources: InputSources, pattern: Pattern) -> Vec<Recipe> {
    let seeds = if pattern == Pattern::Mixed { SEEDS_OF_MIXED } else { 1 };
    let mut recipes = Vec::new();
    for index in 0..seeds {
        let sample = Sample::new(sources.seed.wrapping_add(index), FULL_SIZE);
        recipes.push(Recipe::Shape(Sample { pattern: Some(pattern), ..sample }));
    }
    recipes
}

pub fn extremes(sources: InputSources) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    if sources.shape.is_none() {
        return recipes;
    }
    for pattern in [Pattern::Least, Pattern::Greatest] {
        recipes.push(of_pattern(sources, pattern, FULL_SIZE, ALL_HALVINGS));
    }
    for index in 0..SEEDS_OF_EXTREMES {
        let sample = Sample::new(sources.seed.wrapping_add(index), SIZE_OF_EXTREMES);
        if sample.has_wide_values() {
            recipes.push(Recipe::Shape(sample));
        }
    }
    recipes
}

fn of_pattern(sources: InputSources, pattern: Pattern, size: u32, halvings: u32) -> Recipe {
    Recipe::Shape(Sample { seed: sources.seed, size, pattern: Some(pattern), halvings })
}
