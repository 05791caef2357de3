//! Writes an input that fits a shape.
//!
//! The values are chosen from left to right. Each is drawn from a *window*, which is the part of
//! its range that the size and the pattern call for (see [`window`]). Before that, the range is
//! narrowed to what the conditions and the sums still allow (see [`narrow`]).
//!
//! An earlier choice may leave a later one nothing: after `l = n`, no `r` has `l<r`. Then the row is
//! written again, and if that keeps failing, the row around it. Each new attempt has a greater
//! *effort*, which lets its windows stray further from their usual place. A budget of steps ends
//! the search for an input that does not exist.

mod array;
mod deck;
mod graph;
mod letters;
mod narrow;
mod plain_row;
mod rows;
mod sample;
mod window;

use std::ops::Range;

pub use sample::{Pattern, Sample, FULL_SIZE};

use super::document::{end_line, write_token, Node, Value};
use super::expression::{Expression, Scope, Slot};
use super::syntax::{all_fields, Bounds, Field, Kind, Part, Role, MOST_TOTALS};
use super::word::Alphabet;
use super::{Shape, LARGEST_INPUT, LONGEST_SEQUENCE};
use crate::support::random::Random;
use narrow::Allowance;

/// How often a row, or the whole input, is written before it is given up.
const ATTEMPTS: u32 = 64;
/// How often one value is drawn, and how often of those before its range is narrowed.
const DRAWS: u32 = 20;
const PLAIN_DRAWS: u32 = 3;
/// The budget is this many steps, and some more for each byte that has been written.
const FREE_STEPS: usize = 2_000_000;
const STEPS_PER_BYTE: usize = 16;
/// Undoing an attempt, and making the next, takes about as long as drawing this many values.
const STEPS_PER_ATTEMPT: usize = 16;
/// So many halvings take any count to its least.
const TO_THE_LEAST: u32 = i128::BITS - 1;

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
    /// It would pass [`LARGEST_INPUT`] or [`LONGEST_SEQUENCE`].
    TooLarge,
    /// Holds the name of the value, or the rule, that could not be met.
    NoneFound(String),
}

/// Why an attempt has failed.
#[derive(Clone, Copy)]
enum Setback<'s> {
    /// This value or rule could not be met. Another attempt may do better.
    Unmet(&'s str),
    /// The same, and the steps are used up.
    GaveUp(&'s str),
    TooLarge,
}

type Attempt<'s, T> = Result<T, Setback<'s>>;

/// The numbers of a row that are chosen before it is written, such as the ends of an edge.
type Given = Vec<(Slot, i128)>;

/// An array or a block that is being written.
#[derive(Clone, Copy)]
struct Frame {
    count: i128,
    position: i128,
}

/// A point that the generator can go back to.
struct Mark {
    text: usize,
    words: usize,
    frames: usize,
    totals: [i128; MOST_TOTALS],
    keeps: bool,
    largest_count: Option<i128>,
}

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
    keeps: bool,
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
            room_for_tests(shape, Sample { halvings: TO_THE_LEAST, ..sample })?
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
            keeps: false,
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
            match self.body(&shape.parts, &Given::new(), effort) {
                Ok(_) if self.is_too_large() => return Err(NoInput::TooLarge),
                Ok(_) if !self.needs_check => return Ok(()),
                Ok(_) => match shape.check(&self.input.text) {
                    Ok(()) => return Ok(()),
                    Err(misfit) => unmet = format!("all of its rules ({})", misfit.cause),
                },
                Err(Setback::Unmet(what)) => unmet = what.to_string(),
                Err(Setback::GaveUp(what)) => return Err(NoInput::NoneFound(what.to_string())),
                Err(Setback::TooLarge) => return Err(NoInput::TooLarge),
            }
            if self.go_back(&start, "").is_err() {
                break;
            }
        }
        Err(NoInput::NoneFound(unmet))
    }

    fn body(&mut self, parts: &'s [Part], given: &Given, effort: u32) -> Attempt<'s, Vec<Node>> {
        let mut nodes = Vec::new();
        for part in parts {
            let node = match part {
                Part::Field(field) => match &field.length {
                    Some(length) => Node::Array(self.array(field, length)?),
                    None => Node::Single(self.single(field, given, effort)?),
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
            if self.keeps {
                nodes.push(node);
            }
        }
        Ok(nodes)
    }

    fn single(&mut self, field: &'s Field, given: &Given, effort: u32) -> Attempt<'s, Value> {
        let first_word = self.counted_words.len();
        let value = match given.iter().find(|(slot, _)| *slot == field.slot) {
            Some(&(_, number)) if self.meets_conditions(field, number) => Value::Number(number),
            Some(_) => return Err(self.unmet_at(field)),
            None => self.value(field, effort)?,
        };
        if let (Value::Number(number), Role::Value | Role::Bound) = (&value, field.role) {
            self.input.largest_number = self.input.largest_number.max(number.abs());
        }
        self.add_to_totals(field, &value)?;
        self.write(field, &value);
        self.finish_totals(&field.rules, first_word)?;
        Ok(value)
    }

    /// Chooses a value that meets the field's conditions.
    fn value(&mut self, field: &'s Field, effort: u32) -> Attempt<'s, Value> {
        match &field.kind {
            Kind::Word(word) => self.word(field, word, effort).map(Value::Word),
            Kind::Number(range) => {
                let bounds = range.bounds(&self.scope).ok_or(Setback::Unmet(&field.name))?;
                let role = window::role_of(field, range);
                self.number(field, bounds, &range.high, role, effort).map(Value::Number)
            }
        }
    }

    /// Chooses the field's number, or its word's length. `high` is what gave `bounds.high`.
    fn number(
        &mut self,
        field: &'s Field,
        bounds: Bounds,
        high: &Expression,
        role: Role,
        effort: u32,
    ) -> Attempt<'s, i128> {
        let mut bounds = self.within_totals(field, bounds)?;
        // The later counts may not be able to take up their share. Then more effort is free of it.
        if effort == 0 && !bounds.is_empty() {
            bounds = self.within_shared_limits(field, bounds);
        }
        for draw in 0..DRAWS {
            if draw == PLAIN_DRAWS {
                bounds = self.within_conditions(field, bounds);
            }
            if bounds.is_empty() {
                break;
            }
            let effort = effort + draw.saturating_sub(PLAIN_DRAWS);
            let window = self.window(field, bounds, high, role, effort);
            let number = window.draw(&mut self.random, self.scope.position);
            if self.meets_conditions(field, number) {
                if role == Role::Count {
                    self.input.largest_count = self.input.largest_count.max(Some(number));
                }
                return Ok(number);
            }
        }
        Err(self.unmet_at(field))
    }

    /// Gives the field's name this value, and checks the conditions on it.
    fn meets_conditions(&mut self, field: &Field, magnitude: i128) -> bool {
        self.steps += 1;
        self.scope.values[field.slot] = magnitude;
        let mut conditions = field.conditions.iter().chain(&field.implied);
        conditions.all(|condition| condition.holds(&self.scope))
    }

    fn unmet_at(&self, field: &'s Field) -> Setback<'s> {
        let mut conditions = field.conditions.iter().chain(&field.implied);
        match conditions.find(|condition| !condition.holds(&self.scope)) {
            Some(condition) => Setback::Unmet(&condition.text),
            None => Setback::Unmet(&field.name),
        }
    }

    fn write(&mut self, field: &'s Field, value: &Value) {
        let start = self.input.text.len();
        value.write(field, &mut self.input.text);
        if let (Kind::Word(word), false) = (&field.kind, field.terms.is_empty()) {
            if let Some((alphabet, _)) = word.single_run() {
                self.counted_words.push((start..start + value.magnitude() as usize, alphabet));
            }
        }
    }

    /// Begins an array or a block of `count` items, and gives that number.
    fn open_frame(&mut self, count: &Expression) -> Attempt<'s, usize> {
        let count = match count.value(&self.scope) {
            Some(count @ 0..) => count,
            _ => return Err(Setback::Unmet("a count of at least 0")),
        };
        if count > LONGEST_SEQUENCE as i128 {
            return Err(Setback::TooLarge);
        }
        self.frames.push(Frame { count, position: 0 });
        Ok(count as usize)
    }

    fn move_to(&mut self, index: usize) -> Attempt<'s, ()> {
        self.scope.position = index as i128 + 1;
        if let Some(frame) = self.frames.last_mut() {
            frame.position = self.scope.position;
        }
        if self.is_too_large() {
            return Err(Setback::TooLarge);
        }
        Ok(())
    }

    fn close_frame(&mut self) {
        self.keep_frames(self.frames.len() - 1);
    }

    fn keep_frames(&mut self, count: usize) {
        self.frames.truncate(count);
        self.scope.position = self.frames.last().map_or(0, |frame| frame.position);
    }

    fn is_too_large(&self) -> bool {
        self.input.text.len() as u64 > LARGEST_INPUT.0
    }

    fn mark(&self) -> Mark {
        Mark {
            text: self.input.text.len(),
            words: self.counted_words.len(),
            frames: self.frames.len(),
            totals: self.totals,
            keeps: self.keeps,
            largest_count: self.input.largest_count,
        }
    }

    /// Undoes an attempt in which `unmet` was not met.
    fn go_back(&mut self, mark: &Mark, unmet: &'s str) -> Attempt<'s, ()> {
        // Writing the text again is work too.
        self.steps += STEPS_PER_ATTEMPT + self.input.text.len() - mark.text;
        self.spend_step(unmet)?;
        self.input.text.truncate(mark.text);
        self.input.largest_count = mark.largest_count;
        self.counted_words.truncate(mark.words);
        self.keep_frames(mark.frames);
        self.totals = mark.totals;
        self.keeps = mark.keeps;
        Ok(())
    }

    fn spend_step(&mut self, unmet: &'s str) -> Attempt<'s, ()> {
        self.steps += 1;
        self.longest_text = self.longest_text.max(self.input.text.len());
        if self.steps > FREE_STEPS + STEPS_PER_BYTE * self.longest_text {
            return Err(Setback::GaveUp(unmet));
        }
        Ok(())
    }
}
