use std::collections::{HashMap, HashSet};

use super::{generate, numbers, shape, REAL_SHAPES};
use crate::engine::shape::{NoInput, Pattern, Sample};
use crate::support::seeded::rounds;

const ARRAY: &str = "n:1..2e5; a[n]:1..1e9";
const TREE: &str = "n:2..1000; repeat n-1 { u,v:1..n } tree";
const TESTS: &str = "t:1..1e4; repeat t { n:1..5000; a[n]:1..9 } sum(n)<=2e4";

fn at_the_limits(pattern: Pattern) -> Sample {
    Sample { pattern: Some(pattern), ..Sample::new(1, 100) }
}

fn lines_at_the_limits(text: &str, pattern: Pattern) -> Vec<Vec<i64>> {
    generate(text, at_the_limits(pattern)).lines().map(numbers).collect()
}

#[test]
fn a_real_shape_gives_an_input_at_every_size_and_accepts_it() {
    for text in REAL_SHAPES {
        let mut samples = vec![Sample::new(0, 100)];
        for seed in 0..rounds(60) as u64 {
            samples.push(Sample::new(seed, 1 + (seed * 7 % 60) as u32));
        }
        for (_, pattern) in Pattern::ALL {
            samples.push(Sample { pattern: Some(pattern), ..Sample::new(1, 1) });
            samples.push(Sample { pattern: Some(pattern), ..Sample::new(2, 60) });
        }
        for sample in samples {
            let input = generate(text, sample);
            assert_eq!(shape(text).check(input.as_bytes()), Ok(()), "{text} at {sample:?}");
        }
    }
}

#[test]
fn the_seed_decides_the_input() {
    let inputs: Vec<String> = [1, 2, 1].map(|seed| generate(ARRAY, Sample::new(seed, 30))).into();
    assert_eq!(inputs[0], inputs[2]);
    assert_ne!(inputs[0], inputs[1]);
}

#[test]
fn lines_end_as_the_shape_says() {
    for (text, input) in [
        ("1; repeat 2 { 2 3 }; 4;", "1\n2 3\n2 3\n4\n"),
        ("1 repeat 1 { 2 } 3", "1\n2\n3\n"),
        ("n:0..0; a[n]:1..9; 5", "0\n\n5\n"),
        ("n:0..0 a[n]:1..9; repeat n { 1 }; \"\"; 1e3 0.50 \"a b\"", "0\n\n1000 0.50 a b\n"),
        ("x:-0.50..-0.50 y:2.00..2.00", "-0.5 2.0\n"),
    ] {
        assert_eq!(generate(text, Sample::new(1, 1)), input);
    }
}

#[test]
fn small_inputs_have_equal_values_and_some_have_large_ones() {
    let mut with_ties = 0;
    let mut with_overflow = 0;
    for seed in 0..100 {
        let tiny = numbers(&generate(ARRAY, Sample::new(seed, 5)));
        assert!(tiny.iter().all(|&number| number < 10), "{tiny:?}");
        with_ties += usize::from(tiny[1..].iter().collect::<HashSet<_>>().len() < tiny.len() - 1);
        let small = numbers(&generate(ARRAY, Sample::new(seed, 20)));
        with_overflow += usize::from(small.iter().sum::<i64>() > i32::MAX.into());
    }
    assert!(with_ties > 30 && with_overflow > 10, "{with_ties} {with_overflow}");
}

#[test]
fn a_shape_with_tests_packs_many_into_one_input() {
    for seed in 0..20 {
        assert!(numbers(&generate(TESTS, Sample::new(seed, 10)))[0] >= 20);
    }
}

#[test]
fn an_array_follows_its_pattern() {
    let array_of = |pattern| lines_at_the_limits("n:1..1000; a[n]:-5..1e9", pattern).remove(1);
    assert_eq!(array_of(Pattern::Least), [-5; 1000]);
    assert_eq!(array_of(Pattern::Greatest), [1_000_000_000; 1000]);
    assert!(array_of(Pattern::Sorted).windows(2).all(|pair| pair[0] <= pair[1]));
    assert!(array_of(Pattern::Reversed).windows(2).all(|pair| pair[0] >= pair[1]));
    assert_eq!(array_of(Pattern::FewDistinct).iter().collect::<HashSet<_>>().len(), 3);
}

#[test]
fn the_multiples_fill_one_bucket_of_a_table_that_has_that_many() {
    let keys: HashSet<i64> =
        lines_at_the_limits(ARRAY, Pattern::Multiples).remove(1).into_iter().collect();
    // libstdc++ has 42043 buckets while it holds from 20754 to 42043 keys.
    assert!((20_754..=42_043).contains(&keys.len()));
    assert!(keys.iter().all(|key| key % 42_043 == 0));
}

#[test]
fn distinct_multiples_collide_although_one_bucket_cannot_hold_them_all() {
    let keys = lines_at_the_limits("n:1..1e5; a[n]:1..1e9 distinct", Pattern::Multiples).remove(1);
    assert_eq!(keys.iter().collect::<HashSet<_>>().len(), 100_000);
    // These keys arrive while the table has 85229 buckets, each of which has 11733 keys up to 1e9.
    let buckets: HashSet<i64> = keys[42_043..85_229].iter().map(|key| key % 85_229).collect();
    assert_eq!(buckets.len(), 4);
}

#[test]
fn some_mixed_input_has_only_the_widest_queries() {
    let is_widest = |seed| {
        let sample = Sample { seed, ..at_the_limits(Pattern::Mixed) };
        numbers(&generate("repeat 50 { l,r:1..1000 l<=r }", sample)) == [1, 1000].repeat(50)
    };
    assert!((0..100).any(is_widest));
}

#[test]
fn a_path_and_a_star_have_their_degrees() {
    for (pattern, highest_degree) in [(Pattern::Path, 2), (Pattern::Star, 999)] {
        let mut degrees = HashMap::new();
        for vertex in lines_at_the_limits(TREE, pattern)[1..].concat() {
            *degrees.entry(vertex).or_insert(0) += 1;
        }
        assert_eq!(degrees.len(), 1000);
        assert_eq!(degrees.into_values().max(), Some(highest_degree));
    }
}

#[test]
fn the_tests_of_a_pattern_use_up_their_sum() {
    for (pattern, tests, largest) in
        [(Pattern::Random, 4, 5000), (Pattern::OneTest, 1, 5000), (Pattern::ManyTests, 10_000, 2)]
    {
        let lines = lines_at_the_limits(TESTS, pattern);
        assert_eq!(lines[0], [tests]);
        assert_eq!(lines[1..].iter().map(Vec::len).max(), Some(largest));
    }
}

#[test]
fn counts_that_share_a_limit_reach_it_together() {
    let grid = "n,m:2..2e5 n*m<=2e5; repeat n { s:[01]{m} }";
    let grids = "t:1..9; repeat t { n,m:2..1e6; repeat n { s:[01]{m} } } sum(n*m)<=1e4";
    let tests = "t:1..1e4; repeat t { n:3..2e4; s:[01]{n} } sum(n)<=2e4";
    for (text, pattern, start) in [
        (grid, Pattern::Random, "447 447\n"),
        (grid, Pattern::Sorted, "100000 2\n"),
        (grid, Pattern::Reversed, "2 100000\n"),
        (grids, Pattern::Random, "1\n100 100\n"),
        (tests, Pattern::ManyTests, "6666\n3\n"),
        ("n:2..5; p[n-1]:0..i-1", Pattern::Path, "5\n0 1 2 3\n"),
        ("n:2..5; p[n-1]:1..i", Pattern::Star, "5\n1 1 1 1\n"),
    ] {
        let input = generate(text, at_the_limits(pattern));
        assert!(input.starts_with(start), "{text} as {pattern:?}: {input:.20}");
    }
}

#[test]
fn distinct_rows_can_use_up_every_key() {
    let lines =
        lines_at_the_limits("repeat 1e5 { id:1..1e5 c:1..9 } distinct(id)", Pattern::Random);
    assert_eq!(lines.iter().map(|line| line[0]).collect::<HashSet<_>>().len(), 100_000);
    let lines = lines_at_the_limits("repeat 4950 { a,b:1..100 a<b } distinct", Pattern::Random);
    assert!(lines.iter().all(|line| line[0] < line[1]));
    assert_eq!(lines.iter().collect::<HashSet<_>>().len(), 4950);
}

#[test]
fn a_pattern_says_when_the_shape_has_no_use_for_it() {
    let shows = |text, pattern| shape(text).generate(at_the_limits(pattern)).unwrap().shows_pattern;
    assert!(shows(TREE, Pattern::Star));
    assert!(!shows("a[99]:1..9", Pattern::Star));
    assert!(!shows("a[99]:1..9", Pattern::ManyTests));
    assert!(!shows("a[9999]:1..9", Pattern::Multiples));
    assert!(!shows("a[99]:1..9 sorted", Pattern::Reversed));
}

#[test]
fn halving_leaves_the_values_and_the_number_of_tests() {
    let input = generate(TESTS, Sample { halvings: 2, ..at_the_limits(Pattern::Greatest) });
    assert_eq!(numbers(&input)[..3], [4, 1250, 9]);
}

#[test]
fn a_shape_that_no_input_fits_is_refused_with_the_rule() {
    for (text, rule) in [
        ("a[5]:1..3 distinct", "distinct"),
        ("repeat 1e6 { a,b:1..999 } distinct", "distinct"),
        ("l,r:1..1 l<r", "l<r"),
        ("n:5..9 m:n..4", "m"),
        ("repeat 5 { u,v:1..3 } tree", "tree"),
        ("repeat 4 { u,v:1..3 } simple", "simple"),
        ("repeat 99 { repeat 99 { repeat 5 { x:1..2 } distinct } }", "distinct"),
        ("a[9]:2..5 sum(a)<=17", "sum(a)<=17"),
        ("repeat 1e7 { repeat 1e7 { repeat 0 { 1 } } }", "any token"),
    ] {
        match shape(text).generate(Sample::new(1, 50)) {
            Err(NoInput::NoneFound(unmet)) => assert!(unmet.contains(rule), "{text}: {unmet}"),
            _ => panic!("{text} was not refused"),
        }
    }
}

#[test]
fn too_large_an_input_is_refused() {
    for text in [
        "a[1e12]:1..9",
        "s:[a]{1e12}",
        "repeat 1e18 { 1 }",
        "repeat 1e6 { a[1e6]:1..9 }",
        "n:1e9..1e9; a[n]:1..n distinct",
    ] {
        assert!(
            matches!(shape(text).generate(Sample::new(1, 1)), Err(NoInput::TooLarge)),
            "{text}"
        );
    }
}
