//! Which inputs each stage asks for.

use super::{InputSources, Stage};
use crate::engine::shape::{Pattern, Sample, FULL_SIZE};

const SMALL_SIZES: [u32; 3] = [1, 2, 3];
const SEEDS_FOR_EACH_SMALL_SIZE: usize = 4;
const SEEDS_AT_FULL_SIZE: usize = 4;
const SEEDS_OF_MIXED: usize = 40;
/// So many halvings bring any count down to its least.
const ALL_HALVINGS: u32 = 32;
/// At this size counts are still small, and some seeds give values from all of their range.
const SIZE_OF_EXTREMES: u32 = 15;
const SEEDS_OF_EXTREMES: usize = 16;

/// How one input is made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recipe {
    Shape(Sample),
    Generator { seed: u64, size: u32 },
}

impl Recipe {
    pub(super) fn of_pattern(pattern: Pattern, seed: u64, size: u32) -> Recipe {
        Recipe::Shape(Sample { pattern: Some(pattern), ..Sample::new(seed, size) })
    }

    /// A pattern with every count at its least. The size then bounds only the values.
    fn with_least_counts(pattern: Pattern, seed: u64, size: u32) -> Recipe {
        Recipe::Shape(Sample { seed, size, pattern: Some(pattern), halvings: ALL_HALVINGS })
    }

    /// The same input with its counts halved so many more times. A generator has no such input.
    pub(super) fn halved(self, times: u32) -> Option<Recipe> {
        let Recipe::Shape(sample) = self else { return None };
        Some(Recipe::Shape(Sample { halvings: sample.halvings + times, ..sample }))
    }

    /// Smaller copies of the input, the smallest first. A shape's counts are halved up to `halvings`
    /// times, and a generator is asked for each of `generator_sizes`.
    pub(super) fn rising_sizes(self, halvings: u32, generator_sizes: &[u32]) -> Vec<Recipe> {
        match self {
            Recipe::Shape(_) => {
                (1..=halvings).rev().filter_map(|times| self.halved(times)).collect()
            }
            Recipe::Generator { seed, .. } => {
                generator_sizes.iter().map(|&size| Recipe::Generator { seed, size }).collect()
            }
        }
    }
}

pub fn smallest(sources: InputSources) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    if sources.shape.is_some() {
        let [least_size, .., greatest_size] = SMALL_SIZES;
        for pattern in [Pattern::OneTest, Pattern::Least, Pattern::Greatest] {
            recipes.push(Recipe::with_least_counts(pattern, sources.seed, least_size));
            recipes.push(Recipe::of_pattern(pattern, sources.seed, greatest_size));
        }
    }
    let mut seeds = seeds(sources);
    for size in SMALL_SIZES {
        for seed in seeds.by_ref().take(SEEDS_FOR_EACH_SMALL_SIZE) {
            if sources.shape.is_some() {
                recipes.push(Recipe::Shape(Sample::new(seed, size)));
            }
            if sources.generator.is_some() {
                recipes.push(Recipe::Generator { seed, size });
            }
        }
    }
    recipes
}

/// The generator comes first, so that a pattern which is slow alone is known to be so.
pub fn at_the_limits(sources: InputSources) -> Vec<(Stage, Vec<Recipe>)> {
    let mut recipes = Vec::new();
    if sources.generator.is_some() {
        for (number, seed) in (1..).zip(seeds(sources).take(SEEDS_AT_FULL_SIZE)) {
            let recipe = Recipe::Generator { seed, size: FULL_SIZE };
            recipes.push((Stage::Generated(number), vec![recipe]));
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
    let count = if pattern == Pattern::Mixed { SEEDS_OF_MIXED } else { 1 };
    seeds(sources).take(count).map(|seed| Recipe::of_pattern(pattern, seed, FULL_SIZE)).collect()
}

pub fn extremes(sources: InputSources) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    if sources.shape.is_none() {
        return recipes;
    }
    for pattern in [Pattern::Least, Pattern::Greatest] {
        recipes.push(Recipe::with_least_counts(pattern, sources.seed, FULL_SIZE));
    }
    for seed in seeds(sources).take(SEEDS_OF_EXTREMES) {
        let sample = Sample::new(seed, SIZE_OF_EXTREMES);
        if sample.has_wide_values() {
            recipes.push(Recipe::Shape(sample));
        }
    }
    recipes
}

/// The probe's seed, and all those after it.
fn seeds(sources: InputSources) -> impl Iterator<Item = u64> {
    let first = sources.seed;
    (0..).map(move |index| first.wrapping_add(index))
}
