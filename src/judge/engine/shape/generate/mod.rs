//! Writes an input that fits a shape.
//!
//! The values are chosen from left to right. Each is drawn from a *window*, which is the part of
//! its range that the size and the pattern call for (see [`window`]). Before that, the range is
//! narrowed to what the conditions and the sums still allow (see [`narrow`]).
//!
//! An earlier choice may leave a later one nothing: after `l = n`, no `r` has `l<r`. Then the row is
//! written again, and if that keeps failing, the row around it. Each new attempt has a greater
//! *effort*, which lets its windows move further from their usual place. A budget of steps ends
//! the search for an input that does not exist (see [`backtrack`]).

mod array;
mod backtrack;
mod deck;
mod frames;
mod graph;
mod letters;
mod narrow;
mod plain_row;
mod rows;
mod sample;
mod value;
mod window;

use std::ops::Range;

pub use sample::{Pattern, Sample, FULL_SIZE};

use super::document::{end_line, write_token, Node};
use super::expression::{Scope, Slot};
use super::syntax::{all_fields, Field, Part, Role, MOST_TOTALS};
use super::word::Alphabet;
use super::{Shape, LARGEST_INPUT};
use crate::support::random::Random;
use frames::Frame;
use narrow::Allowance;

/// How often a row, or the whole input, is written before it is given up.
const ATTEMPTS: u32 = 64;
/// The last free value among `n` takes about `n` draws to find, and seldom this many times that.
const DRAWS_PER_TAKEN_VALUE: usize = 16;
/// So many halvings take any count to its least.
const MOST_HALVINGS: u32 = i128::BITS - 1;

pub struct Generated {
    pub text: Vec<u8>,
    /// Whether the shape has anything that the pattern applies to, as a graph is for a star.
    pub shows_pattern: bool,
    /// The largest count or word's length, apart from the number of tests. `None` if there is none.
    pub largest_count: Option<i128>,
    /// The largest magnitude among the single numbers that are no counts.
    pub largest_number: i128,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NoInput {
    /// It would pass [`LARGEST_INPUT`] or [`LONGEST_SEQUENCE`](super::LONGEST_SEQUENCE).
    TooLarge,
    /// Holds the name of the value, or the rule, that could not be met.
    NoneFound(String),
}

/// Why an attempt has failed.
#[derive(Clone, Copy)]
enum Failure<'s> {
    /// This value or rule could not be met. Another attempt may do better.
    Unmet(&'s str),
    /// The same, and the steps are used up.
    GaveUp(&'s str),
    TooLarge,
}

type Attempt<'s, T> = Result<T, Failure<'s>>;

/// The numbers of a row that are chosen before it is written, such as the ends of an edge.
type Preset = Vec<(Slot, i128)>;

struct Generator<'s> {
    sample: Sample,
    /// How many tests a pattern has room for.
    room_for_tests: i128,
    /// Whether [`Sample::halvings`] apply to the values, for want of any count.
    halves_values: bool,
    random: Random,
    scope: Scope,
    frames: Vec<Frame>,
    totals: [i128; MOST_TOTALS],
    allowances: [Allowance<'s>; MOST_TOTALS],
    /// The place in the text of each word whose letters a `count` is about.
    counted_words: Vec<(Range<usize>, &'s Alphabet)>,
    /// Whether what is written is also kept as nodes, so that rows can be compared.
    keeps_nodes: bool,
    /// Set after a step that may break a rule unseen, as sorting can. The text is then read back.
    needs_check: bool,
    steps: usize,
    longest_text: usize,
    input: Generated,
}

pub fn input(shape: &Shape, sample: Sample) -> Result<Generated, NoInput> {
    let has_tests = matches!(&shape.parts[0], Part::Field(first) if first.role == Role::Tests);
    let room = match sample.pattern {
        None => i128::MAX,
        Some(Pattern::OneTest) => 1,
        Some(Pattern::ManyTests) if has_tests => {
            room_for_tests(shape, Sample { halvings: MOST_HALVINGS, ..sample })?
        }
        Some(_) if has_tests => room_for_tests(shape, Sample { halvings: 0, ..sample })?,
        Some(_) => 1,
    };
    let mut generator = Generator::new(shape, sample, room);
    generator.whole_input(shape)?;
    Ok(generator.input)
}

/// Writes one test, and sees how many like it the sums allow.
fn room_for_tests(shape: &Shape, sample: Sample) -> Result<i128, NoInput> {
    let mut trial = Generator::new(shape, sample, 1);
    trial.whole_input(shape)?;
    let mut room = i128::MAX;
    for (allowance, used) in trial.allowances.iter().zip(trial.totals) {
        if allowance.outer_frames == 0 && used > 0 {
            room = room.min(allowance.total.high / used);
        }
    }
    Ok(room)
}

impl<'s> Generator<'s> {
    fn new(shape: &Shape, sample: Sample, room_for_tests: i128) -> Generator<'s> {
        let is_count = |field: &&Field| field.role == Role::Count || field.range().is_none();
        Generator {
            sample,
            room_for_tests,
            halves_values: !all_fields(&shape.parts).iter().any(is_count),
            random: Random(sample.seed),
            scope: Scope::new(shape.slots),
            frames: Vec::new(),
            totals: [0; MOST_TOTALS],
            allowances: [Allowance::UNLIMITED; MOST_TOTALS],
            counted_words: Vec::new(),
            keeps_nodes: false,
            needs_check: false,
            steps: 0,
            longest_text: 0,
            input: Generated {
                text: Vec::new(),
                shows_pattern: sample.pattern == Some(Pattern::Random),
                largest_count: None,
                largest_number: 0,
            },
        }
    }

    fn whole_input(&mut self, shape: &'s Shape) -> Result<(), NoInput> {
        let start = self.mark();
        let mut unmet = String::new();
        for effort in 0..ATTEMPTS {
            match self.body(&shape.parts, &Preset::new(), effort) {
                Ok(_) if self.is_too_large() => return Err(NoInput::TooLarge),
                Ok(_) if !self.needs_check => return Ok(()),
                Ok(_) => match shape.check(&self.input.text) {
                    Ok(()) => return Ok(()),
                    Err(misfit) => unmet = format!("all of its rules ({})", misfit.cause),
                },
                Err(Failure::Unmet(what)) => unmet = what.to_string(),
                Err(Failure::GaveUp(what)) => return Err(NoInput::NoneFound(what.to_string())),
                Err(Failure::TooLarge) => return Err(NoInput::TooLarge),
            }
            if self.backtrack(&start, "").is_err() {
                break;
            }
        }
        Err(NoInput::NoneFound(unmet))
    }

    fn body(&mut self, parts: &'s [Part], preset: &Preset, effort: u32) -> Attempt<'s, Vec<Node>> {
        let mut nodes = Vec::new();
        for part in parts {
            let node = match part {
                Part::Field(field) => match &field.length {
                    Some(length) => Node::Array(self.array(field, length)?),
                    None => Node::Single(self.single(field, preset, effort)?),
                },
                Part::Block(block) => Node::Block(self.block(block)?),
                Part::Literal(token) => {
                    write_token(&mut self.input.text, token.as_bytes());
                    Node::Fixed
                }
                Part::LineEnd => {
                    end_line(&mut self.input.text);
                    Node::Fixed
                }
            };
            if self.keeps_nodes {
                nodes.push(node);
            }
        }
        Ok(nodes)
    }

    fn check_room_for(&self, bytes: i128) -> Attempt<'s, ()> {
        if self.input.text.len() as i128 + bytes > i128::from(LARGEST_INPUT.0) {
            return Err(Failure::TooLarge);
        }
        Ok(())
    }

    fn is_too_large(&self) -> bool {
        self.input.text.len() as u64 > LARGEST_INPUT.0
    }
}
