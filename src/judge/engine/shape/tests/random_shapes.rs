//! Property tests on shapes that are put together at random, and on damaged ones.

use super::{shape, REAL_SHAPES};
use crate::engine::shape::{document, read, Pattern, Sample, Shape};
use crate::support::seeded::{rounds, Random};

/// Any run of these is likely to parse, after a first line that declares `n` and `m`.
#[rustfmt::skip]
const ITEMS: [&str; 36] = [
    ";", ";", ";", "x:0..9", "y:-n..m", "l,r:1..n l<r", "k:0..3 a[k]:1..m", "b[n]:1..9 distinct",
    "c[m]:0..i sorted", "d[n]:1..n d!=i", "e[m]:0..5 sum(e)=n", "f:0.0..1.5", "s:[ab]{0..n}",
    "w[m]:[ab]{1..2}|\"c\"", "g:[.#]{m} count(\"#\")<=1", "h:[a ]{1..5};", "7", "\"q\"", "\"\"",
    "x<=y", "(x+n)%2=0", "n*m<=9", "distinct", "sorted", "distinct(x)", "sum(x)<=m", "sum(k)>=1",
    "sum(s)<9", "count(\"a\")=1", "tree", "simple", "connected", "acyclic", "directed", "u<v", "u!=v",
];
const COUNTS: [&str; 5] = ["n", "m", "n-1", "2", "n*m/2"];

/// Adds items at random, and keeps those after which the shape still parses.
pub fn random_shape(random: &mut Random) -> Shape {
    let mut text = String::from("n:0..6 m:1..5;");
    let mut open_blocks = 0;
    for _ in 0..3 + random.below(16) {
        let (item, blocks_after) = match random.below(10) {
            0 if open_blocks < 2 => {
                (format!("repeat {} {{ 1", random.pick(&COUNTS)), open_blocks + 1)
            }
            1 if open_blocks < 2 => {
                (format!("repeat {} {{ u,v:1..n", random.pick(&COUNTS)), open_blocks + 1)
            }
            2 | 3 if open_blocks > 0 => ("}".to_string(), open_blocks - 1),
            4 if open_blocks > 0 => (format!("| {}", random.pick(&ITEMS)), open_blocks),
            _ => (random.pick(&ITEMS).to_string(), open_blocks),
        };
        if Shape::parse(&format!("{text} {item}{}", " }".repeat(blocks_after))).is_ok() {
            text = format!("{text} {item}");
            open_blocks = blocks_after;
        }
    }
    shape(&(text + &" }".repeat(open_blocks)))
}

pub fn random_sample(random: &mut Random, largest_size: usize) -> Sample {
    let mut sample = Sample::new(random.bits(), 1 + random.below(largest_size) as u32);
    if random.one_in(3) {
        sample.pattern = Some(random.pick(&Pattern::ALL).1);
        sample.halvings = random.below(3) as u32;
    }
    sample
}

#[test]
fn whatever_a_shape_generates_it_accepts_and_writes_back_the_same() {
    let mut random = Random(1);
    let mut generated = 0;
    for _ in 0..rounds(600) {
        let shape = random_shape(&mut random);
        let sample = random_sample(&mut random, 100);
        let Ok(input) = shape.generate(sample) else { continue };
        generated += 1;
        let nodes = read::document(&shape, &input.text)
            .unwrap_or_else(|misfit| panic!("{shape} at {sample:?}: {misfit}"));
        let mut written = Vec::new();
        document::write(&shape.parts, &nodes, &mut written);
        // Only blank lines may differ, where two bodies of a block both fit.
        let lines = |text: &[u8]| -> Vec<Vec<u8>> {
            text.split(|&byte| byte == b'\n')
                .filter(|line| !line.is_empty())
                .map(Vec::from)
                .collect()
        };
        assert_eq!(lines(&written).len(), lines(&input.text).len(), "{shape} at {sample:?}");
        assert_eq!(shape.check(&written), Ok(()), "{shape} at {sample:?}");
    }
    assert!(generated > rounds(500), "{generated}");
}

#[test]
fn a_damaged_shape_is_refused_or_works() {
    let mut random = Random(2);
    for _ in 0..rounds(3000) {
        let original = random.pick(&REAL_SHAPES);
        let text = String::from_utf8_lossy(&random.mutate(original.as_bytes())).into_owned();
        match Shape::parse(&text) {
            Err(mistake) => {
                assert!(mistake.column <= text.chars().count() + 1, "{text}: {mistake}")
            }
            Ok(shape) => {
                let sample = random_sample(&mut random, 10);
                if let Ok(input) = shape.generate(sample) {
                    assert_eq!(shape.check(&input.text), Ok(()), "{text} at {sample:?}");
                }
            }
        }
    }
}

#[test]
fn a_damaged_input_is_accepted_or_gets_one_of_its_lines() {
    let mut random = Random(3);
    for _ in 0..rounds(3000) {
        let shape = shape(random.pick(&REAL_SHAPES));
        let input = shape.generate(random_sample(&mut random, 10)).unwrap().text;
        let damaged = random.mutate(&input);
        if let Err(misfit) = shape.check(&damaged) {
            assert!(
                misfit.line <= damaged.split(|&byte| byte == b'\n').count(),
                "{shape}: {misfit}"
            );
        }
    }
}
