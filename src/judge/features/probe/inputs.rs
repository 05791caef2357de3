//! Makes an input from its recipe, and decides whether it is trusted.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use super::{Recipe, SkipCause, Stage};
use crate::engine::build::{Role, Tool};
use crate::engine::data::{
    check_printed_text, generate, read_whole, Answer, CaseFiles, Validators,
};
use crate::engine::grade::{Halt, Judge, Plan};
use crate::engine::problem::{Arguments, Source};
use crate::engine::shape::{NoInput, Pattern, Sample, Shape, LARGEST_INPUT};
use crate::support::disk::files;
use crate::support::error::{FileContext, Result};
use crate::support::limits::Size;
use crate::support::process::Worker;

/// Where inputs come from. There is a shape, a generator, or both.
#[derive(Clone, Copy)]
pub struct InputSources<'p> {
    /// A written shape, and never a guess.
    pub shape: Option<&'p Shape>,
    pub generator: Option<&'p Source>,
    pub seed: u64,
}

/// An input in a scratch file, which is removed when this is dropped.
pub struct Input {
    pub path: PathBuf,
    pub facts: InputFacts,
    shows_pattern: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct InputFacts {
    pub recipe: Recipe,
    pub length: Size,
    /// These two are as in `Generated`. Of a generator's input they are not known.
    pub largest_count: Option<i128>,
    pub largest_number: i128,
}

pub enum Offer {
    Legal(Input),
    Refused(SkipCause),
    /// The shape has nothing that the pattern applies to, or the input has been offered before.
    NothingNew,
}

pub struct InputMaker<'p> {
    shape: Option<&'p Shape>,
    generator: Option<Tool>,
    validators: Validators,
    arguments: Arguments,
    /// The checksum of each input that has been offered, and whether that was at the limits.
    offered: HashSet<(u64, bool)>,
    files_made: usize,
    text_made: Size,
}

impl<'p> InputMaker<'p> {
    pub fn prepare(
        judge: &Judge,
        plan: &Plan,
        sources: InputSources<'p>,
    ) -> std::result::Result<InputMaker<'p>, Halt> {
        let build_generator = |source| judge.build_tool(plan, Role::Generator, source);
        Ok(InputMaker {
            shape: sources.shape,
            generator: sources.generator.map(build_generator).transpose()?,
            validators: judge.build_validators(plan)?,
            arguments: plan.problem.case_for_new_inputs().arguments,
            offered: HashSet::new(),
            files_made: 0,
            text_made: Size(0),
        })
    }

    pub fn validator_count(&self) -> usize {
        self.validators.programs.len()
    }

    /// The length of all the inputs so far, which stands for the work of making and checking them.
    pub fn text_made(&self) -> Size {
        self.text_made
    }

    /// Gives an input for a stage, if it is both new and legal.
    pub fn offer(&mut self, worker: &mut Worker, recipe: Recipe, stage: Stage) -> Result<Offer> {
        let input = match self.make(worker, recipe)? {
            Ok(input) => input,
            Err(cause) => return Ok(Offer::Refused(cause)),
        };
        let is_at_the_limits = stage.is_at_the_limits();
        if is_at_the_limits && !input.shows_pattern {
            return Ok(Offer::NothingNew);
        }
        // With tiny limits, the largest input may be one of the smallest. It is run again all the
        // same, since a probe needs an input at the limits.
        let checksum = files::checksum(&read_whole(&input.path)?);
        if !self.offered.insert((checksum, is_at_the_limits)) {
            return Ok(Offer::NothingNew);
        }
        match self.validators.reason_to_reject(worker, &input.path, &self.arguments)? {
            Some(reason) => Ok(Offer::Refused(SkipCause::Illegal(reason))),
            None => Ok(Offer::Legal(input)),
        }
    }

    /// The input of a recipe, if there is one and it is legal.
    pub fn legal(&mut self, worker: &mut Worker, recipe: Recipe) -> Result<Option<Input>> {
        let Ok(input) = self.make(worker, recipe)? else { return Ok(None) };
        match self.validators.reason_to_reject(worker, &input.path, &self.arguments)? {
            Some(_) => Ok(None),
            None => Ok(Some(input)),
        }
    }

    /// In a shape with no count, n is a number, and a random one is below the limit. This makes such
    /// an input again, with its numbers at their limits. `None` for any other input.
    pub fn with_greatest_numbers(
        &mut self,
        worker: &mut Worker,
        input: InputFacts,
    ) -> Result<Option<InputFacts>> {
        let (Recipe::Shape(sample), None) = (input.recipe, input.largest_count) else {
            return Ok(None);
        };
        let recipe = Recipe::Shape(Sample { pattern: Some(Pattern::Greatest), ..sample });
        Ok(self.legal(worker, recipe)?.map(|greatest| greatest.facts))
    }

    fn make(
        &mut self,
        worker: &mut Worker,
        recipe: Recipe,
    ) -> Result<std::result::Result<Input, SkipCause>> {
        worker.session.check_cancelled()?;
        self.files_made += 1;
        let mut input = Input {
            path: worker.file(&format!("probe_{}.in", self.files_made)),
            facts: InputFacts { recipe, length: Size(0), largest_count: None, largest_number: 0 },
            shows_pattern: true,
        };
        match (recipe, self.shape, &self.generator) {
            (Recipe::Shape(sample), Some(shape), _) => {
                let generated = match shape.generate(sample) {
                    Ok(generated) => generated,
                    Err(reason) => {
                        self.text_made += work_of(&reason);
                        return Ok(Err(SkipCause::NoInput(reason)));
                    }
                };
                fs::write(&input.path, &generated.text).writing(&input.path)?;
                input.shows_pattern = generated.shows_pattern;
                input.facts.length = Size(generated.text.len() as u64);
                input.facts.largest_count = generated.largest_count;
                input.facts.largest_number = generated.largest_number;
            }
            (Recipe::Generator { seed, size }, _, Some(generator)) => {
                let arguments = [seed.to_string(), size.to_string()];
                input.facts.length = Size(generate(generator, worker, &arguments, &input.path)?);
                check_printed_text(&generator.name(), &input.path)?;
            }
            _ => {}
        }
        self.text_made += input.facts.length;
        if input.facts.length == Size(0) {
            return Ok(Err(SkipCause::Empty));
        }
        Ok(Ok(input))
    }
}

/// About how much text a shape has written before it gives up.
fn work_of(reason: &NoInput) -> Size {
    match reason {
        NoInput::TooLarge => LARGEST_INPUT,
        NoInput::NoneFound(_) => Size::from_mib(1),
    }
}

impl InputFacts {
    /// The n of the input: its largest count, or its largest number if it has no count. Of a
    /// generator's input, it is the length.
    pub(super) fn magnitude(self) -> f64 {
        match self.recipe {
            Recipe::Shape(_) => self.largest_count.unwrap_or(self.largest_number) as f64,
            Recipe::Generator { .. } => self.length.0 as f64,
        }
    }

    /// How many halvings bring n down to 1.
    pub(super) fn most_halvings(self) -> u32 {
        self.magnitude().max(1.0).log2() as u32
    }

    /// Its n, as a share of that of the `full` input.
    pub(super) fn share_of(self, full: InputFacts) -> f64 {
        let share = self.magnitude() / full.magnitude().max(1.0);
        match (self.recipe, self.largest_count) {
            // With `m:0..n*n`, the largest count falls faster than n does, and the user thinks in n.
            (Recipe::Shape(sample), Some(_)) => share.max(0.5_f64.powi(sample.halvings as i32)),
            _ => share,
        }
    }
}

impl Input {
    pub fn files(&self) -> CaseFiles {
        CaseFiles { input: self.path.clone(), answer: Answer::None }
    }
}

impl Drop for Input {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
