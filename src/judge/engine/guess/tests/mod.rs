//! Tests of guessing. In the tables, `/` ends a line of an input.

mod examples;
mod look_alikes;
mod random_inputs;

use super::{guess, NoGuess};

fn guess_from(inputs: &[&str]) -> Result<String, NoGuess> {
    let texts: Vec<String> = inputs.iter().map(|input| input.replace('/', "\n")).collect();
    guess(&texts.iter().map(String::as_bytes).collect::<Vec<_>>())
}
