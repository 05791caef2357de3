//! Whatever is guessed must parse, accept the inputs that it came from, and generate.

use crate::engine::guess::facts::Facts;
use crate::engine::guess::properties::Properties;
use crate::engine::guess::search::Budget;
use crate::engine::guess::tokens::Input;
use crate::engine::guess::{choice, guess, refuse_unwritable, writing, STEPS};
use crate::engine::shape::{Sample, Shape};
use crate::support::seeded::{rounds, Random};

const SHAPES: [&str; 16] = [
    "n:1..9; a[n]:-5..1e18",
    "t:1..3; repeat t { n:1..7; p[n]:1..n distinct }",
    "n:1..9 k:1..n; a[k]:0..n-1 distinct sorted",
    "n:1..9; repeat n-1 { u,v:1..n w:0..3 } tree",
    "n:2..6 m:n-1..n*(n-1)/2; repeat m { u,v:0..n-1 } simple connected",
    "n:2..6 m:0..n*(n-1)/2; repeat m { u,v:1..n } simple",
    "n:2..9 q:1..9; repeat q { 0 p:0..n-1 | 1 l,r:0..n l<r | \"ask\" }",
    "n:2..4 q:5..20; repeat q { u,v:1..n u!=v }",
    "r,c:1..5; repeat r { row:[.#\\]^]{c} }",
    "n:1..9; p[n-1]:1..i",
    "n:1..9; s:[01]{n}; t:[0-9]{1..25}",
    "n:1..5; repeat n { k:0..4 a[k]:1..n distinct }",
    "n:1..5; repeat n { a[n-i]:0..9 }",
    "n:0..3; a[2^n]:-1.000..1.000",
    "n:1..9; repeat n { op:\"add\"|\"del\" w:[a-c]{1..3} }",
    "n,m:1..9; repeat n { x:1..20 } distinct; repeat m { y:0..m }",
];

fn random_inputs(random: &mut Random) -> Vec<Vec<u8>> {
    let shape = Shape::parse(random.pick(&SHAPES)).unwrap();
    let mut inputs = Vec::new();
    for _ in 0..1 + random.below(4) {
        let sample = Sample::new(random.below(1 << 30) as u64, 1 + random.below(100) as u32);
        inputs.push(shape.generate(sample).unwrap().text);
    }
    inputs
}

/// Returns whether there was a guess.
fn check_guess(inputs: &[Vec<u8>]) -> bool {
    let Ok(text) = guess(&inputs.iter().map(Vec::as_slice).collect::<Vec<_>>()) else {
        return false;
    };
    let shown: Vec<_> = inputs.iter().map(|input| String::from_utf8_lossy(input)).collect();
    let shape =
        Shape::parse(&text).unwrap_or_else(|mistake| panic!("{text} from {shown:?}: {mistake:?}"));
    for input in inputs {
        assert_eq!(shape.check(input), Ok(()), "{text} from {shown:?}");
    }
    for size in [1, 10, 30] {
        assert_eq!(
            shape.generate(Sample::new(size.into(), size)).err(),
            None,
            "{text} from {shown:?}"
        );
    }
    true
}

#[test]
fn inputs_of_common_shapes_nearly_always_get_a_sound_guess() {
    let mut random = Random(1);
    let total = rounds(40);
    let mut guessed = 0;
    for _ in 0..total {
        if check_guess(&random_inputs(&mut random)) {
            guessed += 1;
        }
    }
    assert!(10 * guessed >= 9 * total, "{guessed} of {total}");
}

#[test]
fn damaged_inputs_get_a_sound_guess_or_none() {
    let mut random = Random(2);
    for _ in 0..rounds(25) {
        let input = &random_inputs(&mut random)[0];
        check_guess(&[random.mutate(input)]);
    }
}

#[test]
fn an_alphabet_that_begins_with_a_caret_gets_a_sound_guess() {
    for input in ["6\n^vv^^v\n", "2 4\n^__^\n_^^_\n", "3\n^^^\n"] {
        assert!(check_guess(&[input.into()]), "{input}");
    }
}

#[test]
fn the_guess_is_the_same_however_the_inputs_are_shared_among_threads() {
    let mut random = Random(3);
    for _ in 0..rounds(15) {
        let texts = random_inputs(&mut random);
        let inputs: Vec<Input> = texts.iter().map(|text| Input::new(text)).collect();
        let Some(layout) = choice::best_layout(&inputs, &mut Budget(STEPS)) else {
            continue;
        };
        if refuse_unwritable(&layout).is_err() {
            continue;
        }

        let mut together = Facts::new(&layout);
        let mut merged = Facts::new(&layout);
        for input in &inputs {
            let mut alone = Facts::new(&layout);
            assert!(together.learn(input) && alone.learn(input));
            merged.merge(&alone);
        }
        let write = |facts| writing::write(&layout, &Properties::new(facts));
        assert_eq!(write(&merged), write(&together));
    }
}
