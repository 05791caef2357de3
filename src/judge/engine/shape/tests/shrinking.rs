use super::random_shapes::{random_sample, random_shape};
use super::{generate, numbers, shape};
use crate::engine::shape::{Pattern, Sample, Shape, Shrinker, Stop};
use crate::support::seeded::{rounds, Random};

/// The smallest input that is found, from one that fails. Without a shape, it is edited as text.
fn shrink(shape: Option<&Shape>, input: &str, fails: impl Fn(&str) -> bool) -> String {
    assert!(fails(input));
    let mut best = input.to_string();
    let mut still_fails = |edited: &[u8]| {
        assert!(shape.map_or(true, |shape| shape.check(edited).is_ok()));
        let edited = String::from_utf8(edited.to_vec()).unwrap();
        let is_kept = fails(&edited);
        if is_kept {
            best = edited;
        }
        Ok::<bool, Stop>(is_kept)
    };
    let mut shrinker = Shrinker::new(input.into(), &mut still_fails);
    let result = match shape {
        Some(shape) => shrinker.edit_by(shape),
        None => shrinker.edit_as_plain_text(),
    };
    assert!(result.is_ok());
    best
}

fn shrink_large(text: &str, fails: impl Fn(&[Vec<i64>]) -> bool) -> String {
    let input = generate(text, Sample { pattern: Some(Pattern::Random), ..Sample::new(1, 100) });
    shrink(Some(&shape(text)), &input, |input| {
        fails(&input.lines().map(numbers).collect::<Vec<_>>())
    })
}

fn has_tie(values: &[i64]) -> bool {
    (1..values.len()).any(|index| values[..index].contains(&values[index]))
}

#[test]
fn elements_are_dropped_and_ties_survive_the_lowering() {
    assert_eq!(shrink_large("n:1..500; a[n]:7..9999", |lines| has_tie(&lines[1])), "2\n7 7\n");
}

#[test]
fn a_threshold_is_found_exactly() {
    assert_eq!(
        shrink_large("n:1..999; a[n]:1..1e9", |lines| lines[1].iter().any(|&a| a > 65_535)),
        "1\n65536\n"
    );
    assert_eq!(
        shrink_large("n:1..999; a[n]:0..9", |lines| lines[0][0] > 100),
        format!("101\n{}0\n", "0 ".repeat(100))
    );
}

#[test]
fn an_overflow_keeps_few_large_values_and_not_many_small_ones() {
    let overflows = |lines: &[Vec<i64>]| lines[1].iter().sum::<i64>() > i32::MAX.into();
    assert!(numbers(&shrink_large("n:1..999; a[n]:1..1e9", overflows))[0] <= 5);
}

#[test]
fn one_failing_test_is_left_of_many() {
    let text = "t:1..200; repeat t { n:1..5; a[n]:1..50 }";
    assert_eq!(
        shrink_large(text, |lines| lines[2..].iter().any(|line| line.contains(&42))),
        "1\n1\n42\n"
    );
}

#[test]
fn a_permutation_stays_one() {
    let has_descent_of_three =
        |lines: &[Vec<i64>]| lines[1].windows(3).any(|p| p[0] > p[1] && p[1] > p[2]);
    assert_eq!(shrink_large("n:1..999; p[n]:1..n distinct", has_descent_of_three), "3\n3 2 1\n");
}

#[test]
fn indices_follow_their_elements() {
    let text = "n,q:1..300; a[n]:0..99; repeat q { l,r:0..n-1 l<r }";
    let ends_are_equal = |lines: &[Vec<i64>]| {
        lines[2..].iter().any(|query| lines[1][query[0] as usize] == lines[1][query[1] as usize])
    };
    assert_eq!(shrink_large(text, ends_are_equal), "2 1\n0 0\n0 1\n");
}

#[test]
fn a_tree_is_contracted_around_its_failing_vertex() {
    let has_degree_three = |lines: &[Vec<i64>]| {
        let ends = lines[1..].concat();
        (1..=lines[0][0]).any(|vertex| ends.iter().filter(|&&end| end == vertex).count() >= 3)
    };
    let tree = shrink_large("n:2..300; repeat n-1 { u,v:1..n } tree", has_degree_three);
    assert_eq!(numbers(&tree)[0], 4, "{tree}");
    let text = "n:2..99 m:1..300; repeat m { u,v:1..n } simple connected";
    let graph = shrink_large(text, |lines| lines[0][1] >= lines[0][0]);
    assert_eq!(numbers(&graph)[..2], [3, 3], "{graph}");
}

#[test]
fn a_grid_loses_rows_and_columns_and_a_word_its_letters() {
    let grid = shape("r,c:1..9; repeat r { row:[.#]{c} }");
    assert_eq!(
        shrink(Some(&grid), "3 4\n#.##\n#..#\n####\n", |input| input.contains("..")),
        "1 2\n..\n"
    );
    let word = shape("s:[a-z]{1..99}; k:1..len(s)");
    assert_eq!(shrink(Some(&word), "pizzeria\n8\n", |input| input.contains("zz")), "zz\n1\n");
}

#[test]
fn plain_text_loses_lines_and_tokens_with_their_counts() {
    let is_legal_and_fails = |input: &str| {
        let lines: Vec<Vec<i64>> = input.lines().map(numbers).collect();
        let Some((last, rows)) = lines.split_last() else { return false };
        let is_row = |row: &Vec<i64>| row.first() == Some(&(row.len() as i64 - 1));
        *last == [0]
            && rows.iter().all(is_row)
            && rows.iter().any(|row| row[1..].iter().any(|&a| a > 70))
    };
    assert_eq!(shrink(None, "2 5 6\n5 1 2 99 4 5\n1 8\n0\n", is_legal_and_fails), "1 71\n0\n");
}

#[test]
fn every_edit_of_any_shape_fits_it() {
    let mut random = Random(4);
    let mut shrunk = 0;
    for _ in 0..rounds(150) {
        let shape = random_shape(&mut random);
        let Ok(input) = shape.generate(random_sample(&mut random, 100)) else { continue };
        let input = String::from_utf8(input.text).unwrap();
        // The failure is an arbitrary function of the text, which holds for a third of all texts.
        let residue = |text: &str| text.bytes().map(usize::from).sum::<usize>() % 3;
        let best = shrink(Some(&shape), &input, |text| residue(text) == residue(&input));
        shrunk += usize::from(best.len() < input.len());
    }
    assert!(shrunk > rounds(90), "{shrunk}");
}
