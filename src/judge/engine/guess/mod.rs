//! Guesses a shape from a problem's inputs, as a draft for the user to edit.
//!
//! Any input fits the shape that spells it out line by line, so fitting proves little. What
//! convinces is a *short* shape, in which the numbers of lines and tokens follow from values that
//! came before. The guess is therefore the cheapest explanation. Take this input:
//!
//! ```text
//! 2
//! 3
//! 2 3 1
//! 5
//! 4 1 5 3 2
//! ```
//!
//! 1. [`search`] finds [`layout`]s, which are shapes without ranges, in the order of their *price*.
//!    A line costs 3, and 1 more for each scalar or for a length that is a name. A block that a
//!    name counts costs 4. So `t; repeat t { n; a[n] }` has a price of 16, and
//!    `x; n; a[n]; m; b[m]`, which fits as well, one of 24.
//! 2. [`facts`] reads the tokens by a layout. `a` has 8 values, from 1 to 5. None is above `n`, and
//!    no array repeats one.
//! 3. [`properties`] keeps what chance would seldom give. Random values up to `n` would be free of
//!    repeats once in 117 times, so `a` is `distinct`. That `n` rose from 3 to 5 shows nothing.
//! 4. [`cost`] adds how well the layout explains the tokens, and [`choice`] takes the least total.
//!    This decides between layouts of about one price, such as a block that n counts and one that m
//!    counts.
//! 5. Only the smallest inputs have been read so far. [`survey`] gathers the facts of all. If one
//!    does not fit, it joins the smallest, and the search starts again.
//! 6. [`naming`] and [`writing`] give `t:1..10; repeat t { n:1..10; p[n]:1..n distinct }`.
//!
//! The search also knows three things that a guess must not have: a line of free text, a block that
//! ends at a sentinel, and one that ends with the file. If the cheapest explanation uses one of
//! them, there is no guess. If the search lacked them, such an input would get some long layout
//! that fits by chance. On a short input, even a cheap layout may fit by chance, and
//! [`coincidence`] refuses that.

mod choice;
mod coincidence;
mod cost;
mod facts;
mod layout;
mod naming;
mod properties;
mod prose;
mod search;
mod sentinels;
mod survey;
#[cfg(test)]
mod tests;
mod tokens;
mod walk;
mod writing;

use facts::Facts;
use layout::{End, Layout};
use properties::Properties;
use search::Budget;
use tokens::Input;

/// The steps of all searches for one guess.
const STEPS: usize = 12_000_000;

/// The first search reads the smallest inputs: at most this many, and more than one only up to this
/// many bytes each.
const MOST_FIRST_INPUTS: usize = 8;
const SMALL_INPUT: usize = 2000;

/// Why there is no guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoGuess {
    /// There are no inputs, or they are all blank.
    NoCases,
    /// The inputs have lines of free text, or characters outside printable ASCII.
    FreeText,
    /// The inputs go on until a line such as `0 0`, or until they end.
    Sentinel,
    /// No layout was found that fits every input.
    NoLayout,
}

/// The text of a shape that every one of the inputs fits.
pub fn guess(inputs: &[&[u8]]) -> Result<String, NoGuess> {
    let mut texts = inputs.to_vec();
    texts.sort_by_key(|text| text.len());
    if texts.iter().all(|text| text.iter().all(u8::is_ascii_whitespace)) {
        return Err(NoGuess::NoCases);
    }

    let small_inputs = texts.partition_point(|text| text.len() <= SMALL_INPUT);
    let first_texts = &texts[..small_inputs.clamp(1, MOST_FIRST_INPUTS)];
    let mut searched: Vec<Input> = first_texts.iter().map(|text| Input::new(text)).collect();
    let mut budget = Budget(STEPS);
    loop {
        let Some(layout) = choice::best_layout(&searched, &mut budget) else {
            let mut lines = searched.iter().flat_map(|input| &input.lines);
            let has_prose = lines.any(|&line| prose::is_sentence(line));
            return Err(if has_prose { NoGuess::FreeText } else { NoGuess::NoLayout });
        };
        refuse_unwritable(&layout)?;
        match survey::survey(&layout, &texts) {
            Ok(facts) => return write_unless_doubtful(&texts, &facts),
            Err(misfit) => searched.push(Input::new(texts[misfit])),
        }
    }
}

fn refuse_unwritable(layout: &Layout) -> Result<(), NoGuess> {
    if layout.has_text() {
        return Err(NoGuess::FreeText);
    }
    if layout.blocks.iter().any(|block| !matches!(block.end, End::After(_))) {
        return Err(NoGuess::Sentinel);
    }
    Ok(())
}

fn write_unless_doubtful(texts: &[&[u8]], facts: &Facts) -> Result<String, NoGuess> {
    if has_unwritable_bytes(facts) {
        return Err(NoGuess::FreeText);
    }
    let properties = Properties::new(facts);
    if coincidence::is_coincidence(texts, facts, &properties) {
        return Err(NoGuess::Sentinel);
    }
    Ok(writing::write(facts.layout, &properties))
}

fn has_unwritable_bytes(facts: &Facts) -> bool {
    facts.fields.iter().any(|field| field.words.count(|byte| !byte.is_ascii_graphic()) > 0)
}
